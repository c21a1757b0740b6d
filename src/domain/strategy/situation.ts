import { endHasBegun, owedAfter, stillToPlay } from '../game/ending'
import { playerUp, type Game, type Player } from '../game/game'
import { roundFrom } from '../game/rotation'
import type { Rules } from '../rules/rules'
import type { Solution } from './solution'
import { hasOpening } from './units'

export interface Rival extends Player {
  /** Whether they get another turn if the mover's turn begins the end, or if it has begun. */
  owed: boolean
  /** Whether they come before the mover in the round, and so have already played in it. */
  playsEarlier: boolean
}

/** All that the outcome of a game depends on, apart from its rules and the turn in play. */
export interface Situation {
  mover: Player
  /** Everyone else who has not left, in the order of play. */
  rivals: Rival[]
  endBegun: boolean
}

/** Null once the game is over. */
export function situationOf(game: Game): Situation | null {
  const { players, toPlay } = game
  const mover = playerUp(game)
  if (!mover) return null
  const order = new Set([...stillToPlay(game), ...roundFrom(game, mover.id)])
  const owed = owedAfter(game, mover.id)
  const rivals = [...order]
    .flatMap((id) => players.filter((player) => player.id === id && player !== mover))
    .map((player) => ({
      ...player,
      owed: player.status === 'playing' && owed.includes(player.id),
      playsEarlier: !toPlay.includes(player.id),
    }))
  return { mover, rivals, endBegun: endHasBegun(game) }
}

/** Whether a solution has a row for this player's total and opening. */
function isInSolution({ total, onBoard }: Player, rules: Rules): boolean {
  return total >= 0 && total < rules.target && (onBoard === total > 0 || !hasOpening(rules))
}

/** Whether chances worked out from this solution are those of perfect play, and no estimate. */
export function isExact(
  { rules, nextRules }: Game,
  situation: Situation,
  solution: Solution | null,
): boolean {
  const players = [situation.mover, ...situation.rivals]
  if (!solution?.exact || nextRules || players.length !== 2) return false
  return players.every(
    (player) => player.status === 'playing' && (situation.endBegun || isInSolution(player, rules)),
  )
}
