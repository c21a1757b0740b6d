import { expect, it } from 'vitest'
import { PRESETS, type Rules } from '@/domain'
import { BIG_VIEW, raceFigure } from '@/text/big-view'
import { logOf, turns, type Short } from '../support/logs'

const gameAfter = (rules: Partial<Rules>, letters: string, played: Short[]) =>
  turns(logOf({ ...PRESETS.classic, ...rules }, letters), ...played).game

it.each<[string, Partial<Rules>, string, Short[]]>([
  ['The race to 10000', {}, 'AB', ['farkle']],
  ['The race to exactly 10000', { exactTarget: true }, 'AB', []],
  ['Rounds to play 9', { rounds: 10 }, 'A', ['farkle']],
  ['B leads with 800, 300 ahead · 9,200 to go', {}, 'ABC', [500, 800, 100]],
  ['A leads with 9650, 9,650 ahead · Exactly 350 to go', { exactTarget: true }, 'AB', [9650]],
  ['A and C lead with 500, 9,500 to go', {}, 'ABC', [500, 100, 500]],
  ['3 players lead with 500, 9,500 to go', {}, 'ABCD', [500, 500, 500]],
  ['All level on 500, 9,500 to go', {}, 'AB', [500, 500]],
  ['A leads with 500, 200 ahead · 2 rounds to go', { rounds: 3 }, 'AB', [500, 300]],
  ['Score so far 800, 8 rounds to go', { rounds: 10 }, 'A', [500, 300]],
  ['A leads with 10000, 10,000 ahead', {}, 'AB', [10_000]],
  ['A leads with 500, 500 ahead', { rounds: 1 }, 'AB', [500]],
  ['All level on 0', { rounds: 1, ties: 'play-off' }, 'AB', ['farkle', 'farkle']],
])('shows the race as "%s"', (shown, ...game) => {
  const { before, value, after } = raceFigure(gameAfter(...game))
  expect(`${before} ${value}${after ? `, ${after}` : ''}`).toBe(shown)
})

it.each<[string, string, Short[]]>([
  ['B wins', 'AB', [300, 500]],
  ['3 players tie', 'ABC', [500, 500, 500]],
  ['Final score', 'A', [500]],
])('heads the result "%s"', (shown, letters, played) => {
  expect(BIG_VIEW.result(gameAfter({ rounds: 1 }, letters, played))).toBe(shown)
})

it('says when there are five dice', () => {
  expect(BIG_VIEW.title(gameAfter({ ...PRESETS.fiveDice, rounds: 10 }, 'A', [500]))).toBe(
    'Round 2 of 10 · five dice',
  )
})
