// What a tap stores. People wait for these writes, so they use the requests of IndexedDB itself:
// Dexie's cost more than all that the domain does for a tap.

import { Dexie, RangeSet, type ObservabilitySet, type Table } from 'dexie'
import { EMPTY_DRAFT, isSameDraft, type Draft, type Log } from '@/domain'
import type { Database } from './database'
import { StorageFailure } from './failure'
import { entriesOf, rowFor } from './games'
import { cacheFor, isSameHead } from './head'
import { followSeats, seatEntryOf } from './people'
import { CACHE_VERSIONS, FORMAT, type DraftRow, type EntryRun, type GameRow } from './rows'

/** Why a write made for the `known` game cannot stand, given the one that is stored. */
function failureOf(stored: GameRow | undefined, known: GameRow): StorageFailure | null {
  if (stored && stored.format > FORMAT) return new StorageFailure('outdated')
  return stored && isSameHead(stored, known) ? null : new StorageFailure('conflict')
}

/** Tells the live queries of every tab that a tap was written, since Dexie has not seen it. */
export function reportTap(db: Database, { isEntry }: { isEntry: boolean }): void {
  const everyKey = new RangeSet(Dexie.minKey, Dexie.maxKey)
  const parts: ObservabilitySet = {}
  for (const { name, schema } of isEntry ? [db.games, db.entries, db.drafts] : [db.drafts])
    for (const index of ['', ...schema.indexes.map((index) => index.name)])
      parts[`idb://${db.name}/${name}/${index}`] = everyKey
  Dexie.on.storagemutated.fire(parts)
}

type Write = [table: Table, method: 'add' | 'put', row: object]

/** The check and the writes go out together, so that a tap waits for the database only once. */
function writeAtHead(db: Database, known: GameRow, writes: Write[]): Promise<void> {
  return db.writeDirectly(
    (transaction, giveUp) => {
      const head = transaction.objectStore(db.games.name).get(known.id)
      head.onsuccess = () => {
        const failure = failureOf(head.result as GameRow | undefined, known)
        if (failure) giveUp(failure)
      }
      for (const [{ name }, method, row] of writes) transaction.objectStore(name)[method](row)
    },
    [db.games, ...writes.map(([table]) => table)],
  )
}

/** The same for a join or a rename, which also changes the people. */
function writeWithPeople(
  db: Database,
  known: GameRow,
  writes: Write[],
  follow: () => Promise<void>,
): Promise<void> {
  return db.write(async () => {
    const failure = failureOf(await db.games.get(known.id), known)
    if (failure) throw failure
    await Promise.all([...writes.map(([table, method, row]) => table[method](row)), follow()])
  })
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
  const run: EntryRun = { game: game.id, seq, entries: log.entries.slice(seq) }
  const row = rowFor(game, log, Date.now())
  const seats = seatEntryOf(log)
  const writes: Write[] = [
    [db.entries, 'add', run],
    [db.games, 'put', row],
  ]
  // The stored draft belongs to a shorter log from now on, and so counts as empty.
  if (!isSameDraft(draft, EMPTY_DRAFT)) writes.push([db.drafts, 'put', draftRow(row, draft)])
  // Only a tap that ends a game, or changes one that had ended, is news to the record book.
  if (game.shelf === 'finished' || row.shelf === 'finished')
    writes.push([db.changes, 'add', { table: 'games', ids: [game.id] }])
  try {
    await (seats
      ? writeWithPeople(db, game, writes, () => followSeats(db, log, seats))
      : writeAtHead(db, game, writes))
  } catch (error) {
    const isConflict = error instanceof StorageFailure && error.code === 'conflict'
    const stored = isConflict ? await db.read(() => entriesOf(db, game.id)) : []
    if (stored[seq]?.id !== run.entries[0]?.id) throw error
  }
  return row
}

/** `game` is the row as this tab knows it. */
export async function saveDraft(db: Database, game: GameRow, draft: Draft): Promise<GameRow> {
  await writeAtHead(db, game, [[db.drafts, 'put', draftRow(game, draft)]])
  return game
}
