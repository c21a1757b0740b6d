import { frozenRules, type Rules } from '../rules/rules'
import { findPlayer, newPlayer, playerUp, seated, withPlayer } from './game'
import type { Entrant, Game, PlayerId } from './game'
import { passOver, roundFrom, withCurrent } from './rotation'

/** Anything that happens at the table other than a turn. */
export type TableChange =
  | { type: 'join'; seat: number; entrant: Entrant }
  | { type: 'leave' | 'sit-out' | 'return'; player: PlayerId }
  | { type: 'rename'; player: PlayerId; name: string; person?: string }
  | { type: 'reorder'; order: PlayerId[] }
  | { type: 'adjust'; player: PlayerId; points: number; note: string }
  | { type: 'rules'; rules: Rules }
  | { type: 'end' }

function join(game: Game, seat: number, entrant: Entrant): Game {
  const player = newPlayer(entrant, game.players.length + 1)
  // A correction can move the end to before this join. The joiner then stays on the sheet, unranked.
  const tooLate = game.finalTurns !== null || game.current === null
  const joined = {
    ...game,
    players: game.players.toSpliced(seat, 0, tooLate ? { ...player, status: 'left' } : player),
  }
  const neighbour = game.toPlay.indexOf(roundFrom(joined, player.id).at(-2) ?? '')
  return tooLate || neighbour < 0
    ? joined
    : { ...joined, toPlay: game.toPlay.toSpliced(neighbour + 1, 0, player.id) }
}

/** Whoever is up stays up, and those who have played in this round do not play in it again. */
function reorder(game: Game, order: PlayerId[]): Game {
  const moved = { ...game, players: order.flatMap((id) => findPlayer(game, id) ?? []) }
  const up = playerUp(game)
  if (!up || game.finalTurns) return moved
  const later = roundFrom(moved, up.id).filter((id) => id !== up.id && game.toPlay.includes(id))
  return { ...moved, toPlay: [up.id, ...later] }
}

function move(game: Game, id: PlayerId, type: 'leave' | 'sit-out' | 'return'): Game {
  if (game.current === null || findPlayer(game, id)?.status === 'left') return game
  // The last player stays, if those who were to play on turn out to have joined after the end.
  if (type === 'leave')
    return seated(game).length > 1 ? passOver(withPlayer(game, id, { status: 'left' }), id) : game
  return withPlayer(game, id, { status: type === 'return' ? 'playing' : 'sitting-out' })
}

function changed(game: Game, change: TableChange, midTurn: boolean): Game {
  switch (change.type) {
    case 'join':
      return join(game, change.seat, change.entrant)
    case 'leave':
    case 'sit-out':
    case 'return':
      return move(game, change.player, change.type)
    case 'rename':
      return withPlayer(game, change.player, {
        name: change.name,
        ...(change.person && { person: change.person }),
      })
    case 'reorder':
      return reorder(game, change.order)
    case 'adjust':
      return withPlayer(game, change.player, {
        total: (findPlayer(game, change.player)?.total ?? 0) + change.points,
      })
    case 'rules': {
      const rules = frozenRules(change.rules)
      return midTurn ? { ...game, nextRules: rules } : { ...game, rules, nextRules: null }
    }
    case 'end':
      return game.current === null ? game : { ...game, endedEarly: true }
  }
}

/**
 * The game after a change at the table. Like `settle` it refuses nothing: a correction can end the
 * game before a change that was legal when it was made. `tableRefusal` guards live play.
 */
export function changeTable(game: Game, change: TableChange, midTurn: boolean): Game {
  return withCurrent(changed(game, change, midTurn))
}
