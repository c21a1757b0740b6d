import type { Ending, Entrant, HotDice, Multiples, RuleError, RuleField, Strength } from '@/domain'
import { capitalised, counted, does, inWords, points, YOU } from './format'
import { refusalText } from './refusals'
import { PATTERN_NAMES, STRENGTH_NAMES } from './scoring'

const CPU_NAMES = ['Pip', 'Dot', 'Bones', 'Lucky', 'Trey', 'Tumble', 'Boxcar', 'Ace']

export const SETUP = {
  titles: { table: 'Keep score', match: 'Play the computer', practice: 'Practice table' },
  players: 'Players',
  seat: (seat: number): string => `Name of player ${seat + 1}`,
  playedBy: (name: string): string => `Who plays ${name}`,
  person: 'Person',
  cpu: (strength: Strength): string => `${STRENGTH_NAMES[strength]} CPU`,
  moveUp: (name: string): string => `Move ${name} up`,
  remove: (name: string): string => `Remove ${name}`,
  addPlayer: 'Add player',
  remembered: 'Played before',
  seatAgain: (name: string): string => `Seat ${name}`,
  whoStarts: 'Who starts',
  rollForIt: 'Roll for it',
  rolled: (name: string, faces: number[]): string => `${name} rolled ${faces.join(', then ')}`,
  starts: (name: string): string => `${does({ name }, 'starts', 'start')}.`,
  practice: 'Play alone under any rules, with undo. Nothing here reaches your statistics.',
  start: 'Start game',
  isDefaultName: (name: string): boolean => name === YOU || /^Player \d+$/.test(name),
  numbered: (seat: number): string => `Player ${seat + 1}`,
}

/** What a seat is called until it is given a name. With digital dice, the first person is "You". */
export function defaultName(seats: Entrant[], seat: number, digital: boolean): string {
  const isCpu = !!seats[seat]?.cpu
  const alike = seats.slice(0, seat).filter(({ cpu }) => !!cpu === isCpu).length
  if (isCpu) return CPU_NAMES[alike] ?? SETUP.numbered(seat)
  return digital && alike === 0 ? YOU : SETUP.numbered(seat)
}

const FIELDS: Partial<Record<RuleField, string>> = {
  target: 'Target',
  opening: 'Opening',
  minimumBank: 'Minimum bank',
  penaltyAfter: 'Farkles in a row',
  penaltyPoints: 'Points lost',
  penaltyFloor: 'Lowest total',
  ...Object.fromEntries(Object.entries(PATTERN_NAMES).map(([pattern, name]) => [pattern, capitalised(name)])),
  nothing: 'Nothing (six dice, no other score)',
}

export function fieldName(field: RuleField): string {
  const [, face, count] = field.split('-').map(Number)
  return FIELDS[field] ?? (count === 1 ? `A single ${face}` : `${capitalised(inWords(count ?? 0))} ${face}s`)
}

const UNPLAYABLE = {
  'nothing-scores': 'Nothing scores under these rules.',
  'no-farkle': 'Every roll scores under these rules, so no turn could end in a farkle.',
  'no-bank': 'No turn could ever be banked under these rules.',
}

export function ruleErrorText(error: RuleError): string {
  return 'field' in error
    ? `${fieldName(error.field)}: ${refusalText(error).toLowerCase()}.`
    : UNPLAYABLE[error.code]
}

export const EDITOR = {
  rules: 'Rules',
  ruleSet: 'Rule set',
  edit: 'Edit rules',
  read: 'Scoring',
  about: (rounds: number): string => `About ${counted(Math.max(1, Math.round(rounds)), 'round')}.`,
  game: 'The game',
  scoring: 'Scoring',
  zeroIsOff: 'A value of 0 switches a combination off.',
  usual: (label: string): string => `${label}: usual values`,
  value: (value: number): string => (value === 0 ? 'Off' : points(value)),
  hotDice: 'Hot dice',
  hotDiceModes: {
    optional: 'May roll on',
    required: 'Must roll on',
    disabled: 'End the turn',
  } satisfies Record<HotDice, string>,
  ending: 'When someone banks the target',
  endings: {
    'final-turns': 'One more turn each',
    'finish-round': 'Finish the round',
    immediate: 'They win at once',
  } satisfies Record<Ending, string>,
  piggyback: 'Piggyback',
  piggybackHint: 'The next player may take over a bank’s points and the dice it left',
  penalty: 'Three farkles cost',
  noPenalty: 'Nothing',
  floor: 'Stop at a lowest total',
  multiples: 'Four to six alike',
  multiplesWays: {
    flat: '1,000, 2,000, 3,000',
    doubling: 'Triple ×2, ×4, ×8',
    adding: 'Triple ×2, ×3, ×4',
    off: 'Off',
  } satisfies Record<Multiples, string>,
  everyValue: 'Every value, face by face',
  keep: 'Keep these rules',
  name: 'Name for these rules',
  needsName: 'Give the rules a name',
  save: 'Save as house rules',
  remove: 'Delete',
  share: 'Share as a link',
  copied: 'Link copied',
  notShared: 'This browser could not share or copy the link',
}
