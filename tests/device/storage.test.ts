import { expect, it } from 'vitest'
import { isPersistent, requestPersistence } from '@/device/storage'
import { fakeWindow } from './support'

const refuse = () => Promise.reject(new Error('refused'))

it.each([
  [{ persisted: async () => false, persist: async () => true }, [false, true]],
  [{ persisted: async () => true, persist: refuse }, [true, false]],
  [undefined, [false, false]],
])("gives the browser's true answer (%#)", async (storage, answers) => {
  const { navigator } = fakeWindow({ storage }).win
  expect([await isPersistent(navigator), await requestPersistence(navigator)]).toEqual(answers)
})
