import { apply } from '../game/apply'
import { playerUp } from '../game/game'
import type { TurnLine } from '../log/line'
import { winChances } from '../strategy/chances'
import { reviewSteps, type ReviewedStep, type Step } from '../strategy/review'
import type { Solution } from '../strategy/solution'
import type { RacePoint } from './race'

/** A point of the race, with what the solver makes of the turn that led to it. */
export interface JudgedTurn extends RacePoint {
  /** By the seats of `game`. */
  chances: number[]
  /** Null where a correction has parted the turn from what was entered for it. */
  steps: (Step & ReviewedStep)[] | null
}

function stepsOf({ before: start, player, actions, replaced, origin }: TurnLine): Step[] | null {
  if (replaced.length > 0 || origin !== 'played' || playerUp(start)?.id !== player) return null
  const steps: Step[] = []
  for (const action of actions) {
    const before = steps.at(-1)?.after ?? start
    const next = apply(before, action)
    if (!next.ok) return null
    steps.push({ before, action, after: next.game })
  }
  return steps
}

/** One turn at a time, so that a screen can paint between them. */
export function judgeTurn(point: RacePoint, solution: Solution | null): JudgedTurn {
  const steps = point.turn ? stepsOf(point.turn) : []
  return {
    ...point,
    chances: winChances(point.game, solution),
    steps:
      steps &&
      steps.flatMap((step) => reviewSteps([step], solution).map((judged) => ({ ...step, ...judged }))),
  }
}
