import type { Face, Key, Pattern, Reading, TrayReading } from '@/domain'
import { capitalised, diceCount, does, named, points, whose } from './format'
import { refusalText } from './refusals'
import { alike, PATTERN_NAMES, readingName } from './scoring'

type Named = { name: string }

export const KEEPER = {
  pad: 'Dice pad',
  add: (face: Face, count = 1): string => `Add ${alike(face, count)}`,
  triple: (face: Face): string => String(face).repeat(3),
  patterns: {
    straight: 'Straight',
    lowStraight: '1 to 5',
    highStraight: '2 to 6',
    threePairs: '3 pairs',
    fourAndPair: '4 and a pair',
    twoTriplets: '2 triplets',
    fullHouse: 'Full house',
    nothing: 'Nothing',
  } satisfies Record<Pattern, string>,
  patternName: (pattern: Pattern): string => capitalised(PATTERN_NAMES[pattern]),
  more: 'More',
  moreTitle: 'More combinations',
  manyAlike: (count: number): string => `${count} alike: which face?`,
  typeTotal: 'Type a total',
  useDice: 'Use dice',
  tray: 'This roll',
  trayDie: (face: Face, scores: boolean): string => `Tray die ${face}${scores ? '' : ', not scoring'}`,
  removeLast: 'Remove the last die',
  theseDice: 'these dice',
  theTyping: 'the typing',
  prompt: (inHand: number): string => `Tap the dice you keep, or all ${inHand === 6 ? 'six' : inHand}`,
  afresh: 'Start afresh, or',
  promptLast: 'Tap the last die',
  reading: (reading: Reading): string => `${capitalised(readingName(reading))} · ${points(reading.points)}`,
  diceLeft: (count: number): string => `${diceCount(count)} left`,
  hotDice: 'Hot dice!',
  hotDiceNext: {
    optional: 'Roll all six, or bank',
    required: 'Roll all six',
    disabled: 'The turn ends here',
  },
  nothingScores: 'Nothing scores',
  confirmFarkle: 'Press Farkle, or fix a die',
  separateRolls: (value: number): string => `Separate rolls? ${points(value)}`,
  otherReading: (count: number, value: number): string =>
    `Keep ${count === 6 ? 'all six' : count}? ${points(value)}`,
  oneMore: (face: Face): string => `One more ${face}`,
  drop: (count: number): string => (count === 1 ? 'Drop it' : 'Drop them'),
  farkle: 'Farkle',
  farkleCosts: (lost: number): string => `costs ${points(lost)}`,
  rollDice: (count: number): string => diceCount(count),
  keypad: 'Keypad',
  keyName: (key: Key): string => (key === 'back' ? 'Backspace' : key === '+' ? 'Plus' : key),
  typed: 'Typed total',
  typePrompt: 'Type the whole turn. Use + to add up',
  typeRest: (taken: number): string => `Type what was scored on top of the ${points(taken)}`,
  unlikely: 'Is that total right?',
  changeTotal: 'Change it',
  replaces: (value: number): string => `Replaces the ${points(value)} entered with dice`,
  waiting: 'Waiting for players',
  waitingBody: 'A game needs two players. Add one, or end the game here.',
  turnKept: (player: { name: string }, value: number): string =>
    `${whose(player)} turn is kept, with ${points(value)} so far.`,
  endGame: 'End the game',
}

/** What the tray comes to; nothing while it is empty. */
export function trayText({ state, keep, dead, hot }: TrayReading): string {
  if (state === 'dead') return refusalText({ code: 'dead-dice', dice: dead })
  if (state === 'farkle') return KEEPER.nothingScores
  if (state === 'none-kept') return refusalText({ code: 'must-keep' })
  return keep ? `${hot ? `${KEEPER.hotDice} ` : ''}${KEEPER.reading(keep)}` : ''
}

export const SEATS = {
  title: 'Players and seats',
  name: 'Name',
  rename: 'Rename',
  edit: (name: string): string => `Change ${name}`,
  renaming(
    was: Named,
    to: Named & { everywhere?: true; person?: string | null },
    someoneElse: boolean,
  ): string {
    if (to.everywhere && !someoneElse) return `${named(was)} will go by ${named(to)} from now on.`
    return to.person === null ? 'A guest’s game counts for nobody.' : `This game will count for ${named(to)}.`
  },
  someoneElse: 'Someone else is playing',
  atRisk: (value: number): string =>
    `This turn has ${points(value)} so far. Bank first, or it is lost when play moves on.`,
  comesBack: (player: Named & { total: number }): string =>
    `${named(player)} comes back to the same seat, with ${points(player.total)}.`,
  sitOut: 'Sit out',
  isBack: (player: { name: string }): string => `${does(player, 'is', 'are')} back`,
  comeBack: 'Come back',
  leave: 'Leave the game',
  status: { playing: '', 'sitting-out': 'sitting out', left: 'left' },
  add: 'Add player',
  first: 'The first seat',
  seat: 'Seat',
  seatAfter: (name: string): string => `After ${name}`,
  score: 'Starting score',
  join: 'Join the game',
}
