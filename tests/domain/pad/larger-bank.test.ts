import { expect, test } from 'vitest'
import { apply, largerBank, newGame, PRESETS } from '@/domain'

test.each([
  ['scoring dice left behind', {}, [1, 5, 2, 2, 2, 6], [1], 350],
  ['the best keep already', {}, [1, 5, 2, 2, 2, 6], [1, 2, 2, 2, 5], null],
  ['an illegal selection', {}, [1, 5, 2, 2, 2, 6], [2], null],
  ['a larger bank that makes the opening', { opening: 350 }, [1, 5, 2, 2, 2, 6], [1], 350],
  ['one that still does not', { opening: 500 }, [1, 5, 2, 2, 2, 6], [1], null],
  ['hot dice that must be rolled', { hotDice: 'required' }, [1, 2, 3, 4, 5, 6], [1], null],
  ['hot dice that bank by themselves', { hotDice: 'disabled' }, [1, 2, 3, 4, 5, 6], [1], 1500],
  ['hot dice that would be lost', { hotDice: 'disabled', opening: 2000 }, [1, 2, 3, 4, 5, 6], [1], null],
])('the larger bank, with %s', (_, changes, roll, selected, points) => {
  const start = newGame({
    rules: { ...PRESETS.classic, ...changes },
    players: ['Ana', 'Ben'],
    dice: 'digital',
  })
  const { game } = apply(start, { type: 'roll', dice: roll })
  expect(largerBank(game, selected)?.points ?? null).toBe(points)
})
