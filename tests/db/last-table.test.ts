import { expect, it } from 'vitest'
import { freshDatabase, storeGame } from '../support/stored-games'
import type { Database } from '@/db/database'
import { lastTable } from '@/db/last-table'
import { renamePerson } from '@/db/merging'
import { summaryOf } from '@/domain'
import { amend, change, join, logOf, turns } from '../support/logs'

const namesAt = async (db: Database): Promise<string[] | undefined> =>
  (await lastTable(db))?.summary.players.map(({ name }) => name)

it('is the game that ended last, under present names, and never practice', async () => {
  const db = freshDatabase()
  await storeGame(db, 'open', [50], { startedAt: 900 })
  expect(await lastTable(db)).toBeUndefined()
  await storeGame(db, 'old', [1000], { startedAt: 100 })
  await storeGame(db, 'new', [1000], { startedAt: 200, names: ['Cy', 'Di'] })
  await storeGame(db, 'practice', [1000], { startedAt: 300, kind: 'practice' })
  await renamePerson(db, 'di', 'Diana')
  expect(await namesAt(db)).toEqual(['Cy', 'Diana'])
})

it('stays the same when an older game is corrected', async () => {
  const db = freshDatabase()
  await storeGame(db, 'old', [1000], { startedAt: 100 })
  await storeGame(db, 'new', [1000], { startedAt: 200, names: ['Cy', 'Di'] })
  await db.games.update('old', { updatedAt: Date.now() + 1 })
  expect(await namesAt(db)).toEqual(['Cy', 'Di'])
})

it('is not offered while its rematch is being played', async () => {
  const db = freshDatabase()
  await storeGame(db, 'first', [1000])
  await storeGame(db, 'second', [], { series: 'first', startedAt: 2000 })
  expect(await lastTable(db)).toBeUndefined()
})

it('has its summary worked out again if that is of an older version', async () => {
  const db = freshDatabase()
  await storeGame(db, 'first', [1000])
  await db.games.toCollection().modify({ summaryVersion: 1 })
  expect(await namesAt(db)).toEqual(['Ana', 'Ben'])
})

it('has those who came, and not those who went, after a corrected end', async () => {
  const db = freshDatabase()
  const moved = change(turns(logOf(), 100, 200), join('J', 2), { type: 'leave', player: 'p2' })
  await storeGame(db, 'first', [1000])
  await db.games.update('first', { summary: summaryOf(amend(moved, 0, 10_000)) })
  expect(await namesAt(db)).toEqual(['A', 'J'])
})
