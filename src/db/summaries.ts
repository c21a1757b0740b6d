import * as v from 'valibot'
import { STRENGTHS } from '@/domain'
import type { Database } from './database'
import { entriesOf, rowFor } from './games'
import type { GameRow } from './rows'

const CACHED_FIELDS = v.object({
  shelf: v.picklist(['open', 'finished', 'apart']),
  summary: v.object({
    players: v.pipe(
      v.array(
        v.object({
          name: v.string(),
          cpu: v.optional(v.picklist(STRENGTHS)),
          total: v.number(),
          rank: v.nullable(v.number()),
        }),
      ),
      v.nonEmpty(),
    ),
    current: v.nullable(v.number()),
    round: v.number(),
    target: v.number(),
  }),
})

/** Whether the row's shelf and summary can be read. */
export const isSound = (row: GameRow): boolean => v.is(CACHED_FIELDS, row)

async function rebuilt(db: Database, row: GameRow): Promise<GameRow> {
  const entries = await db.read(() => entriesOf(db, row.id))
  // Replaying is rarely needed for a list, so it stays out of the first screen.
  const { parseGame } = await import('./load')
  const game = parseGame(row, entries)
  return game.status === 'ready' ? rowFor(row, game.log, row.updatedAt) : row
}

/** The rows, with any summary that cannot be read worked out again. That of a damaged log stays unsound. */
export function withSummaries(db: Database, rows: GameRow[]): Promise<GameRow[]> {
  return Promise.all(rows.map((row) => (isSound(row) ? row : rebuilt(db, row))))
}
