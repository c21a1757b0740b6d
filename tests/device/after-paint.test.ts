// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { nextTick, ref } from 'vue'
import { useAfterPaint } from '@/device/after-paint'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

it('keeps the old value through the frame, and then takes the latest', async () => {
  const source = ref(1)
  const shown = useAfterPaint(() => source.value)
  for (source.value of [2, 3]) await nextTick()
  const inFrame: number[] = []
  requestAnimationFrame(() => inFrame.push(shown.value))
  vi.runAllTimers()
  expect([inFrame, shown.value]).toEqual([[1], 3])
})
