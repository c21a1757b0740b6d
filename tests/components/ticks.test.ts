import { expect, it } from 'vitest'
import { ticksFor } from '@/components/review/ticks'

it.each([
  [[10_000], 0, 10_000],
  [[10_050], 0, 10_000],
  [[11_000], 0, 12_000],
  [[-500, 2900], -1000, 3000],
])('rules a chart of %j from %i to %i', (values, first, last) => {
  expect([ticksFor(values)[0], ticksFor(values).at(-1)]).toEqual([first, last])
})
