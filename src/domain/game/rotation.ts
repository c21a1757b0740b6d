import { findPlayer, type Game, type PlayerId } from './game'
import { startingWith } from './starter'

/** Everyone who has not left, going round the table from this seat. */
function fromSeat({ players }: Game, seat: number): PlayerId[] {
  return startingWith(players, seat)
    .filter(({ status }) => status !== 'left')
    .map((player) => player.id)
}

const seatOf = ({ players }: Game, id: PlayerId): number => players.findIndex((player) => player.id === id)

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

/** Works out `current` again, after a change to the seats or to who has yet to play. */
export function withCurrent(game: Game): Game {
  const [up] = game.endedEarly ? [] : (game.finalTurns?.owed ?? game.toPlay)
  return { ...game, current: up ? seatOf(game, up) : null }
}

/** Takes a player off the list of those to play, in this round and in the final turns. */
export function passOver(game: Game, id: PlayerId): Game {
  const others = (ids: PlayerId[]): PlayerId[] => ids.filter((other) => other !== id)
  const finalTurns = game.finalTurns && { ...game.finalTurns, owed: others(game.finalTurns.owed) }
  const toPlay = others(game.toPlay)
  return withCurrent(
    toPlay.length > 0
      ? { ...game, finalTurns, toPlay }
      : beginRound({ ...game, finalTurns }, nextRound(game, id)),
  )
}

/** Whether this would be a seated player's second turn in the round. Only a corrected game holds one. */
export function opensRound(game: Game, id: PlayerId): boolean {
  return !game.toPlay.includes(id) && findPlayer(game, id)?.status !== 'left'
}

export function inRoundOf(game: Game, id: PlayerId): Game {
  return opensRound(game, id) ? beginRound(game, roundFrom(game, id)) : game
}

/**
 * Fixes who is owed a final turn, now that `id` has banked the target. They play in the order in which
 * they would have played anyway, so that their turns still fit if a correction calls the end off.
 */
export function beginEnd(game: Game, id: PlayerId): Game {
  const { toPlay, rules } = game
  const everyone = [...new Set([...toPlay, ...nextRound(game, toPlay.at(-1) ?? id)])]
  const owed = { immediate: [], 'final-turns': everyone, 'finish-round': toPlay }[rules.ending]
  return { ...game, finalTurns: { startedBy: id, owed: owed.filter((other) => other !== id) } }
}
