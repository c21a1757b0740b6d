import * as v from 'valibot'
import type { Log } from '@/domain'
import { talliesOf, TALLY_SCHEMA, type Tally } from '@/domain/stats'
import { batchesOf, type OnProgress } from './batches'
import type { Database } from './database'
import { entriesOf } from './games'
import { parseGame } from './load'
import { isApart, type GameKind, type GameRow, type TallyRow } from './rows'
import { withSummaries } from './summaries'
import { spareVersions } from './versions'

export interface Counted {
  games: { kind: GameKind; seats: Tally[] }[]
  /** How many finished games could not be read, and so are left out. */
  damaged: number
}

const SEATS = v.pipe(v.array(TALLY_SCHEMA), v.nonEmpty())

export function tallyRow(game: string, log: Log): TallyRow {
  return { game, head: log.entries.length, seats: talliesOf(log) }
}

/** Read from the index that every new entry moves, so a live query of it also hears of corrections. */
export function finishedIds(db: Database): Promise<string[]> {
  return db.read(() =>
    db.games.where('[shelf+updatedAt]').between(['finished', 0], ['finished', Infinity]).primaryKeys(),
  )
}

async function countAfresh(db: Database, rows: GameRow[]): Promise<TallyRow[]> {
  const logs = await db.read(() => Promise.all(rows.map(({ id }) => entriesOf(db, id))))
  const fresh = rows.flatMap((row, at) => {
    const game = parseGame(row, logs[at] ?? [])
    return game.status === 'ready' ? [tallyRow(row.id, game.log)] : []
  })
  // The figures are right without the cache, so a full disk only makes the next visit as slow as this one.
  await db.write(() => db.tallies.bulkPut(fresh)).catch(() => undefined)
  return fresh
}

/** The games that count in the statistics. Only those that changed since the last time are replayed. */
export async function countedGames(db: Database, onProgress: OnProgress): Promise<Counted> {
  const [all, cached, spare] = await db.read(() =>
    Promise.all([db.games.toArray(), db.tallies.toArray(), spareVersions(db)]),
  )
  const rows = (await withSummaries(db, all)).filter(
    (row) => row.shelf === 'finished' && !isApart(row) && !spare.has(row.id),
  )
  const tallies = new Map(
    cached.filter(({ seats }) => v.is(SEATS, seats)).map((tally) => [tally.game, tally]),
  )
  const seatsOf = ({ id, length }: GameRow): Tally[] | undefined => {
    const tally = tallies.get(id)
    return tally && tally.head === length ? tally.seats : undefined
  }
  const stale = rows.filter((row) => !seatsOf(row))
  for (const batch of batchesOf(stale, onProgress)) {
    for (const tally of await countAfresh(db, batch)) tallies.set(tally.game, tally)
  }
  const games = rows.flatMap((row) => {
    const seats = seatsOf(row)
    return seats ? [{ kind: row.kind, seats }] : []
  })
  return { games, damaged: rows.length - games.length }
}
