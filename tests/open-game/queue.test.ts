import { expect, it } from 'vitest'
import { createQueue, type Task } from '@/open-game/queue'

function setUp() {
  const events: string[] = []
  const broken = new Set<string>()
  const queue = createQueue((error) => events.push(`${(error as Error).message} failed`))
  const task =
    (name: string): Task =>
    async () => {
      await new Promise((resolve) => setTimeout(resolve, name === 'slow' ? 10 : 0))
      if (broken.has(name)) throw new Error(name)
      events.push(name)
    }
  const add = (...names: string[]): Promise<unknown> =>
    Promise.all(names.map((name) => queue.add(task(name), name === 'bank' ? name : undefined)))
  return { events, broken, queue, add }
}

it('runs tasks one at a time, in order', async () => {
  const { events, add } = setUp()
  await add('slow', 'a', 'a', 'b')
  expect(events).toEqual(['slow', 'a', 'a', 'b'])
})

it('drops a keyed task only right behind its twin', async () => {
  const { events, add } = setUp()
  await add('bank', 'bank', 'a', 'bank')
  await add('bank')
  expect(events).toEqual(['bank', 'a', 'bank', 'bank'])
})

it('holds everything behind a failure until it is resumed', async () => {
  const { events, broken, queue, add } = setUp()
  broken.add('b')
  await add('a', 'b', 'c')
  await add('d')
  expect([queue.isStuck(), ...events]).toEqual([true, 'a', 'b failed'])
  broken.clear()
  await Promise.all([queue.resume(), queue.resume()])
  expect([queue.isStuck(), ...events]).toEqual([false, 'a', 'b failed', 'b', 'c', 'd'])
})

it('abandons only what is stuck', async () => {
  const { events, broken, queue, add } = setUp()
  broken.add('b')
  const running = add('a', 'b', 'c')
  queue.abandon()
  await running
  queue.abandon()
  await add('d')
  expect(events).toEqual(['a', 'b failed', 'd'])
})
