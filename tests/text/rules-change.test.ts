import { expect, test } from 'vitest'
import { PRESETS, withMultiples } from '@/domain'
import { rulesChange } from '@/text/rules-change'

const { classic, zilch } = PRESETS

test.each([
  [classic, zilch, 'Zilch'],
  [classic, { ...classic, target: 5000, piggyback: true }, 'piggyback on; target 5,000'],
  [classic, { ...classic, scoring: { ...classic.scoring, threePairs: 0 } }, 'three pairs off'],
  [classic, { ...classic, hotDice: 'required' }, 'hot dice must roll on'],
  [zilch, { ...zilch, penalty: null }, 'no penalty'],
  [zilch, { ...zilch, penalty: { ...zilch.penalty, floor: 0 } }, 'lowest total 0'],
  [
    classic,
    { ...classic, scoring: { ...classic.scoring, ofAKind: withMultiples(classic.scoring.ofAKind, 'off') } },
    'four 1s off; five 1s off; six 1s off; four 2s off; 14 more',
  ],
])('a change of rules is noted by what changed: %#', (before, after, text) => {
  expect(rulesChange(before, after)).toBe(text)
})
