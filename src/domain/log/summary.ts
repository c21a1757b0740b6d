import { fewestPlayers, seated, type Entrant, type Game, type Player } from '../game/game'
import { rankOf } from '../game/standings'
import { startingWith } from '../game/starter'
import { isLateJoiner } from '../game/table'
import type { Rules } from '../rules/rules'
import type { Log } from './log'
import type { FullSetup } from './schema'
import { isTurn, type Line } from './line'

/** Enough of a game for a list, without its log. */
export interface Summary {
  players: (Pick<Player, 'name' | 'person' | 'cpu' | 'rival' | 'total'> & {
    rank: number | null
    /** Whether they are still at the table, if they came or went after a corrected end. Otherwise the rank tells. */
    stayed?: boolean
    /** They are unranked because they joined after a corrected end, and not because they left. */
    late?: true
  })[]
  /** The seat that is up, or null for a finished game. */
  current: number | null
  /** It ended early with no winner. */
  abandoned: boolean
  /** It was stopped before its end, whether or not it counts. Summaries from before format 3 do not say. */
  endedEarly?: true
  round: number
  /** It plays no part where there are fixed `rounds`. */
  target: number
  rounds?: number
  exactTarget?: true
  /** It has come to a play-off, each of which counts as a round. */
  playOff?: true
  /** The name of the house call that won it, whatever the totals. */
  wonByCall?: string
  /** The rules in force, if they are no longer those of its setup. */
  rules?: Rules
}

export function summaryOf({ game, lines, start }: Log): Summary {
  const table = game.current === null ? atTheTable(game, lines) : game.players
  return {
    players: game.players.map((player, seat) => ({
      ...entrantOf(player),
      total: player.total,
      rank: rankOf(game, player),
      ...(table[seat]?.status !== player.status && { stayed: table[seat]?.status !== 'left' }),
      ...(isLateJoiner(player) && { late: true }),
    })),
    current: game.current,
    abandoned: game.abandoned,
    ...(game.endedEarly && { endedEarly: true }),
    round: game.current === null ? (lines.findLast(isTurn)?.round ?? 1) : game.round,
    target: game.rules.target,
    ...(game.rules.rounds && { rounds: game.rules.rounds }),
    ...(game.rules.exactTarget && { exactTarget: true }),
    ...(game.playOff && { playOff: true }),
    ...(game.wonByCall && { wonByCall: game.wonByCall.call }),
    ...(game.rules !== start.rules && { rules: game.rules }),
  }
}

function entrantOf({ name, person, cpu, rival }: Player): Entrant {
  return { name, ...(person && { person }), ...(cpu && { cpu }), ...(rival && { rival }) }
}

/** The players as they really sit. A correction can end a game before someone came or went, which it then ignores. */
function atTheTable({ players }: Game, lines: Line[]): Player[] {
  const gone = new Set<string>()
  for (const line of lines) {
    if (line.kind !== 'table') continue
    if (line.change.type === 'leave') gone.add(line.change.player)
    if (line.change.type === 'return') gone.delete(line.change.player)
  }
  return players.map((player) => ({
    ...player,
    status: gone.has(player.id) ? 'left' : player.status === 'left' ? 'playing' : player.status,
  }))
}

/** The next game for those still at the table, started by the first after this game's starter who is not sitting out. */
export function rematchOf({
  game,
  start,
  lines,
}: Pick<Log, 'game' | 'start'> & { lines?: Line[] }): FullSetup {
  const starter = game.players.findIndex(({ id }) => id === start.players[0]?.id)
  const next = startingWith(lines ? atTheTable(game, lines) : game.players, starter + 1)
  const turned: Game = {
    ...game,
    players: startingWith(
      next,
      next.findIndex(({ status }) => status === 'playing'),
    ),
  }
  const staying = seated(turned)
  const latest = game.nextRules ?? game.rules
  // Someone who played alone may have changed to rules that take two, and found nobody to join.
  const rules = game.solo || game.players.length >= fewestPlayers(latest) ? latest : start.rules
  const fewest = fewestPlayers(rules)
  const playing =
    staying.length >= fewest ? staying : turned.players.slice(0, Math.max(fewest, start.players.length))
  return { rules, players: playing.map(entrantOf), dice: game.dice, solo: game.solo }
}
