import { findPlayer, type Game, type PlayerId } from './game'
import { startingWith } from './starter'

/** Everyone who has not left, going round the table from this seat. */
function fromSeat({ players }: Game, seat: number): PlayerId[] {
  return startingWith(players, seat)
    .filter(({ status }) => status !== 'left')
    .map((player) => player.id)
}

export const seatOf = ({ players }: Game, id: PlayerId): number =>
  players.findIndex((player) => player.id === id)

/** Everyone who has not left, going round the table from the seat after `id`, who comes last. */
export function roundFrom(game: Game, id: PlayerId): PlayerId[] {
  return fromSeat(game, seatOf(game, id) + 1)
}

/** The order of play in the round after this one, which `last` ends. */
export function nextRound(game: Game, last = game.toPlay.at(-1) ?? ''): PlayerId[] {
  return game.nextStarter ? fromSeat(game, seatOf(game, game.nextStarter)) : roundFrom(game, last)
}

function beginRound({ nextStarter: _used, ...game }: Game, toPlay: PlayerId[]): Game {
  return { ...game, toPlay, round: game.round + 1 }
}

/** Takes a player off the list of those yet to play in this round. After the last, the next round begins. */
export function outOfRound(game: Game, id: PlayerId): Game {
  const toPlay = game.toPlay.filter((other) => other !== id)
  return toPlay.length > 0 ? { ...game, toPlay } : beginRound(game, nextRound(game, id))
}

/** Whether this would be a seated player's second turn in the round. Only a corrected game holds one. */
export function opensRound(game: Game, id: PlayerId): boolean {
  return !game.toPlay.includes(id) && findPlayer(game, id)?.status !== 'left'
}

/** The game in the round to which a turn by this player belongs. */
export function inRoundOf(game: Game, id: PlayerId): Game {
  return opensRound(game, id) ? beginRound(game, roundFrom(game, id)) : game
}
