import type { Collection } from 'dexie'
import { summaryOf, type Draft, type Entry, type Log } from '@/domain'
import type { Database } from './database'
import { StorageFailure } from './failure'
import { cacheFor, isSameGame, isSameHead } from './head'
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

/** The stored row, provided that it is still the game which this tab has open. */
async function writableRow(db: Database, game: GameRow): Promise<GameRow> {
  const row = await db.games.get(game.id)
  if (row && row.format > FORMAT) throw new StorageFailure('outdated')
  if (!row || !isSameGame(row, game)) throw new StorageFailure('conflict')
  return row
}

const draftRow = (row: GameRow, draft: Draft): DraftRow => ({
  ...draft,
  ...cacheFor(row, CACHE_VERSIONS.draft),
})

/**
 * Stores the last entry of `log`, with the draft that follows it. Storing the same entry again does
 * nothing, so a write whose outcome is unknown can be repeated.
 */
export function appendEntry(db: Database, game: GameRow, log: Log, draft: Draft): Promise<GameRow> {
  const seq = log.entries.length - 1
  const entries = log.entries.slice(seq)
  return db.write(async () => {
    const stored = await writableRow(db, game)
    const row = rowFor(stored, log, Date.now())
    if (!isSameHead(stored, { ...game, length: seq, lastEntry: log.entries[seq - 1]?.id ?? '' })) {
      const taken = (await entriesOf(db, game.id))[seq]
      if (taken?.id !== entries[0]?.id) throw new StorageFailure('conflict')
      return row
    }
    await Promise.all([
      db.entries.add({ game: game.id, seq, entries }),
      db.games.put(row),
      db.drafts.put(draftRow(row, draft)),
      followSeats(db, log),
    ])
    return row
  })
}

/** `game` is the row as this tab knows it. */
export function saveDraft(db: Database, game: GameRow, draft: Draft): Promise<GameRow> {
  return db.write(async () => {
    // Both at once saves a round trip on the commonest tap. A conflict undoes the write.
    const [row] = await Promise.all([writableRow(db, game), db.drafts.put(draftRow(game, draft))])
    if (!isSameHead(row, game)) throw new StorageFailure('conflict')
    return row
  })
}
