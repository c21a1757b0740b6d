import {
  chase,
  inPlayOff,
  isLastRound,
  isOneRollTurn,
  playerUp,
  reachesTarget,
  scoreKeep,
  seated,
  toLand,
  type Game,
} from '@/domain'
import type { Advice, Move } from '@/domain/strategy'
import words from '@/locales/en/play.json'

/** An exact target that is further off than this seldom changes a move. */
const WITHIN_REACH = 2000

/** The turn points that this move banks; null if it rolls. */
function bankedBy(move: Move, { turn, rules }: Game): number | null {
  if (move.type === 'bank') return turn.points
  if (move.type !== 'keep' || move.then !== 'bank') return null
  return turn.points + (scoreKeep(move.dice, rules)?.points ?? 0)
}

function landingReason(move: Move, game: Game, needed: number): string | undefined {
  const { rules, turn } = game
  if (bankedBy(move, game) === needed) return words.coach.reasons.lands(rules)
  const toBeat = Math.max(...seated(game).map(({ total }) => total))
  const left = { points: needed - turn.points, more: turn.points > 0 }
  if (left.points <= 0 || toBeat > rules.target) return undefined
  if (toBeat === rules.target) return words.coach.reasons.exactTies(left)
  return left.points <= WITHIN_REACH ? words.coach.reasons.exactWins(left) : undefined
}

function chaseReason(game: Game, points: number): string | undefined {
  if (inPlayOff(game)) return words.coach.reasons.playOff({ points })
  if (isLastRound(game)) return words.coach.reasons.lastRound({ points })
  if (isOneRollTurn(game)) return words.coach.reasons.oneRoll({ points })
  return game.rules.ending === 'beat-the-leader' ? words.coach.reasons.beatTheLeader : undefined
}

/** The house rule that the best move turns on, if one does: Exactly 350 wins */
export function reasonText({ options: [best] }: Advice, game: Game): string | undefined {
  const player = playerUp(game)
  if (!best || !player) return undefined
  const { rules } = game
  const needed = toLand(player, rules)
  if (needed !== null) return landingReason(best.move, game, needed)
  const behind = chase(game)
  if (behind) return behind.gap > 0 ? chaseReason(game, behind.toLead) : undefined
  const beginsEnd = reachesTarget(player.total + (bankedBy(best.move, game) ?? -Infinity), rules)
  return beginsEnd && rules.finalTurn === 'one-roll' && rules.ending !== 'immediate'
    ? words.coach.reasons.oneRollReplies
    : undefined
}
