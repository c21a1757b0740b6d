import 'fake-indexeddb/auto'
import { Dexie, type TableSchema } from 'dexie'
import { expect, it } from 'vitest'
import { Database } from '@/db/database'
import { loadGame } from '@/db/load'
import { FORMAT } from '@/db/rows'
import { contentsOf, freshDatabase, storeGame, totalsIn } from '../support/stored-games'

/** Upgrades as the next version would, with some tables added or, if null, dropped. */
async function upgrade({ name, tables }: Database, changes: Record<string, string | null>): Promise<void> {
  const newer = new Dexie(name)
  const keysOf = ({ primKey, indexes }: TableSchema): string =>
    [primKey, ...indexes].map(({ src }) => src).join()
  newer.version(FORMAT).stores(Object.fromEntries(tables.map(({ name, schema }) => [name, keysOf(schema)])))
  newer.version(FORMAT + 1).stores(changes)
  await newer.open()
  newer.close()
}

it.each(['was open during', 'opens after'])('reads but never writes when it %s an upgrade', async (when) => {
  const first = freshDatabase()
  await storeGame(first, 'game', [300])
  const before = await contentsOf(first)
  await upgrade(first, { trophies: 'id' })
  const old = when === 'opens after' ? new Database(first.name) : first

  await expect(storeGame(old, 'game', [300, 50])).rejects.toMatchObject({ code: 'outdated' })
  expect([await totalsIn(old, 'game'), await contentsOf(old)]).toEqual([[300, 0], before])
})

it('does not put back a table that a newer version has dropped', async () => {
  const old = freshDatabase()
  await storeGame(old, 'game', [300])
  await upgrade(old, { tallies: null })

  await expect(storeGame(old, 'game', [50])).rejects.toMatchObject({ code: 'outdated' })
  const found = (await new Dexie(old.name).open()).backendDB()
  expect([found.version, found.objectStoreNames.contains('tallies')]).toEqual([(FORMAT + 1) * 10, false])
})

it('reconnects for everything that was under way when the connection was lost', async () => {
  const db = freshDatabase()
  await storeGame(db, 'game', [300])
  db.backendDB().close()
  const reads = await Promise.all([1, 2, 3].map(() => totalsIn(db, 'game')))
  expect(reads).toEqual(Array(3).fill([300, 0]))
})

it('works out again the summary of a game that it opens', async () => {
  const db = freshDatabase()
  await storeGame(db, 'game', [300])
  const row = await db.games.get('game')
  await db.games.update('game', { summary: undefined })
  expect(await loadGame(db, 'game')).toMatchObject({ status: 'ready', row })
})
