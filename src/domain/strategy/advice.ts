import { isWaiting, type Game } from '../game/game'
import { choicesOf, ranked, withoutSureLosses, type Option } from './choices'
import { farkleCost } from './pace'
import { pointsPlan } from './points'
import { isExact, raceOf } from './race'
import { fitting, type Solution } from './solution'
import { clamp } from './units'
import { winPlan } from './win-plan'

export interface Advice {
  /** 'points' stands in while there is no solution, and for a player who is alone. */
  basis: 'exact' | 'estimate' | 'points'
  /**
   * The legal moves, best first. A worth is a chance to win or, by 'points', the mean turn to
   * expect. Points cannot show that a bank loses the game, so there such a bank is left out.
   */
  options: Option[]
}

/** Null when nobody may move. */
export function advise(game: Game, anySolution: Solution | null): Advice | null {
  const race = raceOf(game)
  if (!race || isWaiting(game)) return null
  const { rules } = game
  const solution = fitting(anySolution, rules)
  if (!solution || race.rivals.length === 0) {
    const plan = pointsPlan(rules, race.mover.onBoard, farkleCost(race.mover, rules))
    return { basis: 'points', options: ranked(withoutSureLosses(game, choicesOf(game)), plan) }
  }
  const options = ranked(choicesOf(game), winPlan(rules, race, solution))
  return {
    basis: isExact(game, race, solution) ? 'exact' : 'estimate',
    options: options.map(({ move, worth }) => ({ move, worth: clamp(worth, 0, 1) })),
  }
}
