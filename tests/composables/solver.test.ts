import 'fake-indexeddb/auto'
import { expect, it, vi } from 'vitest'
import { nextTick, shallowRef } from 'vue'
import { useReview } from '@/composables/review'
import { useSolution } from '@/composables/solver'
import { PRESETS } from '@/domain'
import { solve } from '@/domain/strategy'
import { logOf, turns } from '../support/logs'

const SOLVED = solve({ ...PRESETS.classic, target: 500 })
const ESTIMATE = { ...SOLVED, exact: false }

const solveInWorker = vi.hoisted(() => vi.fn())
vi.mock('@/workers/solver', () => ({ solveInWorker }))

it('keeps the estimate while it solves again, but not for other rules', async () => {
  const never = new Promise(() => undefined)
  solveInWorker.mockReturnValue(never).mockImplementationOnce((_rules, _signal, _progress, estimated) => {
    estimated(ESTIMATE)
    return never
  })
  const target = shallowRef(500)
  const solver = useSolution(() => ({ ...PRESETS.classic, target: target.value }))
  await expect.poll(() => solver.solution.value).toBe(ESTIMATE)
  solver.cancel()
  solver.restart()
  await nextTick()
  expect(solver.state.value).toBe('solving')
  expect(solver.solution.value).toBe(ESTIMATE)
  target.value = 2000
  await nextTick()
  expect(solver.solution.value).toBeNull()
  solver.cancel()
})

it('tells of solving only once the cache has turned out to lack the rules', async () => {
  solveInWorker.mockReturnValue(new Promise(() => undefined))
  const solver = useSolution(() => ({ ...PRESETS.classic, target: 750 }))
  expect([solver.state.value, solver.shownState.value]).toEqual(['solving', 'idle'])
  await expect.poll(() => solver.shownState.value).toBe('solving')
  solver.cancel()
  expect(solver.shownState.value).toBe('cancelled')
})

it("knows that a review is the estimate's until the better solution has judged the game", async () => {
  const log = turns(logOf(), 300)
  const solution = shallowRef(ESTIMATE)
  const { review, isStale } = useReview(
    () => log,
    () => solution.value,
  )
  await expect.poll(() => review.value).toBeDefined()
  const first = review.value
  expect(isStale.value).toBe(false)
  solution.value = SOLVED
  await nextTick()
  expect(review.value).toBe(first)
  expect(isStale.value).toBe(true)
  await expect.poll(() => isStale.value).toBe(false)
  expect(review.value).not.toBe(first)
})
