import 'fake-indexeddb/auto'
import { beforeEach, describe, expect, it } from 'vitest'
import { effectScope } from 'vue'
import { db } from '@/db/database'
import { listGames } from '@/db/history'
import { mergePeople, renamePerson, setRemoved } from '@/db/merging'
import { listPeople } from '@/db/people'
import { loadGame } from '@/db/load'
import { PRESETS, type Entrant } from '@/domain'
import { useLineUp, type SetupKind } from '@/composables/line-up'
import { startRematch } from '@/composables/new-game'
import { useSeats } from '@/composables/seats'
import { useUndo } from '@/composables/undo'
import { restoredText } from '@/text/backup'
import { present } from '../support/moves'
import { backUp, freshDatabase, restore, storeGame } from '../support/stored-games'
import { failWrites, throwing } from '../support/write-faults'
import { newTab, tabOn } from '../support/tabs'

const listed = async (of = db) => (await listPeople(of)).map(({ name }) => name)
const idOf = async (name: string) => present((await listPeople(db)).find((person) => person.name === name)).id

beforeEach(() => Promise.all(db.tables.map((table) => table.clear())))

async function playersOf(id: string) {
  const game = await loadGame(db, id)
  return game.status === 'ready' ? game.log.game.players : []
}

/** Opens Setup in a new tab, as it was last left or with these seats. */
async function setup(kind: SetupKind, seats?: (string | Entrant)[]) {
  const { settings } = newTab()
  await settings.load()
  const form = present(effectScope().run(() => useLineUp(kind)))
  if (seats) form.seats.value = seats.map((who) => (typeof who === 'string' ? { name: who } : who))
  async function start() {
    const id = await form.start(0)
    await settings.change({})
    return id
  }
  return { form, start, names: () => form.entrants.value.map(({ name }) => name) }
}

const play = async (kind: SetupKind, seats?: (string | Entrant)[]) => (await setup(kind, seats)).start()

async function atTable(...names: string[]) {
  const id = await play('table', names)
  const tab = await tabOn(id)
  const seats = useSeats()
  await expect.poll(() => seats.directory).toBeDefined()
  return { ...tab, id, seats, history: useUndo() }
}

describe('the next game', () => {
  it.each([
    ['table', ['Ana', 'Ben'], 'Ana', ['Dana', 'Ben']],
    ['match', undefined, 'You', ['Dana', 'Pip']],
  ] as const)('at the %s follows a rename, and makes no second player', async (kind, seats, old, names) => {
    const first = await playersOf(await play(kind, seats && [...seats]))
    await renamePerson(db, await idOf(old), 'Dana')
    const next = await setup(kind)
    await expect.poll(next.names).toEqual(names)
    expect(await playersOf(await next.start())).toMatchObject([
      { name: 'Dana', person: first[0]?.person },
      {},
    ])
    expect(await listed()).not.toContain(old)
  })

  it('follows a rename of "You", though no line-up was stored', async () => {
    await play('match')
    await Promise.all([db.settings.clear(), renamePerson(db, await idOf('You'), 'Dana')])
    await expect.poll((await setup('match')).names).toEqual(['Dana', 'Pip'])
  })

  it('follows a rename and a merge in a rematch too', async () => {
    await play('table', ['Benny', 'Cy'])
    const { openGame } = await atTable('Ana', 'Ben')
    await renamePerson(db, await idOf('Ana'), 'Anna')
    await mergePeople(db, await idOf('Ben'), await idOf('Benny'))
    const players = await playersOf(await startRematch(present(openGame.row), present(openGame.log)))
    expect(players.map(({ name }) => name)).toEqual(['Benny', 'Anna'])
  })

  it('offers the regulars first, and nobody who was removed', async () => {
    for (const seats of [
      ['Zoe', 'Yan'],
      ['Zoe', 'Abe'],
      ['Zoe', 'Yan'],
      ['Bea', 'Typo'],
    ])
      await play('table', seats)
    await setRemoved(db, await idOf('Typo'), true)
    const last = await setup('table')
    await expect.poll(last.names).toEqual(['Bea', 'Player 2'])
    expect(last.form.remembered.value.map(({ name }) => name)).toEqual(['Zoe', 'Yan', 'Abe'])
  })

  it('makes any stored line-up fit', async () => {
    const table = {
      seats: [{ name: 'x'.repeat(300), cpu: 'easy' as const }],
      rules: { ...PRESETS.classic, target: 1e9 },
    }
    await newTab().settings.change({ table })
    const { form, start } = await setup('table')
    expect(form.rules.value).toEqual(PRESETS.classic)
    expect((await playersOf(await start())).map(({ name, cpu }) => [name.length, cpu])).toEqual([
      [40, undefined],
      [8, undefined],
    ])
  })
})

describe('a seat with a default name', () => {
  it('is a guest, even after an old "Player 1" was merged into someone', async () => {
    await db.people.bulkPut([
      { id: 'd', name: 'Dana' },
      { id: 'p', name: 'Player 1', mergedInto: 'd' },
    ])
    expect((await playersOf(await play('table'))).map(({ person }) => person)).toEqual([undefined, undefined])
    expect(await listed()).toEqual(['Dana'])
  })

  it('can be claimed for that game alone', async () => {
    const { seats, id } = await atTable('Ana', '')
    await seats.rename('p2', { name: 'Ben', someoneElse: false })
    expect((await playersOf(id))[1]).toMatchObject({ name: 'Ben', person: await idOf('Ben') })
    expect((await setup('table')).names()).toEqual(['Ana', 'Player 2'])
  })
})

