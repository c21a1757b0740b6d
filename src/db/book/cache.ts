import type { Table } from 'dexie'
import { scoreOfGame, type Score } from '@/domain/book'
import type { OnProgress } from '../batches'
import type { Database } from '../database'
import { CACHE_VERSIONS, FORMAT } from '../rows'
import { paperScores, talliedGames } from '../statistics'
import type { BookRow, ChangeRow } from './changes'
import { pack, unpack } from './packing'

/** Raise the first number when a score, or the way it is packed, changes. */
const VERSION = [2, FORMAT, CACHE_VERSIONS.summary, CACHE_VERSIONS.tally].join('.')
/** Past this many rows, reading a whole table is quicker than asking for each. */
const MOST_BY_ID = 300

type Stale = Set<string> | 'all'

function staleIn(table: string, changes: ChangeRow[]): Stale {
  const own = changes.filter((change) => change.table === table)
  return own.some(({ ids }) => !ids) ? 'all' : new Set(own.flatMap(({ ids }) => ids ?? []))
}

async function rowsOf<Row>(
  table: Table<Row, string>,
  stale: Stale,
  idOf: (row: Row) => string,
): Promise<Row[]> {
  if (stale === 'all') return table.toArray()
  if (stale.size > MOST_BY_ID) return (await table.toArray()).filter((row) => stale.has(idOf(row)))
  return (await table.bulkGet([...stale])).flatMap((row) => row ?? [])
}

/** Stores nothing if another tab has stored the book, or erased everything, since `before` was read. */
function store(db: Database, row: BookRow, before: BookRow | undefined, erasures?: number): Promise<void> {
  return db.write(async () => {
    const stored = await db.book.get('book')
    if (stored?.upTo !== before?.upTo || (await db.erasures.get('count'))?.count !== erasures) return
    await db.book.put(row)
    await db.changes.where('seq').belowOrEqual(row.upTo).delete()
  }, [db.book, db.changes, db.erasures])
}

/**
 * Every finished real-dice game and paper result, as it was played. Only the rows that have been written
 * since the last time are read.
 */
export async function storedScores(db: Database, onProgress: OnProgress): Promise<Score[]> {
  const [cached, changes, erasures] = await db.read(() =>
    Promise.all([db.book.get('book'), db.changes.toArray(), db.erasures.get('count')]),
  )
  const known = cached?.version === VERSION ? unpack(cached.packed) : null
  if (known && changes.length === 0) return known

  const staleGames = known ? staleIn('games', changes) : 'all'
  const staleResults = known ? staleIn('results', changes) : 'all'
  const [rows, tallies, results] = await db.read(() =>
    Promise.all([
      rowsOf(db.games, staleGames, ({ id }) => id),
      rowsOf(db.tallies, staleGames, ({ game }) => game),
      rowsOf(db.results, staleResults, ({ id }) => id),
    ]),
  )
  const atTable = rows.filter(({ kind }) => kind === 'table')
  const games = (await talliedGames(db, atTable, tallies, onProgress)).flatMap(({ row, seats }) =>
    seats ? scoreOfGame(row.id, row.startedAt, row.summary, seats) : [],
  )
  const kept = (known ?? []).filter(({ id, isPaper }) => {
    const stale = isPaper ? staleResults : staleGames
    return stale !== 'all' && !stale.has(id)
  })
  const scores = [...kept, ...games, ...paperScores(results, 'table')]

  const upTo = changes.at(-1)?.seq ?? cached?.upTo ?? 0
  // A live query may not write, and a timer runs outside it. What is shown is right without the cache,
  // so a failure only makes the next visit as slow as this one.
  setTimeout(() => {
    const row: BookRow = { key: 'book', version: VERSION, upTo, packed: pack(scores) }
    store(db, row, cached, erasures?.count).catch(() => undefined)
  })
  return scores
}
