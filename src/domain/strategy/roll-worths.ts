import type { Rules } from '../rules/rules'
import { FULL_HAND, MAX_DICE } from '../scoring/dice'
import { cell, rollTreeOf } from './roll-tree'

/** What each way of ending a turn is worth. Any measure will do: points, or the chance to win. */
export interface Stakes {
  /** The dice left matter only to a piggyback. */
  bank: (units: number, dice: number) => number
  farkle: number
  /** The worth of a turn that disabled hot dice end with too little to bank. */
  wasted: number
  /** The smallest bank, in units. */
  least: number
}

/**
 * Solves a turn backwards, from `top` units down to `from`. Gives the worth of rolling, and playing
 * best afterwards, at `cell(units - from, dice)`. From `top` on the player banks as soon as they may,
 * unless `beyond` puts a higher worth on rolling.
 */
export function rollWorths(
  rules: Rules,
  stakes: Stakes,
  from: number,
  top: number,
  beyond?: (units: number, dice: number) => number,
): Float64Array {
  const { starts, parent, leadsTo, chance, farkle, largest, survival } = rollTreeOf(rules)
  const rolled = new Float64Array((top - from) * MAX_DICE)
  const held = new Float64Array((top - from + largest) * MAX_DICE)
  const best = new Float64Array(parent.length).fill(-Infinity)

  for (let units = top + largest - 1; units >= from; units--) {
    const row = cell(units - from, 1)
    let bank = -Infinity
    for (let dice = 1; dice <= FULL_HAND; dice++) {
      if (units >= stakes.least && (dice === 1 || rules.piggyback)) bank = stakes.bank(units, dice)
      const hotDice = dice === FULL_HAND ? rules.hotDice : 'optional'
      let roll = -Infinity
      if (units < top) {
        roll = farkle[dice - 1]! * stakes.farkle
        for (let node = starts[dice - 1]!, end = starts[dice]!; node < end; node++) {
          const earlier = best[parent[node]!]!
          const last = held[row + leadsTo[node]!]!
          roll += chance[node]! * (best[node] = last > earlier ? last : earlier)
        }
        rolled[row + dice - 1] = roll
      } else {
        if (hotDice === 'required') roll = stakes.farkle + survival * (bank - stakes.farkle)
        if (beyond) roll = Math.max(roll, beyond(units, dice))
      }

      if (hotDice === 'disabled') held[row + dice - 1] = units < stakes.least ? stakes.wasted : bank
      else held[row + dice - 1] = hotDice === 'required' ? roll : Math.max(bank, roll)
    }
  }
  return rolled
}
