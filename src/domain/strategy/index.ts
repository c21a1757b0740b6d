// Strategy has its own entry point, so that it loads late. docs/strategy.md explains the method.
// Only `solve` and `solveDuel` bring in the WebAssembly kernel, and no module has side effects.

export { actionsFor, type Move } from './move'
export { solveTurn, type BestTurn } from './points'
export { solutionKey, SOLVER_VERSION, type Solution } from './solution'
export { solve, solveDuel, type Duel } from './duel/solve'
export { chooseMove } from './cpu'
export { advise, adviseByDice, type Advice, type DiceAdvice } from './advice'
export type { Option } from './choices'
export { shownChances, uncertain, winChances } from './chances'
export { isForPoints, reviewSteps, type Decision, type ReviewedStep, type Step } from './review'
export { forecast, MOST_ROUNDS, type Forecast, type RuleWarning } from './forecast'
export { banksTurn, sureResult } from './sure-result'
