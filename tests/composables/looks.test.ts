import 'fake-indexeddb/auto'
import { beforeEach, describe, expect, it, onTestFinished } from 'vitest'
import { effectScope, nextTick, shallowRef } from 'vue'
import { useLastingLooks, useLooks, useSetupLooks } from '@/composables/looks'
import { db, type Database } from '@/db/database'
import { eraseEverything } from '@/db/erasing'
import { changeLooks, dressEveryone, loadWardrobe } from '@/db/looks'
import { mergePeople, renamePerson, unmerge } from '@/db/merging'
import { newLog, PRESETS, rematchOf, type Entrant } from '@/domain'
import { COLOURS, swapped, TOKENS, type Look, type WornLooks } from '@/domain/people'
import { useWardrobe } from '@/stores/wardrobe'
import { person } from '../support/history-sample'
import { change, turns } from '../support/logs'
import { backUp, freshDatabase, restore, storeGame } from '../support/stored-games'
import { newTab } from '../support/tabs'

const [RED, BLUE, PINK] = [
  { colour: 'red', token: 'heart' },
  { colour: 'blue', token: 'moon' },
  { colour: 'pink', token: 'cat' },
] as const
const [ANA, BEN, CY] = [person('Ana'), person('Ben'), person('Cy')]

beforeEach(() => Promise.all(db.tables.map((table) => table.clear())))

async function know(worn: WornLooks, of: Database = db): Promise<void> {
  await of.people.bulkPut(['Ana', 'Ben', 'Cy'].map((name) => ({ id: name.toLowerCase(), name })))
  await changeLooks(of, () => worn)
}

const stored = async (of: Database = db) => (await loadWardrobe(of)).worn

async function inTab<T>(use: () => T): Promise<T> {
  await newTab().settings.load()
  const scope = effectScope()
  onTestFinished(() => scope.stop())
  const store = useWardrobe()
  const used = scope.run(use) as T
  await expect.poll(() => store.isRead).toBe(true)
  return used
}

async function playing(players: Entrant[]) {
  const log = shallowRef(newLog({ rules: PRESETS.classic, players, dice: 'real', solo: false }))
  const looks = await inTab(() => {
    useLastingLooks(() => log.value.game)
    return useLooks(() => log.value.game.players)
  })
  async function byName(): Promise<Record<string, Look | undefined>> {
    await nextTick()
    return Object.fromEntries(log.value.game.players.map(({ name }, seat) => [name, looks.value[seat]]))
  }
  return { log, looks, byName }
}

async function settingUp(first: Entrant[]) {
  const seats = shallowRef(first)
  const { table, keep } = await inTab(() => useSetupLooks(() => seats.value))
  await expect.poll(() => table.value.looks).not.toEqual([])
  function seat(...now: Entrant[]): Look[] {
    seats.value = now
    return table.value.looks
  }
  return { table, keep, seat }
}

const areAllDifferent = (looks: Look[]): boolean =>
  new Set(looks.flatMap(({ colour, token }) => [colour, token])).size === 2 * looks.length

describe('people without a look', () => {
  it('are each given another, and the thirteenth shares with whoever plays least', async () => {
    await storeGame(db, 'one', [], { names: ['Zoe', 'Yan'] })
    await db.people.bulkPut([...'ABCDEFGHIJK'].map((name) => ({ id: name, name })))
    await dressEveryone(db)
    const { 'person:K': last, ...twelve } = await stored()
    expect(Object.values(twelve).map(({ colour }) => colour)).toEqual(COLOURS)
    expect(Object.values(twelve).map(({ token }) => token)).toEqual(TOKENS)
    expect([twelve['person:zoe'], last]).toEqual([RED, twelve['person:J']])
  })

  it('include those whose stored look cannot be read', async () => {
    await know({})
    await db.settings.put({ key: 'looks', value: { 'person:ana': { colour: 'plaid' }, 'person:ben': RED } })
    await inTab(useWardrobe)
    await expect.poll(stored).toMatchObject({ 'person:ana': BLUE, 'person:ben': RED })
  })
})

describe('in a game', () => {
  it('a tap leaves the very same array', async () => {
    const { log, looks } = await playing([{ name: 'Player 1' }, { name: 'Pip', cpu: 'easy' }])
    const before = looks.value
    log.value = turns(log.value, 500)
    await nextTick()
    expect(looks.value).toBe(before)
  })

  it('a joiner gives way, and nothing changes with the seats, a leaver, the rematch or a reload', async () => {
    await know({ 'person:ana': { ...RED, chosen: true }, 'person:ben': BLUE, 'person:cy': RED })
    const { log, looks, byName } = await playing([CY, BEN, { name: 'Player 3' }])
    const before = await byName()
    log.value = change(log.value, { type: 'join', seat: 0, entrant: ANA })
    const { Cy, ...staying } = await byName()
    expect({ Cy, ...staying }).toMatchObject(before)
    expect(areAllDifferent(looks.value)).toBe(true)
    log.value = change(log.value, { type: 'reorder', order: ['p3', 'p1', 'p4', 'p2'] })
    log.value = change(log.value, { type: 'leave', player: 'p1' })
    expect(await byName()).toEqual({ Cy, ...staying })
    expect(await (await playing(rematchOf(log.value).players)).byName()).toEqual(staying)
    expect((await settingUp([ANA, BEN])).table.value.looks).toEqual([RED, BLUE])
  })

  it('someone who gave way at another table takes nothing from those at this one', async () => {
    await know({ 'person:ana': { ...BLUE, own: RED }, 'person:ben': BLUE, 'person:cy': PINK })
    const { byName } = await playing([ANA, BEN])
    expect(await byName()).toEqual({ Ana: RED, Ben: BLUE })
  })

  it('twelve differ, though a thirteenth has left', async () => {
    const { log, looks, byName } = await playing(COLOURS.map((_, at) => ({ name: `Player ${at + 1}` })))
    const before = await byName()
    log.value = change(log.value, { type: 'leave', player: 'p5' })
    log.value = change(log.value, { type: 'join', seat: 12, entrant: { name: 'Player 13' } })
    expect(await byName()).toMatchObject(before)
    expect(areAllDifferent(looks.value.toSpliced(4, 1))).toBe(true)
  })

  it('a guest who is given a name keeps the look', async () => {
    await changeLooks(db, () => ({ 'name:player 2': PINK }))
    const { log, byName } = await playing([{ name: 'Player 1' }, { name: 'Player 2' }])
    log.value = change(log.value, { type: 'rename', player: 'p2', name: 'Di', person: 'di' })
    await db.people.put({ id: 'di', name: 'Di' })
    await expect.poll(stored).toMatchObject({ 'person:di': PINK })
    expect((await byName()).Di).toEqual(PINK)
  })
})

