import type { Rules } from '../rules/rules'
import { DICE } from '../scoring/dice'
import { perRules } from './memo'
import { cell } from './rolls'
import { turnTable } from './turn-table'

/** No turn is followed further than this many units: 90,000 points. */
export const FURTHEST = 1800
const LONGEST_HORIZON = 1200
/** Stopping at the horizon errs by the chance of getting there times that of being caught: this, squared. */
const RARE = 1e-3
const NEGLIGIBLE = 1e-5

/** How far one turn can get, for a player who cares about nothing else. */
export interface Reach {
  /** The chance of adding at least this many units and banking, with a roll of `dice` to begin. */
  atLeast: (units: number, dice?: number) => number
  /**
   * The chance of overtaking someone `gap` units ahead, a tie counting half, where it takes at
   * least `least` more units to bank.
   */
  overtake: (gap: number, least: number, dice?: number) => number
  /** How many units past any goal a turn has to be followed. */
  horizon: number
  /** False where turns run so high that the horizon could change a chance to win. */
  contained: boolean
}

/** One solved turn serves every goal, since only the distance still to go matters. */
function byDistance(rules: Rules, tie: number): Reach['atLeast'] {
  const bank = (units: number): number => (units > FURTHEST ? 1 : tie)
  const table = turnTable(rules, { bank, farkle: 0, wasted: 0, least: FURTHEST }, 0, FURTHEST + 1)
  return (units, dice = DICE) => (units > FURTHEST ? 0 : table[cell(FURTHEST - Math.max(0, units), dice)]!)
}

export const reachOf = /* @__PURE__ */ perRules((rules): Reach => {
  const atLeast = byDistance(rules, 1)
  const tieCountsHalf = byDistance(rules, 0.5)
  let horizon = 1
  while (horizon < LONGEST_HORIZON && atLeast(horizon) > RARE) horizon++
  return {
    atLeast,
    overtake: (gap, least, dice) => (gap < least ? atLeast(least, dice) : tieCountsHalf(gap, dice)),
    horizon,
    // With an immediate ending, nothing past the target counts.
    contained: rules.ending === 'immediate' || (atLeast(horizon) <= RARE && atLeast(FURTHEST) <= NEGLIGIBLE),
  }
})
