import { reachesTarget } from '../game/ending'
import type { Player } from '../game/game'
import { afterFarkle } from '../game/streak'
import type { Rules } from '../rules/rules'
import { FULL_HAND } from '../scoring/dice'
import { headToHead } from './head-to-head'
import { keyOf, memoize, type Memo } from './memo'
import { pointWorths } from './points'
import { reachOf, type Reach } from './reach'
import type { Rival, Situation } from './situation'
import type { Solution } from './solution'
import { inPoints, inUnits, leastUnits } from './units'
import { worthsFor, type Worths } from './worths'

/** What a bank leaves for a piggyback. */
interface Leftover {
  units: number
  dice: number
}

/** The chance that a player with one turn to come ends above `total`, a tie counting half. */
export function overtakes(
  player: Player,
  total: number,
  rules: Rules,
  reach: Reach,
  left?: Leftover,
): number {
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

function newWinWorths(
  rules: Rules,
  { mover, rivals, endBegun }: Situation,
  solution: Solution | null,
): Worths {
  const reach = reachOf(rules)
  const pair = headToHead(rules, solution)
  const playing = rivals.filter(({ status }) => status === 'playing')
  const distances = playing.map(pair.distance)
  const piggybacker = rules.piggyback && playing[0]?.onBoard ? playing[0] : null
  const points = pointWorths(rules, true)

  /** The mover's chance with this as their final total. */
  const chanceAtEnd = (total: number, left?: Leftover): number => {
    let [chance, level] = [1, 1]
    for (const rival of rivals) {
      if (rival.owed)
        chance *= 1 - overtakes(rival, total, rules, reach, rival === piggybacker ? left : undefined)
      else if (rival.total > total) return 0
      else if (rival.total === total) level++
    }
    return chance / level
  }
  /** What a piggyback would add to this rival's mean turn, in units. */
  const piggybackGain = (rival: Rival, left?: Leftover): number =>
    left && rival === piggybacker
      ? Math.max(0, inUnits(points.roll(left.units, left.dice) - points.roll(0, FULL_HAND)))
      : 0
  /** The mover's chance after the turn, where the end has not begun. */
  const chanceInRace = (player: Player, left?: Leftover): number => {
    const mine = pair.distance(player)
    return againstAll(
      playing.map(
        (rival, at) => 1 - pair.chance(distances[at]! - piggybackGain(rival, left), mine, rival.playsEarlier),
      ),
    )
  }
  const withoutBank = (player: Player): number =>
    endBegun ? chanceAtEnd(player.total) : chanceInRace(player)
  const bank = (units: number, dice: number): number => {
    const total = mover.total + inPoints(units)
    const left = dice === FULL_HAND && rules.hotDice === 'disabled' ? undefined : { units, dice }
    const ends = endBegun || reachesTarget(total, rules)
    return ends ? chanceAtEnd(total, left) : chanceInRace({ ...mover, total, onBoard: true, streak: 0 }, left)
  }

  const stakes = {
    bank,
    farkle: withoutBank(afterFarkle(mover, rules)),
    wasted: withoutBank({ ...mover, streak: 0 }),
    least: leastUnits(mover.onBoard, rules),
  }
  const toBeat = Math.max(...rivals.map(({ total }) => total))
  return worthsFor(rules, stakes, endBegun ? inUnits(toBeat - mover.total) + 1 : 0)
}

const known: Memo<Worths> = /* @__PURE__ */ new Map()

/**
 * Worths as chances to win. The turn is solved exactly, and what follows it is read from the solution or,
 * with none, estimated from the totals. The final turns need neither.
 */
export function winWorths(rules: Rules, situation: Situation, solution: Solution | null): Worths {
  const key = `${solution?.key ?? keyOf(rules)} ${JSON.stringify(situation)}`
  return memoize(known, key, () => newWinWorths(rules, situation, solution))
}
