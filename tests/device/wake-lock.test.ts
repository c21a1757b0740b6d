import { expect, it, vi } from 'vitest'
import { ref } from 'vue'
import { useWakeLock } from '@/device/wake-lock'
import { fakeWindow, fire, inScope, settle } from './support'

function setUp() {
  const held = new Set<EventTarget>()
  const request = vi.fn(async () => {
    const sentinel = Object.assign(new EventTarget(), { release: async () => held.delete(sentinel) })
    held.add(sentinel)
    return sentinel
  })
  const page = fakeWindow({ wakeLock: { request } })
  const wanted = ref(false)
  return { held, request, wanted, ...page, ...inScope(() => useWakeLock(wanted, page.win)) }
}

it('holds one lock while it is wanted and the page is in sight', async () => {
  const { held, wanted, win, setVisible, adapter } = setUp()
  wanted.value = true
  fire(win.document, 'click')
  await settle()
  expect([held.size, adapter.active.value]).toEqual([1, true])
  await setVisible(false)
  expect(held.size).toBe(0)
  await setVisible(true)
  expect(held.size).toBe(1)
  wanted.value = false
  await settle()
  expect([held.size, adapter.active.value]).toEqual([0, false])
})

it('asks again on the tap after a refusal', async () => {
  const { request, wanted, win, adapter } = setUp()
  request.mockRejectedValueOnce(new Error('NotAllowedError'))
  wanted.value = true
  await settle()
  expect([adapter.active.value, adapter.refused.value]).toEqual([false, true])
  fire(win.document, 'click')
  await settle()
  expect([adapter.active.value, adapter.refused.value]).toEqual([true, false])
})

it('gives back a lock that is granted after its scope has ended', async () => {
  const { held, request, wanted, win, stop } = setUp()
  wanted.value = true
  fire(win.document, 'click')
  stop()
  await settle()
  expect(request).toHaveBeenCalledOnce()
  expect(held.size).toBe(0)
})

it('says when the browser has no wake lock', () => {
  expect(useWakeLock(ref(true), fakeWindow().win).supported).toBe(false)
})

it.each([
  ['iPhone; CPU iPhone OS 17_6 like Mac OS X', true, false],
  ['iPad; CPU OS 18_3_1 like Mac OS X', true, false],
  ['iPhone; CPU iPhone OS 18_4 like Mac OS X', true, true],
  ['iPhone; CPU iPhone OS 17_6 like Mac OS X', false, true],
])('knows whether the lock works on %s (installed: %s)', (userAgent, standalone, works) => {
  const { win } = fakeWindow({ userAgent, standalone, wakeLock: {} })
  expect(useWakeLock(ref(false), win).supported).toBe(works)
})
