import { expect, it } from 'vitest'
import { fallingOut, pilesOf, scaleOf, ticksWithin } from '@/components/review/chart-lines'

const TICKS = [0, 2000, 4000, 6000, 8000, 10_000]
const alone = (...totals) => totals.map((total) => [total])

it.each([
  ['a slow start', alone(0, 500, 3000, 6000, 10_000), TICKS.slice(1)],
  ['a line through the lowest figure', alone(0, 2500, 3000, 6000, 10_000), TICKS.slice(2)],
  ['a line through two figures', alone(0, 4500, 8000, 9000, 10_000), null],
  ['a line that starts higher up', alone(100, 500, 3000, 6000, 10_000), null],
  [
    'a late player',
    [
      [0, null],
      [500, null],
      [10_000, 300],
    ],
    TICKS.slice(1),
  ],
])('keeps the figures within the plot clear of the lines, with %s', (_, rows, ticks) => {
  expect(ticksWithin(rows, TICKS)).toEqual(ticks)
})

it('has the figures beside a plot that goes below 0', () => {
  expect(ticksWithin(alone(0, -500, 2000), [-1000, 0, 1000, 2000])).toBeNull()
})

it('makes room for a total above the last tick, and leaves a gap open', () => {
  const { pointOf } = scaleOf(alone(0, null, 10_500), TICKS)
  expect([0, 1, 2].map((at) => pointOf(at, 0))).toEqual([{ x: 0, y: 100 }, null, { x: 100, y: 0 }])
})

it('piles marks towards the middle, and only those that would cover each other', () => {
  const [low, high] = [
    { x: 50, y: 90 },
    { x: 50, y: 10 },
  ]
  expect(pilesOf([low, low, high, low, high])).toEqual([0, -1, 0, -2, 1])
  expect(pilesOf([50, 56, 62].map((x) => ({ x, y: 20 })))).toEqual([0, 1, 0])
})

it('piles marks away from the other lines, unless the edge of the plot is too near', () => {
  const pileAt = (y, isOnTop) => pilesOf(Array(2).fill({ x: 50, y, isOnTop }))[1]
  expect([pileAt(30, true), pileAt(70, false), pileAt(5, true), pileAt(95, false)]).toEqual([-1, 1, 1, -1])
})

it('keeps marks apart by their size on a narrow plot, and a piled one off a third', () => {
  const size = { x: 20, y: 12 }
  const marks = [
    { x: 2, y: 100 },
    { x: 14, y: 88 },
    { x: 8, y: 100 },
  ]
  expect(pilesOf(marks, size)).toEqual([0, 0, -2])
})

it('lets the line of whoever leaves fall to 0, and starts none early for whoever joins', () => {
  expect(fallingOut(alone(null, 0.7, null, null, 0.2))).toEqual(alone(null, 0.7, 0, null, 0.2))
})
