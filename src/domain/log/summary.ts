import { seated, type Entrant, type Game, type Player } from '../game/game'
import { rankOf } from '../game/standings'
import { startingWith } from '../game/starter'
import type { Log } from './log'
import type { FullSetup } from './schema'
import { isTurn } from './line'

/** Enough of a game for a list, without its log. */
export interface Summary {
  players: (Pick<Player, 'name' | 'person' | 'cpu' | 'total'> & { rank: number | null })[]
  /** The seat that is up, or null for a finished game. */
  current: number | null
  /** It ended early with no winner. */
  abandoned: boolean
  round: number
  target: number
}

export function summaryOf({ game, lines }: Log): Summary {
  return {
    players: game.players.map((player) => ({
      ...entrantOf(player),
      total: player.total,
      rank: rankOf(game, player),
    })),
    current: game.current,
    abandoned: game.abandoned,
    round: game.current === null ? (lines.findLast(isTurn)?.round ?? 1) : game.round,
    target: game.rules.target,
  }
}

function entrantOf({ name, person, cpu }: Player): Entrant {
  return { name, ...(person && { person }), ...(cpu && { cpu }) }
}

/** The next game for those still at the table, started by the seat after this game's starter. */
export function rematchOf({ game, start }: Pick<Log, 'game' | 'start'>): FullSetup {
  const starter = game.players.findIndex(({ id }) => id === start.players[0]?.id)
  const turned: Game = { ...game, players: startingWith(game.players, starter + 1) }
  const staying = seated(turned)
  const players = (staying.length > 1 ? staying : turned.players.slice(0, start.players.length)).map(
    entrantOf,
  )
  return { rules: game.nextRules ?? game.rules, players, dice: game.dice, solo: game.solo }
}
