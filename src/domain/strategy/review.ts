import type { Action } from '../game/action'
import type { Game } from '../game/game'
import { sorted } from '../scoring/dice'
import { advise } from './advice'
import { winChances } from './chances'
import type { Option } from './choices'
import type { Move } from './move'
import { farkleCost } from './pace'
import { situationOf } from './situation'
import type { Solution } from './solution'
import { winWorths } from './win-worths'

/** A smaller loss than this is rounding. */
const NO_ERROR = 1e-9

export interface Step {
  before: Game
  action: Action
  after: Game
}

export interface Decision {
  /** The best choice's worth. */
  bestWorth: number
  /** The best choice's worth less the chosen one's: 0 for the best move. */
  error: number
  /** The best move, where it was not the one made. */
  better: Move | null
  /** The game as it stood, to try again from. */
  retry: Game
}

/** One action, judged by the mover's chance to win. A roll can hold both a decision to roll on and luck. */
export interface ReviewedStep {
  /** The mover's seat in `before`. */
  seat: number
  /** Every seat's chance to win after the action. */
  chances: number[]
  /**
   * 'points' for fixed rounds played alone, where luck and errors are in points. 'unsolved' where the solution is
   * for other rules, or the player is alone in any other way: nothing is judged.
   */
  basis: 'exact' | 'estimate' | 'points' | 'unsolved'
  /** A roll's worth under best play less the mean over all rolls. Null unless a whole roll was entered. */
  luck: number | null
  /** Null where there was no choice, or none was entered. */
  decision: Decision | null
  /** False where dice were rolled and not entered: a typed total, or a keep or farkle with no roll. */
  entered: boolean
}

/** Whether the action shows that this move was chosen. A keep leaves open what comes after it. */
function shows({ before, action }: Step, move: Move): boolean {
  switch (action.type) {
    case 'keep':
      if (!before.turn.roll) return move.type === 'roll'
      return move.type === 'keep' && move.dice.join() === sorted(action.dice).join()
    case 'keep-pattern':
    case 'farkle':
      // At the start of a turn one tap on Farkle may stand for the whole of it, piggyback and all.
      return move.type === 'roll' && (action.type !== 'farkle' || before.turn.keeps.length > 0)
    default:
      return move.type === action.type
  }
}

function wasEntered({ before, action }: Step): boolean {
  if (action.type === 'keep') return before.turn.roll !== null
  return !['keep-pattern', 'call', 'farkle', 'total'].includes(action.type)
}

function decisionOf(retry: Game, [best, second]: Option[], chosen: Option): Decision | null {
  if (!best || !second) return null
  const error = best.worth - chosen.worth
  const loss = error > NO_ERROR ? { error, better: best.move } : { error: 0, better: null }
  return { ...loss, bestWorth: best.worth, retry }
}

/** Whether the aim of a game is points, there being nobody to beat. */
export const isForPoints = ({ players, rules }: Game): boolean => players.length === 1 && !!rules.rounds

function review(step: Step, solution: Solution | null): ReviewedStep {
  const { before, action, after } = step
  const seat = before.current ?? 0
  const chances = winChances(after, solution)
  const unjudged = { seat, chances, luck: null, decision: null, entered: wasEntered(step) }
  const advice = advise(before, solution)
  if (!advice || (advice.basis === 'points' && !isForPoints(before)))
    return { ...unjudged, basis: 'unsolved' }
  const { basis, options } = advice
  const chosen = options.find(({ move }) => shows(step, move))
  if (!chosen) return { ...unjudged, basis }
  const luck = action.type === 'roll' ? worthOfRoll(step, solution) - chosen.worth : null
  return { ...unjudged, basis, luck, decision: decisionOf(before, options, chosen) }
}

/** Uses the same worths as the mean that it is compared with, so that luck averages to 0 even in an estimate. */
function worthOfRoll({ before, after }: Step, solution: Solution | null): number {
  if (after.turn.roll) return advise(after, solution)?.options[0]?.worth ?? 0
  const situation = situationOf(before)
  if (!situation) return 0
  return isForPoints(before)
    ? -farkleCost(situation, before.rules)
    : winWorths(before.rules, situation, solution).farkle
}

export function reviewSteps(steps: Step[], solution: Solution | null): ReviewedStep[] {
  return steps.map((step) => review(step, solution))
}
