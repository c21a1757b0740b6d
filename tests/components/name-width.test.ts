import { expect, it } from 'vitest'
import { nameLayout, nameWidth } from '@/components/print/name-width'

it('gives a name the room of its widest word, by the letters in it', () => {
  expect(nameWidth('Grandma Joan')).toBe(nameWidth('Grandma'))
  expect(nameWidth('Grandma')).toBeGreaterThan(nameWidth('Phillip'))
  expect(nameWidth('Zoë')).toBe(nameWidth('Zoe'))
})

it('keeps a name of many short words to about two lines', () => {
  expect(nameWidth('Jo Jo Jo Jo Jo Jo')).toBeGreaterThan(3 * nameWidth('Jo'))
})

it.each([
  [['Ana', 'Christina'], 15, false],
  [['Ana', 'Bartholomew'], 15, true],
  [['Grandma Joan', ''], 15, false],
  [['Ana', 'Bartholomew'], 22, false],
  [['W'.repeat(24)], 22, false],
])('runs the names %j down columns of %i mm: %s', (names, column, downward) => {
  expect(nameLayout(names, column).downward).toBe(downward)
})

it('wraps a long Japanese name, and not a short one', () => {
  expect(nameWidth('長谷川さくらおばあちゃん')).toBeCloseTo(nameWidth('佐々木小次郎'), -0.5)
  expect(nameWidth('佐々木小次郎')).toBeCloseTo(2 * nameWidth('佐々木'))
})
