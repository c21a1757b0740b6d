import * as v from 'valibot'
import type { Person } from '@/domain/people'
import type { Database } from './database'
import { mergesOf } from './merging'
import { isApart, type GameRow } from './rows'
import { isSound, withSummaries } from './summaries'
import { spareVersions } from './versions'

export const MODES = ['all', 'table', 'match'] as const
export type Mode = (typeof MODES)[number]

export interface HistoryFilter {
  mode: Mode
  /** Empty for everyone. */
  person: string
}

export interface ListedGame extends Pick<GameRow, 'id' | 'kind' | 'startedAt'> {
  /** Null for a game that is too damaged to have one. */
  summary: GameRow['summary'] | null
  /** Another version of this game counts in its place. */
  spare: boolean
}

export interface HistoryPage {
  games: ListedGame[]
  more: boolean
}

const WITH_PLAYERS = v.object({ summary: v.object({ players: v.array(v.object({})) }) })

/** A summary of an older version still says who played. */
const namesPlayers = (row: GameRow): boolean => v.is(WITH_PLAYERS, row)

/** The newest games that pass the filter. It walks an index, and stops when it has enough. */
export async function listGames(
  db: Database,
  { mode, person }: HistoryFilter,
  limit: number,
): Promise<HistoryPage> {
  const { rows, spare, hasPerson } = await db.read(async () => {
    const whoIs = mergesOf(person ? await db.people.toArray() : [])
    const hasPerson = (row: GameRow): boolean =>
      !person ||
      (namesPlayers(row) && row.summary.players.some((seat) => whoIs(seat.person ?? '') === person))
    const rows = await db.games
      .orderBy('startedAt')
      .reverse()
      .filter(
        (row) =>
          (mode === 'all' ? !isApart(row) : row.kind === mode) && (hasPerson(row) || !namesPlayers(row)),
      )
      .limit(limit + 1)
      .toArray()
    return { rows, spare: await spareVersions(db), hasPerson }
  })
  const games = (await withSummaries(db, rows.slice(0, limit))).filter(hasPerson).map((row) => {
    const { id, kind, startedAt, summary } = row
    return { id, kind, startedAt, summary: isSound(row) ? summary : null, spare: spare.has(id) }
  })
  return { games, more: rows.length > limit }
}
