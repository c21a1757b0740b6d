import 'fake-indexeddb/auto'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { effectScope, shallowRef, type EffectScope } from 'vue'
import { usePuzzle } from '@/composables/training/puzzle'
import { usePuzzles, type Puzzles } from '@/composables/training/puzzles'
import { db } from '@/db/database'
import { deleteGame, putBack } from '@/db/deleted'
import { putGame, rowFor } from '@/db/games'
import { mergePeople, setRemoved } from '@/db/merging'
import type { GameHeader } from '@/db/rows'
import { addAttempt, gamesOf, trainingGames } from '@/db/training/games'
import { newLog, PRESETS, type Entrant, type FullSetup, type Log } from '@/domain'
import { solve } from '@/domain/strategy'
import { act, amend, turns } from '../support/logs'
import { BANK, keep, present, roll } from '../support/moves'
import { backUp, careersIn, freshDatabase, restore } from '../support/stored-games'
import { newTab } from '../support/tabs'

const RULES = { ...PRESETS.classic, target: 1000, ending: 'immediate' } as const
const SOLVED = solve(RULES)
const [ANA, BEN] = [
  { name: 'Ana', person: 'ana' },
  { name: 'Ben', person: 'ben' },
]

const solveInWorker = vi.hoisted(() => vi.fn())
vi.mock('@/workers/solver', () => ({ solveInWorker }))

let scope: EffectScope
beforeEach(async () => {
  await Promise.all(db.tables.map((table) => table.clear()))
  await db.people.bulkPut([ANA, BEN].map(({ name, person }) => ({ id: person, name })))
  solveInWorker.mockReset().mockResolvedValue(SOLVED)
  scope = effectScope()
  newTab()
})
afterEach(() => scope.stop())

/** The first player banks 50 with five dice to roll. */
const blunder = (log: Log): Log => act(log, roll('522346'), keep('5'), BANK)
const lost = (log: Log): Log => turns(blunder(log), 1000)

async function store(
  id: string,
  players: Entrant[],
  play = lost,
  more: Partial<GameHeader> = {},
): Promise<void> {
  const setup: FullSetup = more.setup ?? { rules: RULES, players, dice: 'real', solo: false }
  const header: GameHeader = { id, kind: 'table', setup, series: id, startedAt: 1000, ...more }
  const log = play(newLog(setup))
  await db.write(() => putGame(db, rowFor(header, log, header.startedAt), log.entries))
}

const open = (asked: () => string = () => ''): Puzzles => present(scope.run(() => usePuzzles(asked)))

const expectWaiting = (puzzles: Puzzles, games: string[]): Promise<void> =>
  expect
    .poll(() => puzzles.isRead && puzzles.progress === null && puzzles.waiting.map(({ game }) => game))
    .toEqual(games)

async function answer(source: { game: string; move: string } | undefined, right: boolean): Promise<void> {
  const { opened } = present(scope.run(() => usePuzzle(present(source))))
  await expect.poll(() => opened.value).toBeTypeOf('object')
  if (typeof opened.value === 'object') await opened.value.record(right)
}

it('gives each person on a shared phone their own mistakes, through a merge and a removal', async () => {
  await store('one', [ANA, BEN])
  await store('two', [BEN, { name: 'Player 2' }], lost, { startedAt: 2000 })
  const asked = shallowRef('')
  const puzzles = open(() => asked.value)
  await expectWaiting(puzzles, ['two'])
  expect(puzzles.owners.map(({ name }) => name)).toEqual(['Ben', 'Ana', 'Guests'])
  asked.value = 'ana'
  await expectWaiting(puzzles, ['one'])
  await mergePeople(db, 'ana', 'ben')
  await expectWaiting(puzzles, ['two', 'one'])
  await setRemoved(db, 'ben', true)
  await expectWaiting(puzzles, [])
})

it('takes the puzzles along with a corrected or deleted game', async () => {
  await store('one', [ANA, BEN])
  const puzzles = open()
  await expectWaiting(puzzles, ['one'])
  const source = present(puzzles.waiting[0])
  const key = await deleteGame(db, 'one')
  await expectWaiting(puzzles, [])
  await putBack(db, present(key))
  await expectWaiting(puzzles, ['one'])
  await store('one', [ANA, BEN], (log) => amend(lost(log), 0, 300))
  await expectWaiting(puzzles, [])
  const { opened } = present(scope.run(() => usePuzzle(source)))
  await expect.poll(() => opened.value).toBe('gone')
})

