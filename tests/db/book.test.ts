import 'fake-indexeddb/auto'
import { describe, expect, it, vi } from 'vitest'
import { readBook } from '@/db/book/book'
import { replaceSeason } from '@/db/book/seasons'
import { Database } from '@/db/database'
import { deleteGame, putBack } from '@/db/deleted'
import { eraseEverything } from '@/db/erasing'
import { loadGame } from '@/db/load'
import { mergePeople, setRemoved } from '@/db/merging'
import type { PaperResult } from '@/db/paper/rows'
import { appendEntry } from '@/db/tap-writes'
import { EMPTY_DRAFT, type Log } from '@/domain'
import { amend, change, turns, undo } from '../support/logs'
import { present } from '../support/moves'
import {
  backUp,
  careersIn,
  contentsOf,
  freshDatabase,
  quietly,
  restore,
  storeGame,
} from '../support/stored-games'

/** The book in short, once it has been stored for the next time. */
async function bookOf(db: Database): Promise<string[]> {
  const { scores } = await readBook(db, quietly)
  // A replay stores the game's row again, which the next reading takes in.
  await expect.poll(() => readBook(db, quietly).then(() => db.changes.count())).toBe(0)
  expect((await readBook(db, quietly)).scores).toEqual(scores)
  return scores.map(
    ({ id, seats }) => `${id}: ${seats.map((seat) => `${seat.person} ${seat.total}`).join(', ')}`,
  )
}

async function tap(db: Database, id: string, next: (log: Log) => Log): Promise<void> {
  const game = await loadGame(db, id)
  if (game.status !== 'ready') throw new Error(game.status)
  await appendEntry(db, game.row, next(game.log), EMPTY_DRAFT)
}

const result = (id: string, totals: Record<string, number | null>, winner: string): PaperResult => ({
  id,
  updatedAt: 0,
  day: '2020-01-01',
  players: Object.entries(totals).map(([person, total]) => ({
    person,
    name: person,
    total,
    won: person === winner,
  })),
})

async function withOneGame(): Promise<Database> {
  const db = freshDatabase()
  await storeGame(db, 'g', [100, 1000])
  expect(await bookOf(db)).toEqual(['g: ben 1000, ana 100'])
  return db
}

