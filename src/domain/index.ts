// The main entry point. Strategy, statistics and digital dice have their own, so that they load late.

export * from './rules/rules'
export * from './rules/presets'
export * from './rules/points'
export * from './rules/limits'
export { CALL_KINDS, callDiceLimit, type CallError } from './rules/calls'
export * from './rules/check'
export * from './rules/shape'
export * from './rules/goal'
export * from './rules/questions'
export * from './rules/traits'

export {
  ALIKE_COUNTS,
  countOf,
  diceAfter,
  diceCounts,
  FACES,
  FULL_HAND,
  fullHand,
  positionsOf,
  repeat,
  sorted,
  without,
  type Face,
} from './scoring/dice'
export * from './scoring/reading'
export * from './scoring/keeps'
export { farkleChance } from './scoring/odds'

export * from './game/action'
export {
  DICE_KINDS,
  fewestPlayers,
  hasHotDice,
  hasStarted,
  MAX_PLAYERS,
  MIN_PLAYERS,
  newGame,
  playerUp,
  seated,
} from './game/game'
export { RIVAL_IDS, type RivalId } from './game/rival-ids'
export { STRENGTHS } from './game/strength'
export type {
  DiceKind,
  Entrant,
  Game,
  Kept,
  Piggyback,
  Player,
  PlayerId,
  PlayOff,
  Setup,
  Strength,
  Turn,
} from './game/game'
export { apply, applyAll, type Applied } from './game/apply'
export {
  inFinalTurns,
  inPlayOff,
  isLastRound,
  isLastTurn,
  isOneRollTurn,
  isWaiting,
  lastRound,
  leadWins,
  owedTurns,
  reachesTarget,
} from './game/ending'
export * from './game/names'
export * from './game/new-rules'
export * from './game/refusal'
export {
  bankRefusal,
  isOffBoard,
  leastBank,
  availablePiggyback,
  forfeit,
  keepEndsTurn,
  rollOnRefusal,
  overshoot,
  toLand,
  type ForcedEnd,
} from './game/banking'
export { nextPenalty, penaltyAtStake } from './game/streak'
export * from './game/standings'
export * from './game/starter'
export {
  ADJUSTMENT,
  entrantRefusal,
  isLateJoiner,
  joinRefusal,
  MAX_NOTE_LENGTH,
  seatsToJoin,
  STARTING_SCORE,
  tableRefusal,
  type TableChange,
} from './game/table'
export {
  endingCalls,
  isSameResult,
  patternDice,
  resultOfCall,
  TURN_POINTS,
  type EndingCall,
  type TurnResult,
} from './game/turn'

export * from './log/entry'
export * from './log/drafts'
export * from './log/log'
export { cutShortBy, isTurn, lastEntered, playerOf, type Line, type TurnLine } from './log/line'
export * from './log/rounds'
export * from './log/effects'
export * from './log/news'
export * from './log/summary'
export * from './log/schema'

export {
  EMPTY_TRAY,
  readTray,
  trayBefore,
  traySize,
  type PadResult,
  type Tray,
  type TrayReading,
} from './pad/tray'
export * from './pad/entering'
export * from './pad/buttons'
export * from './pad/keypad'
export * from './pad/draft'
export * from './pad/position'
export * from './pad/selection'

export * from './deprecated'
