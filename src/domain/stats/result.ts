import type { Game, Player } from '../game/game'
import { playedAlone, rankOf, winners } from '../game/standings'
import type { Review } from './review'

export interface Placing {
  player: Player
  seat: number
  /** Null for a leaver, and for everyone in an abandoned game. */
  rank: number | null
}

/** Best first, and those who left last. */
export function placingsOf(game: Game): Placing[] {
  const last = game.players.length + 1
  return game.players
    .map((player, seat) => ({ player, seat, rank: rankOf(game, player) }))
    .sort((a, b) => (a.rank ?? last) - (b.rank ?? last))
    .map((placing) => (game.abandoned ? { ...placing, rank: null } : placing))
}

/** A step of the podium, with everyone who shares its rank. */
export interface PodiumStep {
  rank: number
  total: number
  placings: Placing[]
}

/** The first three ranks, as they stand from the left: second, first, third. A tie leaves a rank out. */
export function podiumOf(game: Game): PodiumStep[] {
  if (playedAlone(game) || winners(game).length === 0) return []
  const all = placingsOf(game)
  return [2, 1, 3].flatMap((rank) => {
    const placings = all.filter((placing) => placing.rank === rank)
    return placings[0] ? { rank, total: placings[0].player.total, placings } : []
  })
}

/** The person who came nearest, in a game that only CPUs won. Null for any other game. */
export function beatenByCpu(game: Game): Player | null {
  const won = winners(game)
  if (won.length === 0 || won.some(({ cpu }) => !cpu)) return null
  return placingsOf(game).find(({ player, rank }) => !player.cpu && rank !== null)?.player ?? null
}

/** Whose rolls told most in a loss, and by how much of their chance to win. With `choices`, the loser's told more. */
export type LuckOfLoss =
  | { kind: 'against' | 'with-winner' | 'with' | 'choices'; player: Player; luck: number }
  | { kind: 'even'; player: Player }

/** Less luck than this, as a chance to win, is an ordinary game. */
export const TELLING_LUCK = 0.1
/** A choice that cost less than this teaches nothing. */
export const TELLING_ERROR = 0.01

/** Null where no roll of the loser's could be judged. */
export function luckOfLoss({ verdicts }: Review, loser: Player, winner: Player): LuckOfLoss | null {
  const [own, theirs] = [loser, winner].map(({ id }) => verdicts.find(({ player }) => player.id === id))
  if (!own?.rolls || !theirs) return null
  const ownLuck = { player: loser, luck: own.luck }
  if (own.error - theirs.error > Math.max(TELLING_LUCK, theirs.luck - own.luck))
    return { kind: 'choices', ...ownLuck }
  if (-own.luck >= Math.max(TELLING_LUCK, theirs.luck)) return { kind: 'against', ...ownLuck }
  if (theirs.luck >= Math.max(TELLING_LUCK, own.luck))
    return { kind: 'with-winner', player: winner, luck: theirs.luck }
  return own.luck >= TELLING_LUCK ? { kind: 'with', ...ownLuck } : { kind: 'even', player: loser }
}

/** Null too for a game that was no loss to a CPU. */
export function luckAgainstCpu(review: Review, game: Game): LuckOfLoss | null {
  const [loser, [winner]] = [beatenByCpu(game), winners(game)]
  return loser && winner ? luckOfLoss(review, loser, winner) : null
}
