import type { Rules } from '../rules/rules'
import type { Player } from './game'

/** What one more farkle would really take off this player's total; null if it would bring no penalty. */
export function nextPenalty({ streak, total }: Player, { penalty }: Rules): number | null {
  if (!penalty || streak + 1 < penalty.after) return null
  const room = penalty.floor === null ? Infinity : Math.max(0, total - penalty.floor)
  return Math.min(penalty.points, room)
}

/** The player after one more farkle: a longer streak, or the penalty and a streak of 0. */
export function afterFarkle(player: Player, rules: Rules): Player {
  const penalty = nextPenalty(player, rules)
  return penalty === null
    ? { ...player, streak: player.streak + 1 }
    : { ...player, streak: 0, total: player.total - penalty }
}
