// Puzzles, the cost of decisions, and habits. This entry point is separate so that they load late.

export { DECISIONS_SCHEMA, judgeMoves, qualityOf, trendOf, type Decisions, type Trend } from './decisions'
export { habitsIn, type Habit, type Slip } from './habits'
export { latestMove, moveAt, movesIn, type MadeMove } from './moves'
export { answerTo, CLEAR_COST, mistakeIn, puzzleAt, type Answer, type Basis, type Puzzle } from './puzzle'
export { nextDue, unsolved } from './queue'
export { alternativeTo, reasonsFor, type Reason } from './reasons'
export { kindOf, kindsUnder, searchPuzzle, type PuzzleKind } from './search'