describe('namesakes', () => {
  it('are told apart, and keep their own games in any seat order', async () => {
    const [first, second] = [await play('table', ['Sam', 'Sam']), await play('table', ['Sam 2', 'sam'])]
    const who = async (id: string) => (await playersOf(id)).map(({ name, person }) => `${name} ${person}`)
    expect(await who(second)).toEqual((await who(first)).reverse())
    expect(await listed()).toEqual(['Sam', 'Sam 2'])
  })

  it('from a backup get a number, and are offered for merging once', async () => {
    const [here, there] = [freshDatabase(), freshDatabase()]
    await here.people.put({ id: 'other', name: 'Sam' })
    await storeGame(there, 'g', [1000], { names: ['Sam', 'Ben'] })
    const file = await backUp(there)
    expect((await restore(here, file)).namesakes).toEqual([
      { arrived: { id: 'sam', name: 'Sam 2' }, here: { id: 'other', name: 'Sam' } },
    ])
    const [game] = (await listGames(here, { mode: 'all', person: '' }, 1)).games
    expect(game?.summary?.players.map(({ name }) => name)).toEqual(['Sam 2', 'Ben'])
    await setRemoved(here, 'ben', true)
    expect([(await restore(here, file)).namesakes, await listed(here)]).toEqual([[], ['Sam', 'Sam 2']])
    expect((await restore(here, file)).otherNames).toEqual([])
  })
})

it('keeps the name on this device through a restore, and says what the backup has', async () => {
  const here = freshDatabase()
  await storeGame(here, 'g', [1000], { names: ['Sam', 'Ben'] })
  const file = await backUp(here)
  await renamePerson(here, 'sam', 'Samira')
  expect(restoredText(await restore(here, file))).toContain(
    'Samira is Sam in the backup. The name on this device stays.',
  )
  expect(await listed(here)).toEqual(['Ben', 'Samira'])
})

describe('at the table', () => {
  it('a new name is the same person, until it is undone', async () => {
    const { seats, history } = await atTable('Ana', 'Ben')
    await seats.rename('p1', { name: 'Anna', someoneElse: false })
    expect(await listed()).toEqual(['Anna', 'Ben'])
    await history.undo()
    expect(await listed()).toEqual(['Ana', 'Ben'])
    await seats.rename('p1', { name: 'Zoe', someoneElse: true })
    expect(await listed()).toEqual(['Ana', 'Ben', 'Zoe'])
  })

  it.each([1, 2])('two who swap names, with %i typed, swap only this game', async (typed) => {
    const { seats, id, history } = await atTable('Ana', 'Ben')
    const [ana, ben] = [await idOf('Ana'), await idOf('Ben')]
    const who = async () => (await playersOf(id)).map(({ name, person }) => `${name} ${person}`)
    await Promise.all(
      ['Ben', 'Ana']
        .slice(0, typed)
        .map((name, at) => seats.rename(`p${at + 1}`, { name, someoneElse: false })),
    )
    expect([await who(), await listed(), await idOf('Ana')]).toEqual([
      [`Ben ${ben}`, `Ana ${ana}`],
      ['Ana', 'Ben'],
      ana,
    ])
    await history.undo()
    expect(await who()).toEqual([`Ana ${ana}`, `Ben ${ben}`])
  })

  it('undoing a rename leaves a later one alone', async () => {
    const { seats, history } = await atTable('Ana', 'Ben')
    await seats.rename('p1', { name: 'Anna', someoneElse: false })
    await renamePerson(db, await idOf('Anna'), 'Annie')
    await history.undo()
    await history.redo()
    expect(await listed()).toEqual(['Annie', 'Ben'])
  })

  it('a leaver who is added again comes back', async () => {
    const { seats, openGame, keeper, id } = await atTable('Ana', 'Ben', 'Cy')
    await Promise.all([keeper.addDice([1]), keeper.bank(), openGame.change({ type: 'leave', player: 'p1' })])
    await seats.join({ name: 'ana', score: 0 }, 3)
    expect((await playersOf(id)).map(({ name, total, status }) => `${name} ${total} ${status}`)).toEqual([
      'Ana 100 playing',
      'Ben 0 playing',
      'Cy 0 playing',
    ])
  })

  it('a join that fails is retried in its own game', async () => {
    const other = await play('table', ['Cy', 'Di'])
    const { seats, openGame, notices, id } = await atTable('Ana', 'Ben')
    const { heal } = failWrites(0, throwing('QuotaExceededError'))
    await seats.join({ name: 'Eve', score: 0 }, 2)
    heal()
    await openGame.open(other)
    notices.failure?.retry()
    await expect.poll(async () => (await playersOf(id)).length).toBe(3)
    expect([(await playersOf(other)).length, await listed()]).toEqual([2, ['Ana', 'Ben', 'Cy', 'Di', 'Eve']])
  })
})
