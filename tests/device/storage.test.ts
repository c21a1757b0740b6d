import { beforeEach, expect, it, vi } from 'vitest'
import { askForPersistence, isPersistent, requestPersistence } from '@/device/storage'
import { fakeWindow } from './support'

const refuse = () => Promise.reject(new Error('refused'))

beforeEach(() => {
  const kept = new Map<string, string>()
  vi.stubGlobal('localStorage', { getItem: kept.get.bind(kept), setItem: kept.set.bind(kept) })
})

it.each([
  [{ persisted: async () => false, persist: async () => true }, [false, true]],
  [{ persisted: async () => true, persist: refuse }, [true, false]],
  [undefined, [false, false]],
])("gives the browser's true answer (%#)", async (storage, answers) => {
  const { navigator } = fakeWindow({ storage }).win
  expect([await isPersistent(navigator), await requestPersistence(navigator)]).toEqual(answers)
})

it('asks unbidden only once, also after a reload, and again whenever the user says so', async () => {
  const persist = vi.fn(async () => false)
  const { navigator } = fakeWindow({ storage: { persist, persisted: async () => false } }).win
  await Promise.all([requestPersistence(navigator), requestPersistence(navigator)])
  vi.resetModules()
  await (await import('@/device/storage')).requestPersistence(navigator)
  expect(persist).toHaveBeenCalledOnce()
  await askForPersistence(navigator)
  expect(persist).toHaveBeenCalledTimes(2)
})
