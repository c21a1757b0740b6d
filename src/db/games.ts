import type { Collection } from 'dexie'
import { summaryOf, type Draft, type Entry, type Log } from '@/domain'
import type { Database } from './database'
import { StorageFailure } from './failure'
import { FORMAT, isApart, type EntryRun, type GameHeader, type GameRow, type Shelf } from './rows'

function shelfFor(header: GameHeader, { game }: Log): Shelf {
  if (isApart(header)) return 'apart'
  return game.current === null ? 'finished' : 'open'
}

/** The row for a game whose log has come to this. */
export function rowFor<T extends GameHeader>(header: T, log: Log, updatedAt: number): T & GameRow {
  const shelf = shelfFor(header, log)
  return { ...header, format: FORMAT, updatedAt, length: log.entries.length, shelf, summary: summaryOf(log) }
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
async function writableRow(db: Database, { id, startedAt }: GameHeader): Promise<GameRow> {
  const row = await db.games.get(id)
  if (row && row.format > FORMAT) throw new StorageFailure('outdated')
  if (row?.startedAt !== startedAt) throw new StorageFailure('conflict')
  return row
}

/**
 * Stores the last entry of `log`, with the draft that follows it. Storing the same entry again does
 * nothing, so a write whose outcome is unknown can be repeated.
 */
export function appendEntry(db: Database, game: GameHeader, log: Log, draft: Draft): Promise<GameRow> {
  const seq = log.entries.length - 1
  const entries = log.entries.slice(seq)
  return db.write(async () => {
    const stored = await writableRow(db, game)
    const row = rowFor(stored, log, Date.now())
    if (stored.length !== seq) {
      const taken = (await entriesOf(db, game.id))[seq]
      if (taken?.id !== entries[0]?.id) throw new StorageFailure('conflict')
      return row
    }
    await Promise.all([
      db.entries.add({ game: game.id, seq, entries }),
      db.games.put(row),
      db.drafts.put({ ...draft, game: game.id, head: row.length }),
    ])
    return row
  })
}

export function saveDraft(db: Database, game: GameHeader, head: number, draft: Draft): Promise<GameRow> {
  return db.write(async () => {
    // Both at once saves a round trip on the commonest tap. A conflict undoes the write.
    const [row] = await Promise.all([writableRow(db, game), db.drafts.put({ ...draft, game: game.id, head })])
    if (row.length !== head) throw new StorageFailure('conflict')
    return row
  })
}

/** The most recently played games on a shelf. */
export function gamesOn(db: Database, shelf: Shelf, limit: number): Promise<GameRow[]> {
  const range = (): Promise<GameRow[]> =>
    db.games
      .where('[shelf+updatedAt]')
      .between([shelf, 0], [shelf, Infinity])
      .reverse()
      .limit(limit)
      .toArray()
  return db.read(range)
}

/** The finished games among a game and its rematches. */
export function finishedThatEvening(db: Database, evening: string): Promise<GameRow[]> {
  return db.read(() =>
    db.games
      .where({ evening })
      .filter(({ shelf }) => shelf === 'finished')
      .toArray(),
  )
}