describe('in Setup', () => {
  it('a look goes with its name when seats move, and stays as a name is typed', async () => {
    const { seat } = await settingUp([{ name: 'Player 1' }, { name: 'Player 2' }])
    const [di, ed] = seat({ name: 'Di' }, { name: 'Ed' })
    expect(seat({ name: 'Ed' }, { name: 'Di' })).toEqual([ed, di])
    expect(seat({ name: 'Eddy' }, { name: 'Di' })).toEqual([ed, di])
    expect(seat({ name: 'Di' })).toEqual([di])
  })

  it("someone new gets no regular's look, unless it was picked for their seat", async () => {
    await know({ 'person:ana': RED, 'person:ben': BLUE, 'name:player 1': RED })
    const { table, keep, seat } = await settingUp([{ name: 'Player 1' }])
    expect(areAllDifferent([RED, BLUE, ...seat({ name: 'Di' })])).toBe(true)
    await useWardrobe().choose({ ...table.value, looks: [BLUE] }, 0)
    await expect.poll(() => table.value.looks).toEqual([BLUE])
    expect(seat({ name: 'Dina' })).toEqual([BLUE])
    await keep()
    await db.people.put({ id: 'dina', name: 'Dina' })
    await expect.poll(stored).toMatchObject({ 'person:dina': BLUE })
  })
})

describe('a look', () => {
  it('that is taken is swapped, and another tab follows', async () => {
    await know({ 'person:ana': RED, 'person:ben': BLUE })
    const other = await inTab(() => useLooks(() => [BEN, ANA]))
    const looks = swapped([RED, BLUE], 0, { colour: 'blue', token: 'cat' })
    await (await inTab(useWardrobe)).choose({ seats: [ANA, BEN], looks }, 0)
    await expect
      .poll(() => other.value)
      .toEqual([
        { colour: 'red', token: 'moon' },
        { colour: 'blue', token: 'cat' },
      ])
  })

  it('that two people share is swapped with the first of them only', () => {
    expect(swapped([BLUE, RED, RED], 0, RED)).toEqual([RED, BLUE, RED])
  })

  it('survives a rename, follows a merge and its undoing, and is erased with everything', async () => {
    await know({ 'person:ana': PINK, 'person:ben': BLUE })
    const looks = await inTab(() => useLooks(() => [ANA]))
    await renamePerson(db, 'ana', 'Anna')
    const before = await mergePeople(db, 'ana', 'ben')
    await expect.poll(() => looks.value).toEqual([BLUE])
    await unmerge(db, before)
    await expect.poll(() => looks.value).toEqual([PINK])
    await eraseEverything(db)
    expect(await stored()).toEqual({})
  })

  it('comes back from a backup, where a chosen one beats a given one and otherwise this device wins', async () => {
    const [from, empty] = [freshDatabase(), freshDatabase()]
    const chosen = { ...PINK, chosen: true } as const
    const saved = {
      'person:ana': chosen,
      'person:ben': chosen,
      'person:cy': PINK,
      'person:di': RED,
      'cpu:pip': RED,
    }
    await know(saved, from)
    await know({ 'person:ana': { ...RED, chosen: true }, 'person:ben': BLUE, 'person:cy': BLUE })
    for (const into of [empty, db]) await restore(into, await backUp(from))
    expect(await stored(empty)).toEqual(saved)
    expect(await stored()).toEqual({
      'person:ana': { ...RED, chosen: true },
      'person:ben': chosen,
      'person:cy': BLUE,
      'cpu:pip': RED,
    })
  })
})

it('leaves a person their look when they take over a seat beside a CPU that has it', async () => {
  await know({ 'person:ana': BLUE, 'person:ben': RED, 'person:cy': PINK, 'cpu:pip': BLUE })
  const { log, byName } = await playing([{ name: 'You' }, { name: 'Pip', cpu: 'easy' }])
  expect((await byName()).Pip).toEqual(BLUE)
  log.value = change(log.value, { type: 'rename', player: 'p1', name: 'Ana', person: 'ana' })
  const looks = await byName()
  expect([looks.Ana, looks.Pip?.colour === 'blue']).toEqual([BLUE, false])
  await expect.poll(async () => (await stored())['cpu:pip']?.own).toEqual(BLUE)
  expect((await stored())['person:ana']).toEqual(BLUE)
})
