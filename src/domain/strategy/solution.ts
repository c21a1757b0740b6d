import type { Rules } from '../rules/rules'
import { keyOf } from './memo'

/** Goes up whenever a stored solution would no longer be the one that `solve` gives. */
export const SOLVER_VERSION = 2

/** A solution covers at most the last 200 units, or 10,000 points, before the target. */
export const MAX_SOLUTION_SIZE = 200

/** The two-player game, solved. It is plain data, to be posted from a worker and stored. */
export interface Solution {
  key: string
  /** How many totals it has for each player, the last being one unit short of the target. 0 where none would help. */
  size: number
  /** The chance of the player about to start a turn, at `(side * size + mine) * size + theirs`. */
  chances: Float32Array
  /** Two where the round is finished, side 0 being the seat that opens it. Otherwise one. */
  sides: number
  /** Whether its lowest total is that of a player who has an opening still to make. */
  opening: boolean
  /** Whether it was solved under the rules as they are, and no cap on turn points can have mattered. */
  exact: boolean
}

export function solutionKey(rules: Rules): string {
  return `${SOLVER_VERSION} ${keyOf(rules)}`
}

/** The solution, unless it is for other rules or from another version. */
export function fitting(solution: Solution | null | undefined, rules: Rules): Solution | null {
  return solution?.key === solutionKey(rules) ? solution : null
}