describe('the record book', () => {
  it('holds finished real-dice games and paper results, and nothing else', async () => {
    const db = await withOneGame()
    await storeGame(db, 'open', [100])
    await storeGame(db, 'abandoned', [100, 50])
    await tap(db, 'abandoned', (log) => change(log, { type: 'end', counts: false }))
    await storeGame(db, 'match', [1000], { kind: 'match' })
    await storeGame(db, 'ladder', [1000], { ladder: 'any' })
    await storeGame(db, 'practice', [1000], { kind: 'practice' })
    await db.results.bulkAdd([result('r', { ana: 5, ben: 3 }, 'ana'), { id: 'bad' } as PaperResult])
    expect(await bookOf(db)).toEqual(['g: ben 1000, ana 100', 'r: ana 5, ben 3'])
  })

  it('reads no game or result that it knows, and notes no ordinary tap', async () => {
    const db = await withOneGame()
    await storeGame(db, 'open', [100])
    await bookOf(db)
    await tap(db, 'open', (log) => turns(log, 50))
    const reads = [db.games, db.results, db.tallies].map((table) => vi.spyOn(table, 'toArray'))
    expect([await db.changes.count(), (await readBook(db, quietly)).scores.length]).toEqual([0, 1])
    await tap(db, 'open', (log) => turns(log, 900))
    expect(await bookOf(db)).toHaveLength(2)
    for (const read of reads) expect(read).not.toHaveBeenCalled()
  })

  it('follows a correction, an undo and a new end, made in another tab', async () => {
    const db = await withOneGame()
    const other = new Database(db.name)
    await tap(other, 'g', (log) => amend(log, 0, 300))
    expect(await bookOf(db)).toEqual(['g: ben 1000, ana 300'])
    await tap(other, 'g', undo)
    await tap(other, 'g', undo)
    expect(await bookOf(other)).toEqual([])
    await tap(other, 'g', (log) => turns(log, 2000))
    expect(await bookOf(db)).toEqual(['g: ben 2000, ana 100'])
  })

  it('loses no change that comes between its reading and its storing', async () => {
    const db = await withOneGame()
    await db.results.add(result('r', { ana: 5, ben: 3 }, 'ana'))
    await readBook(db, quietly)
    await db.results.delete('r')
    await expect.poll(() => db.changes.count()).toBe(1)
    expect(await bookOf(db)).toEqual(['g: ben 1000, ana 100'])
  })

  it('follows deleting, putting back, merging, removing and another date', async () => {
    const db = await withOneGame()
    const key = await deleteGame(db, 'g')
    expect(await bookOf(db)).toEqual([])
    await putBack(db, present(key))
    await storeGame(db, 'h', [1000], { names: ['Cy', 'Di'], startedAt: 2000 })
    await mergePeople(db, 'cy', 'ana')
    await setRemoved(db, 'di', true)
    await db.remarks.put({ id: 'g', updatedAt: 0, day: '2020-01-01' })
    expect(await bookOf(db)).toEqual(['h: ana 1000, undefined 0', 'g: ben 1000, ana 100'])
  })

  it('follows a restore that lengthens a game, and counts one of two versions', async () => {
    const [here, there] = [await withOneGame(), await withOneGame()]
    await tap(there, 'g', (log) => amend(log, 0, 300))
    await restore(here, await backUp(there))
    expect(await bookOf(here)).toEqual(['g: ben 1000, ana 300'])
    await tap(here, 'g', (log) => amend(log, 0, 400))
    await tap(there, 'g', (log) => amend(log, 0, 500))
    await tap(there, 'g', (log) => amend(log, 0, 600))
    await restore(here, await backUp(there))
    expect(await bookOf(here)).toEqual(['g~2: ben 1000, ana 600'])
  })

  it('is erased with everything, also while it is being stored, and comes back with its seasons', async () => {
    const db = await withOneGame()
    const season = { id: 's', name: 'Spring', from: '2020-03-01', to: '2020-05-31' }
    await replaceSeason(db, 's', season)
    const file = await backUp(db)
    await db.book.clear()
    await readBook(db, quietly)
    await eraseEverything(db)
    await new Promise((done) => setTimeout(done))
    expect([(await contentsOf(db)).flat(), await db.changes.count()]).toEqual([[], 0])
    await restore(db, file)
    expect(await bookOf(db)).toEqual(['g: ben 1000, ana 100'])
    await replaceSeason(db, 's', { ...season, name: 'Easter' })
    await restore(db, file)
    expect((await readBook(db, quietly)).seasons).toMatchObject([{ name: 'Easter' }])
  })

  it.each([{ packed: '[1' }, { packed: '[[],[7]]' }, { version: 'old', packed: '[[],[]]' }])(
    'is worked out again from a cache with %o',
    async (spoilt) => {
      const db = await withOneGame()
      await db.book.update('book', spoilt)
      expect(await bookOf(db)).toEqual(['g: ben 1000, ana 100'])
    },
  )
})

it('a paper result counts in games, wins and head to head, and in no figure for turns', async () => {
  const db = await withOneGame()
  await db.results.bulkAdd([
    result('totals', { ana: 8200, ben: 3 }, 'ana'),
    result('winner', { ana: null, ben: null, cy: null }, 'cy'),
  ])
  const ana = (await careersIn(db)).get('ana')
  expect(ana).toMatchObject({ games: 3, wins: 1, turns: 1, banked: 100, bestTurn: 100 })
  expect(Object.fromEntries(ana?.againstPeople ?? [])).toEqual({
    ben: { ahead: 1, level: 0, behind: 1 },
    cy: { ahead: 0, level: 0, behind: 1 },
  })
})
