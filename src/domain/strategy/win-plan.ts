import type { Player } from '../game/game'
import type { Rules } from '../rules/rules'
import { DICE } from '../scoring/dice'
import { headToHead } from './head-to-head'
import { keyOf, recall, type Memo } from './memo'
import { afterFarkle } from './pace'
import { planFor, type Plan } from './plan'
import { pointsPlan } from './points'
import type { Race, Rival } from './race'
import { reachOf, type Reach } from './reach'
import type { Solution } from './solution'
import { inPoints, inUnits, leastUnits } from './units'

/** What a bank leaves for a piggyback. */
interface Left {
  units: number
  dice: number
}

/** The chance that a player with one turn to come ends above `total`, a tie counting half. */
export function overtakes(player: Player, total: number, rules: Rules, reach: Reach, left?: Left): number {
  const gap = inUnits(total - player.total)
  if (gap < 0) return 1
  const least = leastUnits(player.onBoard, rules)
  const afresh = reach.overtake(gap, least)
  const best = left ? Math.max(afresh, reach.overtake(gap - left.units, 1, left.dice)) : afresh
  return gap === 0 ? (1 + best) / 2 : best
}

/** One player's chance against several, from the chance against each: the odds against them add up. */
export function againstAll(chances: number[]): number {
  return 1 / chances.reduce((odds, chance) => odds + (1 - chance) / chance, 1)
}

function newWinPlan(rules: Rules, { mover, rivals, endBegun }: Race, solution: Solution | null): Plan {
  const reach = reachOf(rules)
  const pair = headToHead(rules, solution)
  const playing = rivals.filter(({ status }) => status === 'playing')
  const distances = playing.map(pair.distance)
  const taker = rules.piggyback && playing[0]?.onBoard ? playing[0] : null
  const points = pointsPlan(rules, true)

  const holdsOn = (total: number, left?: Left): number => {
    let [chance, level] = [1, 1]
    for (const rival of rivals) {
      if (rival.owed) chance *= 1 - overtakes(rival, total, rules, reach, rival === taker ? left : undefined)
      else if (rival.total > total) return 0
      else if (rival.total === total) level++
    }
    return chance / level
  }
  const gift = (rival: Rival, left?: Left): number =>
    left && rival === taker
      ? Math.max(0, inUnits(points.roll(left.units, left.dice) - points.roll(0, DICE)))
      : 0
  const racesOn = (player: Player, left?: Left): number => {
    const mine = pair.distance(player)
    return againstAll(
      playing.map((rival, at) => 1 - pair.chance(distances[at]! - gift(rival, left), mine, rival.opens)),
    )
  }
  const withoutBank = (player: Player): number => (endBegun ? holdsOn(player.total) : racesOn(player))
  const bank = (units: number, dice: number): number => {
    const total = mover.total + inPoints(units)
    const left = dice === DICE && rules.hotDice === 'disabled' ? undefined : { units, dice }
    const ends = endBegun || total >= rules.target
    return ends ? holdsOn(total, left) : racesOn({ ...mover, total, onBoard: true, streak: 0 }, left)
  }

  const stakes = {
    bank,
    farkle: withoutBank(afterFarkle(mover, rules)),
    wasted: withoutBank({ ...mover, streak: 0 }),
    least: leastUnits(mover.onBoard, rules),
  }
  const toBeat = Math.max(...rivals.map(({ total }) => total))
  return planFor(rules, stakes, endBegun ? inUnits(toBeat - mover.total) + 1 : 0)
}

const plans: Memo<Plan> = /* @__PURE__ */ new Map()

/**
 * The plan that wins most often. It looks one turn ahead, onto the solution or, with none, onto a
 * rough measure of the race. The final turns need neither.
 */
export function winPlan(rules: Rules, race: Race, solution: Solution | null): Plan {
  const key = `${solution?.key ?? keyOf(rules)} ${JSON.stringify(race)}`
  return recall(plans, key, () => newWinPlan(rules, race, solution))
}
