import type { Collection } from 'dexie'
import { summaryOf, type Draft, type Entry, type Log } from '@/domain'
import type { Database } from './database'
import { StorageFailure } from './failure'
import { cacheFor, isSameHead } from './head'
import { followSeats } from './people'
import {
  CACHE_VERSIONS,
  FORMAT,
  isUnlisted,
  type DraftRow,
  type EntryRun,
  type GameHeader,
  type GameRow,
  type Shelf,
} from './rows'

function shelfFor(header: GameHeader, { game }: Log): Shelf {
  if (isUnlisted(header)) return 'unlisted'
  if (game.abandoned) return 'abandoned'
  return game.current === null ? 'finished' : 'open'
}

/** The row for a game whose log has come to this. */
export function rowFor<T extends GameHeader>(header: T, log: Log, updatedAt: number): T & GameRow {
  return {
    ...header,
    format: FORMAT,
    updatedAt,
    length: log.entries.length,
    lastEntry: log.entries.at(-1)?.id ?? '',
    shelf: shelfFor(header, log),
    summary: summaryOf(log),
    summaryVersion: CACHE_VERSIONS.summary,
  }
}

export const runsOf = (db: Database, game: string): Collection<EntryRun> =>
  db.entries.where('[game+seq]').between([game, 0], [game, Infinity])

/** Call inside a transaction. */
export async function entriesOf(db: Database, game: string): Promise<Entry[]> {
  const runs = await runsOf(db, game).toArray()
  return runs.flatMap(({ entries }) => entries)
}

/** Stores a whole game in place of any with its id. Call inside a transaction. */
export async function putGame(db: Database, row: GameRow, entries: Entry[]): Promise<void> {
  await runsOf(db, row.id).delete()
  await db.drafts.delete(row.id)
  await db.games.put(row)
  if (entries.length > 0) await db.entries.add({ game: row.id, seq: 0, entries })
}

/** Throws unless the stored game stands as this tab knows it, which undoes whatever was written meanwhile. */
async function checkHead(db: Database, known: GameRow): Promise<void> {
  const row = await db.games.get(known.id)
  if (row && row.format > FORMAT) throw new StorageFailure('outdated')
  if (!row || !isSameHead(row, known)) throw new StorageFailure('conflict')
}

const draftRow = (row: GameRow, draft: Draft): DraftRow => ({
  ...draft,
  ...cacheFor(row, CACHE_VERSIONS.draft),
})

/**
 * Stores the last entry of `log`, with the draft that follows it. Storing the same entry again does
 * nothing, so a write whose outcome is unknown can be repeated.
 */
export async function appendEntry(db: Database, game: GameRow, log: Log, draft: Draft): Promise<GameRow> {
  const seq = log.entries.length - 1
  const entries = log.entries.slice(seq)
  const row = rowFor(game, log, Date.now())
  // The check and the writes go out together, so that a tap waits for the database only once.
  const work = (): Promise<unknown> =>
    Promise.all([
      checkHead(db, game),
      db.entries.add({ game: game.id, seq, entries }),
      db.games.put(row),
      db.drafts.put(draftRow(row, draft)),
      followSeats(db, log),
    ])
  try {
    await db.write(work, [db.games, db.entries, db.drafts, db.people])
  } catch (error) {
    const isConflict = error instanceof StorageFailure && error.code === 'conflict'
    const stored = isConflict ? await db.read(() => entriesOf(db, game.id)) : []
    if (stored[seq]?.id !== entries[0]?.id) throw error
  }
  return row
}

/** `game` is the row as this tab knows it. */
export async function saveDraft(db: Database, game: GameRow, draft: Draft): Promise<GameRow> {
  await db.write(
    () => Promise.all([checkHead(db, game), db.drafts.put(draftRow(game, draft))]),
    [db.games, db.drafts],
  )
  return game
}
