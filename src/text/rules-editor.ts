import type { Ending, HotDice, Multiples, RuleError, RuleField } from '@/domain'
import { capitalised, counted, inWords, points } from './format'
import { refusalText } from './refusals'
import { PATTERN_NAMES } from './scoring'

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
  rename: 'Rename',
  needsNewName: 'Type the new name first',
  nameInUse: 'Other saved rules have this name',
  remove: 'Delete',
  share: 'Share as a link',
  copied: 'Link copied',
  notShared: 'This browser could not share or copy the link',
}
