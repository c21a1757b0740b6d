import { describe, expect, it } from 'vitest'
import {
  counted,
  diceCount,
  does,
  inWords,
  named,
  names,
  percent,
  shortened,
  signed,
  whose,
} from '@/text/format'

describe('numbers', () => {
  it('signs an adjustment', () => {
    expect([1500, 0, -1000].map(signed)).toEqual(['+1,500', '0', '-1,000'])
  })

  it('counts in the singular and the plural', () => {
    expect([diceCount(1), diceCount(2), counted(1200, 'game')]).toEqual(['1 die', '2 dice', '1,200 games'])
    expect([0, 3, 10, 11].map(inWords)).toEqual(['no', 'three', 'ten', '11'])
  })

  it.each([
    [0, 0, '0%'],
    [-1e-12, 0, '0%'],
    [0.004, 0, '<1%'],
    [0.0004, 1, '<0.1%'],
    [0.0231, 1, '2.3%'],
    [0.456, 0, '46%'],
    [0.996, 0, '>99%'],
    [0.9996, 1, '>99.9%'],
    [1, 0, '100%'],
  ])('shows a chance of %d with %d decimals as %s', (chance, decimals, shown) => {
    expect(percent(chance, decimals)).toBe(shown)
  })
})

describe('names', () => {
  it('gives "You" its own grammar', () => {
    expect([whose({ name: 'You' }), does({ name: 'You' }, 'wins', 'win')]).toEqual(['Your', 'You win'])
    expect([whose({ name: 'Ana' }), does({ name: 'Ana' }, 'wins', 'win')]).toEqual(["Ana's", 'Ana wins'])
  })

  it('isolates a right-to-left name, and no other', () => {
    expect(named({ name: 'דנה' })).toBe('\u2068דנה\u2069')
    expect(names([{ name: 'Ana' }, { name: 'Zoë' }, { name: '🎲' }])).toBe('Ana, Zoë and 🎲')
  })

  it('shortens a long name between whole letters', () => {
    expect(shortened('Wolfgang Max')).toBe('Wolfgang Max')
    expect(shortened('Christabel Montague')).toBe('Christabel…')
    expect(shortened('👩‍👩‍👧'.repeat(13))).toBe(`${'👩‍👩‍👧'.repeat(11)}…`)
  })
})
