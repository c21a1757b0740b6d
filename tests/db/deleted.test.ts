import { expect, it } from 'vitest'
import {
  backUp,
  careersIn,
  contentsOf,
  damage,
  freshDatabase,
  restore,
  storeGame,
  totalsIn,
} from '../support/stored-games'
import type { Database } from '@/db/database'
import { deleteForGood, deleteGame, dropExpired, hasDeleted, listDeleted, putBack } from '@/db/deleted'
import { eraseEverything } from '@/db/erasing'
import { EMPTY_DRAFT } from '@/domain'

const DAY = 86_400_000

const deleted = async (db: Database, id: string, at = 0): Promise<number> =>
  Number(await deleteGame(db, id, at))

async function twoGames(): Promise<Database> {
  const db = freshDatabase()
  await storeGame(db, 'won', [1000])
  await storeGame(db, 'open', [50])
  return db
}

it('puts back the first of two deleted games as well as the second, exactly', async () => {
  const db = await twoGames()
  await db.drafts.put({ ...EMPTY_DRAFT, typed: '35', game: 'open', version: 1, head: 1 })
  const before = await contentsOf(db)
  const keys = [await deleted(db, 'open'), await deleted(db, 'won')]
  expect([await totalsIn(db, 'open'), await totalsIn(db, 'won')]).toEqual(['missing', 'missing'])
  for (const key of keys) expect(await putBack(db, key)).toBe(true)
  expect(await contentsOf(db)).toEqual(before)
})

it('keeps a deleted game out of the statistics and the backup', async () => {
  const db = await twoGames()
  await deleted(db, 'won')
  expect((await careersIn(db)).size).toBe(0)
  expect(await backUp(db)).not.toContain('"won"')
})

it('keeps a game for 30 days', async () => {
  const db = await twoGames()
  await deleted(db, 'won', 0)
  await deleted(db, 'open', 10 * DAY)
  const daysLeft = async (now: number): Promise<number[]> =>
    (await listDeleted(db, now)).map((game) => game.daysLeft)
  await dropExpired(db, 30 * DAY - 1)
  expect([await daysLeft(30 * DAY - 1), await daysLeft(30 * DAY)]).toEqual([[11, 1], [10]])
  expect([await hasDeleted(db, 40 * DAY - 1), await hasDeleted(db, 40 * DAY)]).toEqual([true, false])
  await dropExpired(db, 30 * DAY)
  expect(JSON.stringify(await contentsOf(db))).not.toContain('"won"')
})

it.each([deleteForGood, eraseEverything])('leaves nothing to put back after %o', async (remove) => {
  const db = await twoGames()
  const key = await deleted(db, 'won')
  await remove(db, key)
  expect(await putBack(db, key)).toBe(false)
  expect(JSON.stringify(await contentsOf(db))).not.toContain('"won"')
})

it.each([
  ['the same', [300, 50], { g: [300, 50] }],
  ['an earlier state', [300], { g: [300, 50] }],
  ['another version', [500], { g: [500, 0], 'g~2': [300, 50] }],
])('loses nothing when a restore has brought back %s', async (_what, played, expected) => {
  const [db, other] = [freshDatabase(), freshDatabase()]
  await storeGame(db, 'g', [300, 50])
  await storeGame(other, 'g', played)
  const key = await deleted(db, 'g')
  await restore(db, await backUp(other))
  await putBack(db, key)
  const ids = await db.games.toCollection().primaryKeys()
  expect(Object.fromEntries(await Promise.all(ids.map(async (id) => [id, await totalsIn(db, id)])))).toEqual(
    expected,
  )
})

it.each([
  ['all of it', [300, 50], 0],
  ['more of it', [300, 50, 100], 0],
  ['an earlier state', [300], 1],
  ['another version', [300, 100], 1],
])(
  'lists a game only while it holds something, when a restore has brought back %s',
  async (_what, played, listed) => {
    const [db, other] = [freshDatabase(), freshDatabase()]
    await storeGame(db, 'g', [300, 50])
    await storeGame(other, 'g', played)
    await deleted(db, 'g')
    await restore(db, await backUp(other))
    expect(await listDeleted(db, 0)).toHaveLength(listed)
    expect(await hasDeleted(db, 0)).toBe(listed > 0)
  },
)

it('puts a damaged game back beside its restored self', async () => {
  const db = await twoGames()
  const file = await backUp(db)
  await damage(db, 'won')
  const key = await deleted(db, 'won')
  await restore(db, file)
  await putBack(db, key)
  expect([await totalsIn(db, 'won'), await totalsIn(db, 'won~2')]).toEqual([[1000, 0], 'damaged'])
})
