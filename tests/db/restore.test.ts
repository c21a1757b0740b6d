import { describe, expect, it } from 'vitest'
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
import { deleteGame } from '@/db/deleted'
import { eraseEverything } from '@/db/erasing'
import { listGames } from '@/db/history'
import { putHouseRules } from '@/db/house-rules'
import { mergePeople, renamePerson } from '@/db/merging'
import { listPeople } from '@/db/people'
import { loadSettings, saveSettings } from '@/db/settings'
import { PRESETS } from '@/domain'
import type { Short } from '../support/logs'

const NOTHING = {
  added: 0,
  extended: 0,
  diverged: 0,
  practice: 0,
  people: 0,
  merges: 0,
  houseRules: 0,
  settings: 0,
}

async function deviceWith(...played: Short[]): Promise<Database> {
  const db = freshDatabase()
  await storeGame(db, 'g', played)
  return db
}

async function restoreAgain(db: Database, file: string): Promise<void> {
  const before = await contentsOf(db)
  expect(await restore(db, file)).toMatchObject(NOTHING)
  expect(await contentsOf(db)).toEqual(before)
}

describe('restoring', () => {
  it('brings back everything that was erased, and then adds nothing', async () => {
    const db = await deviceWith(300, 1000)
    await putHouseRules(db, 'h', 'Ours', PRESETS.zilch)
    await saveSettings(db, { theme: 'dark' })
    const [file, careers] = [await backUp(db), await careersIn(db)]
    const contents = await contentsOf(db)
    await eraseEverything(db)
    expect((await contentsOf(db)).flat()).toEqual([])
    expect(await restore(db, file)).toMatchObject({
      ...NOTHING,
      added: 1,
      people: 2,
      houseRules: 1,
      settings: 1,
    })
    expect(await contentsOf(db)).toEqual(contents)
    expect(await careersIn(db)).toEqual(careers)
    await restoreAgain(db, file)
  })

  it('replaces a log that is the exact beginning of the one in the file, never the other way round', async () => {
    const [short, long] = [await deviceWith(300), await deviceWith(300, 1000)]
    await restoreAgain(long, await backUp(short))
    expect(await restore(short, await backUp(long))).toMatchObject({ ...NOTHING, extended: 1 })
    expect(await totalsIn(short, 'g')).toEqual([300, 1000])
  })

  it('keeps both of two logs that diverged, and counts the same one on both devices', async () => {
    const [phone, tablet] = [await deviceWith(300, 1000), await deviceWith(300, 50, 700)]
    const files = [await backUp(phone), await backUp(tablet)] as const
    expect(await restore(phone, files[1])).toMatchObject({ ...NOTHING, diverged: 1 })
    expect(await restore(tablet, files[0])).toMatchObject({ ...NOTHING, diverged: 1 })
    expect([await totalsIn(phone, 'g'), await totalsIn(phone, 'g~2')]).toEqual([
      [300, 1000],
      [1000, 50],
    ])
    expect((await careersIn(phone)).get('ana')).toMatchObject({ games: 1, wins: 1 })
    expect(await careersIn(tablet)).toEqual(await careersIn(phone))
    const { games } = await listGames(phone, { mode: 'all', person: '' }, 9)
    expect(games.filter(({ superseded }) => superseded).map(({ id }) => id)).toEqual(['g'])
    for (const file of [...files, await backUp(phone), await backUp(tablet)]) await restoreAgain(phone, file)
  })

  it('carries a second version forward, and counts it once the other is deleted', async () => {
    const db = await deviceWith(300, 50, 50, 1000)
    await restore(db, await backUp(await deviceWith(500)))
    expect(await restore(db, await backUp(await deviceWith(500, 50, 500)))).toMatchObject({ extended: 1 })
    expect((await careersIn(db)).get('ana')).toMatchObject({ games: 1, wins: 0 })
    await deleteGame(db, 'g')
    expect((await careersIn(db)).get('ana')).toMatchObject({ games: 1, wins: 1 })
  })

  it('brings a deleted game back', async () => {
    const db = await deviceWith(1000)
    const file = await backUp(db)
    await deleteGame(db, 'g')
    expect(await restore(db, file)).toMatchObject({ ...NOTHING, added: 1 })
    expect(await totalsIn(db, 'g')).toEqual([1000, 0])
  })

  it('keeps merges from both sides, even opposite ones, and the names on this device', async () => {
    const [here, there] = [freshDatabase(), freshDatabase()]
    for (const db of [here, there]) await storeGame(db, 'g', [], { names: ['Ana', 'Anna', 'Ben', 'Benny'] })
    await mergePeople(here, 'anna', 'ana')
    await renamePerson(here, 'ana', 'Ana B')
    await mergePeople(there, 'ana', 'anna')
    await mergePeople(there, 'benny', 'ben')
    const file = await backUp(there)
    expect(await restore(here, file)).toMatchObject({ ...NOTHING, merges: 1 })
    expect((await listPeople(here)).map(({ name }) => name)).toEqual(['Ana B', 'Ben'])
    await restoreAgain(here, file)
  })

  it('keeps the settings, house rules and practice table of this device', async () => {
    const [here, there] = [freshDatabase(), freshDatabase()]
    await putHouseRules(here, 'h', 'Ours', PRESETS.zilch)
    await putHouseRules(there, 'h', 'Ours', PRESETS.tavern)
    await saveSettings(here, { theme: 'light' })
    await saveSettings(there, { theme: 'dark', sound: true, lastBackupAt: 5 })
    await storeGame(here, 'practice', [50], { kind: 'practice' })
    await storeGame(there, 'practice', [100], { kind: 'practice' })
    const file = await backUp(there)
    expect(await restore(here, file)).toMatchObject({ ...NOTHING, houseRules: 1, settings: 1 })
    expect((await here.houseRules.toArray()).map(({ name, rules }) => [name, rules.target])).toEqual([
      ['Ours', 10_000],
      ['Ours (2)', 4000],
    ])
    expect(await loadSettings(here)).toMatchObject({ theme: 'light', sound: true, lastBackupAt: null })
    expect(await totalsIn(here, 'practice')).toEqual([50, 0])
    await restoreAgain(here, file)
  })

  it('changes nothing when its last write fails', async () => {
    const there = await deviceWith(300, 1000)
    await saveSettings(there, { sound: true })
    const here = await deviceWith(300)
    const before = await contentsOf(here)
    here.settings.hook('creating', () => {
      throw new DOMException('The disk is full', 'QuotaExceededError')
    })
    await expect(restore(here, await backUp(there))).rejects.toMatchObject({ code: 'full' })
    expect(await contentsOf(here)).toEqual(before)
  })
})

describe('a damaged game', () => {
  it('goes into the backup as it is, and does not hold up the others', async () => {
    const db = await deviceWith(1000)
    await storeGame(db, 'sound', [50, 1000])
    await damage(db, 'g')
    const file = await backUp(db)
    expect(JSON.parse(file).damaged).toMatchObject([{ id: 'g', entries: [{ actions: [{ type: 'bank' }] }] }])
    expect(await restore(freshDatabase(), file)).toMatchObject({ added: 1, damaged: 1 })
  })

  it('is mended by a backup when it has lost entries', async () => {
    const db = await deviceWith(300, 1000)
    const file = await backUp(db)
    await db.entries.clear()
    expect(await totalsIn(db, 'g')).toBe('damaged')
    await restore(db, file)
    expect(await totalsIn(db, 'g')).toEqual([300, 1000])
  })

  it('gets its sound version beside it otherwise', async () => {
    const db = await deviceWith(300, 1000)
    const file = await backUp(db)
    await damage(db, 'g')
    await restore(db, file)
    expect([await totalsIn(db, 'g'), await totalsIn(db, 'g~2')]).toEqual(['damaged', [300, 1000]])
    await restoreAgain(db, file)
  })
})
