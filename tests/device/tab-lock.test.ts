import { expect, it } from 'vitest'
import { useTabInUse } from '@/device/tab-lock'
import { fakeWindow, fire, inScope, settle } from './support'

/** One Web Lock: a line of requests, of which the first holds it. */
function fakeLocks() {
  let line: { grant: () => void; reject: (error: Error) => void }[] = []
  const aborted = new DOMException('', 'AbortError')
  const request = (_: string, { steal, signal }: LockOptions, hold: () => unknown): Promise<void> =>
    new Promise((resolve, reject) => {
      const leave = (): void => {
        const held = line[0] === mine
        line = line.filter((other) => other !== mine)
        if (held) line[0]?.grant()
      }
      const mine = { reject, grant: () => void Promise.resolve().then(hold).then(leave).then(resolve) }
      signal?.addEventListener('abort', () => line[0] === mine || (leave(), reject(aborted)))
      if (steal) line.shift()?.reject(aborted)
      line = steal ? [mine, ...line] : [...line, mine]
      if (line[0] === mine) mine.grant()
    })
  return { request }
}

async function openTab(locks?: object) {
  const page = fakeWindow({ locks })
  const { adapter: inUse, stop } = inScope(() => useTabInUse('game', page.win))
  await settle()
  return { ...page, inUse, stop }
}

it('goes to the tab opened or touched last, and comes back when that one is hidden or closed', async () => {
  const locks = fakeLocks()
  const [one, two] = [await openTab(locks), await openTab(locks)]
  const inUse = (): Promise<boolean[]> => settle().then(() => [one.inUse.value, two.inUse.value])
  expect(await inUse()).toEqual([false, true])
  fire(one.win, 'pointerdown')
  expect(await inUse()).toEqual([true, false])
  await one.setVisible(false)
  expect(await inUse()).toEqual([false, true])
  await one.setVisible(true)
  expect(await inUse()).toEqual([true, false])
  one.stop()
  expect(await inUse()).toEqual([false, true])
})

it.each([
  ['missing', undefined],
  ['refused', { request: () => Promise.reject(new DOMException('', 'SecurityError')) }],
])('goes by visibility where locks are %s', async (_, locks) => {
  const tab = await openTab(locks)
  expect(tab.inUse.value).toBe(true)
  await tab.setVisible(false)
  expect(tab.inUse.value).toBe(false)
})