it('keeps a missed puzzle until it is right, on any device, and out of the statistics', async () => {
  await store('one', [ANA, BEN])
  const careers = await careersIn(db)
  const puzzles = open()
  await expectWaiting(puzzles, ['one'])
  const source = present(puzzles.waiting[0])
  await answer(source, false)
  await expect.poll(() => puzzles.due).toBeUndefined()
  await expectWaiting(puzzles, ['one'])

  const other = freshDatabase()
  await restore(other, await backUp(db))
  await addAttempt(other, { id: 'there', updatedAt: 1, puzzle: source.id, game: 'one', right: true })
  const file = await backUp(other)
  await restore(db, file)
  await restore(db, file)
  await expectWaiting(puzzles, [])
  expect([puzzles.putRight, await db.attempts.count()]).toEqual([1, 2])
  expect(await careersIn(db)).toEqual(careers)
})

it('gives a finished daily to whoever played the computer last, and leaves practice out', async () => {
  const alone: FullSetup = {
    rules: { ...RULES, rounds: 2 },
    players: [{ name: 'You' }],
    dice: 'digital',
    solo: false,
  }
  const match: FullSetup = { ...alone, rules: RULES, players: [BEN, { name: 'Pip', cpu: 'easy' }] }
  const whole = (log: Log): Log => act(blunder(log), roll('223346'))
  await store('daily-2026-01-01', [], whole, { kind: 'daily', setup: alone })
  await store('daily-2026-01-02', [], blunder, { kind: 'daily', setup: alone })
  await store('practice', [], whole, { kind: 'practice', setup: { ...alone, solo: true } })
  const puzzles = open()
  await expectWaiting(puzzles, ['daily-2026-01-01'])
  expect(solveInWorker).not.toHaveBeenCalled()
  await store('match', [], blunder, { kind: 'match', setup: match, startedAt: 2000 })
  await expectWaiting(puzzles, ['match', 'daily-2026-01-01'])
  expect(puzzles.owners.map(({ name }) => name)).toEqual(['Ben'])
})

it('judges again what an estimate judged, once the exact solution is there, and then no more', async () => {
  await store('one', [ANA, BEN])
  const cached = async () => (await db.decisions.get('one'))?.seats.map(({ estimated }) => estimated)
  async function visit(): Promise<void> {
    scope.stop()
    scope = effectScope()
    await db.solutions.clear()
    await expectWaiting(open(), ['one'])
  }
  solveInWorker.mockResolvedValue({ ...SOLVED, exact: false })
  await visit()
  await expect.poll(cached).toEqual([true])
  solveInWorker.mockResolvedValue(SOLVED)
  await visit()
  await expect.poll(cached).toEqual([false])
  solveInWorker.mockClear()
  await visit()
  expect(solveInWorker).not.toHaveBeenCalled()
})

it('judges an open puzzle again when the exact solution comes, and keeps one answer to it', async () => {
  await store('one', [ANA, BEN])
  let finish = (): void => undefined
  solveInWorker.mockImplementation((_rules, _signal, _progress, estimated) => {
    estimated({ ...SOLVED, exact: false })
    return new Promise((resolve) => (finish = () => resolve(SOLVED)))
  })
  const { opened } = present(scope.run(() => usePuzzle({ game: 'one', move: 'e0:1' })))
  for (const [basis, provisional] of [
    ['estimate', true],
    ['exact', false],
  ] as const) {
    await expect.poll(() => opened.value).toMatchObject({ puzzle: { basis }, provisional })
    if (typeof opened.value === 'object') await opened.value.record(provisional)
    finish()
  }
  expect(await db.attempts.toArray()).toMatchObject([{ right: false }])
})

it('finds positions under rules that the player chose, and not those of the ladder', async () => {
  const setup: FullSetup = {
    rules: { ...RULES, target: 2000 },
    players: [ANA, { name: 'Pip', cpu: 'easy' }],
    dice: 'digital',
    solo: false,
  }
  await store('one', [ANA, BEN])
  await store('rung', [], (log) => log, { kind: 'match', setup, ladder: 'momo', startedAt: 2000 })
  const puzzles = open(() => 'ana')
  await expectWaiting(puzzles, ['one'])
  expect(puzzles.rules).toEqual(RULES)
})

it('says so where the solver cannot run, and stores no judgement', async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => undefined)
  solveInWorker.mockRejectedValue(new Error('Out of memory'))
  await store('one', [ANA, BEN])
  const puzzles = open()
  await expect.poll(() => puzzles.failed).toBe(true)
  expect(await db.decisions.count()).toBe(0)
})

it('looks at the last thirty games, and at an older one whose puzzle was missed', async () => {
  for (let at = 0; at < 32; at++) await store(`g${at}`, [ANA, BEN], lost, { startedAt: at })
  const oldest = async () =>
    gamesOf('ana', await trainingGames(db))
      .map(({ id }) => id)
      .slice(29)
  expect(await oldest()).toEqual(['g2'])
  await addAttempt(db, { id: 'a', updatedAt: 1, puzzle: 'g0/e0:1', game: 'g0', right: false })
  expect(await oldest()).toEqual(['g2', 'g0'])
})
