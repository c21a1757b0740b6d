import { whoIsOwed } from '../game/ending'
import type { Player } from '../game/game'
import type { Rules } from '../rules/rules'
import { paceOf, streakCost } from './pace'
import { reachOf } from './reach'
import type { Solution } from './solution'
import { clamp, inUnits } from './units'

/** A turn's standard deviation over its mean, which is much the same under all usual rules. */
export const TURN_SPREAD = 1.2
/** Brings the logistic curve close to the normal one. */
const LOGISTIC_SCALE = 1.7

/** Being the one to play next is worth this many mean turns. */
const RACE_EDGE = 0.5
/**
 * The same in a shoot-out. A starter who aims for an amount that a share p of turns reach
 * wins w = p(1 - p) + (1 - p)(1 - w), which at its best is 0.536.
 */
const SHOOT_OUT_EDGE = 0.145
/** The share of turns that get past the horizon, above which a solution misleads. */
const SHOOT_OUT_SHARE = 0.1

/** Whether turns run so high that the game comes down to one great turn and the final turns after it. */
export function isShootOut(rules: Rules): boolean {
  const { atLeast, horizon } = reachOf(rules)
  return whoIsOwed(rules) === 'everyone' && atLeast(horizon) > SHOOT_OUT_SHARE
}

/** Two players' race to the target, as if nobody else were at the table. */
export interface HeadToHead {
  /** A player's way to the target in units, with their streak and opening counted in. */
  distance: (player: Player) => number
  /** The chance of the player about to start a turn. `playsEarlier` says that they come earlier in the round. */
  chance: (mine: number, theirs: number, playsEarlier: boolean) => number
}

function distanceOf(player: Player, rules: Rules, openingCost: number): number {
  const handicap = streakCost(player, rules) + (player.onBoard ? 0 : openingCost)
  return inUnits(Math.max(0, rules.target - player.total) + handicap)
}

/** With no solution: the lead, in standard deviations of the turns that remain. */
function byPace(rules: Rules): HeadToHead {
  const { meanTurn, openingCost } = paceOf(rules)
  const turn = inUnits(meanTurn)
  const edge = turn * (isShootOut(rules) ? SHOOT_OUT_EDGE : RACE_EDGE)
  return {
    distance: (player) => distanceOf(player, rules, openingCost),
    chance: (mine, theirs) => {
      const spread = TURN_SPREAD * Math.sqrt(turn * (Math.max(0, mine) + Math.max(0, theirs) + 2 * turn))
      return 1 / (1 + Math.exp((LOGISTIC_SCALE * (mine - theirs - edge)) / spread))
    },
  }
}

/** Stands for the solution's own row for a player who is off the board with a total of 0. */
const OFF_BOARD = Infinity

function bySolution(rules: Rules, { size, sides, chances, opening }: Solution): HeadToHead {
  const { openingCost } = paceOf(rules)
  const longest = opening ? size - 1 : size

  const between = (side: number, mine: number, theirs: number): number => {
    const [row, column] = [Math.min(Math.floor(mine), size - 2), Math.min(Math.floor(theirs), size - 2)]
    const along = (at: number): number => chances[at]! + (theirs - column) * (chances[at + 1]! - chances[at]!)
    const at = (side * size + row) * size + column
    return along(at) + (mine - row) * (along(at + size) - along(at))
  }
  const place = (distance: number, shrink: number): number => {
    if (distance === OFF_BOARD) return 0
    const shrunk = shrink > 0 ? Math.max(0, Math.sqrt(Math.max(0, distance)) - shrink) ** 2 : distance
    return size - clamp(shrunk, 1, longest)
  }
  return {
    distance: (player) =>
      opening && !player.onBoard && player.total === 0 ? OFF_BOARD : distanceOf(player, rules, openingCost),
    chance: (mine, theirs, playsEarlier) => {
      // A race's odds go by the difference of the square roots of the distances, so a race that is
      // too long for the solution is shrunk until it fits, keeping that difference.
      const furthest = Math.max(mine === OFF_BOARD ? 0 : mine, theirs === OFF_BOARD ? 0 : theirs)
      const shrink = furthest > longest ? Math.sqrt(furthest) - Math.sqrt(longest) : 0
      return between(playsEarlier ? 0 : sides - 1, place(mine, shrink), place(theirs, shrink))
    },
  }
}

export function headToHead(rules: Rules, solution: Solution | null): HeadToHead {
  return solution && !isShootOut(rules) ? bySolution(rules, solution) : byPace(rules)
}
