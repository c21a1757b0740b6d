import { expect, it } from 'vitest'
import { FAIR_DICE } from '@/text/match'

it('puts a seed in the command only if it is hex', () => {
  expect(FAIR_DICE.command('0fa9')).toBe('printf 0fa9:1:0 | sha256sum')
  expect(FAIR_DICE.command('0f; echo')).toBe('printf SEED:1:0 | sha256sum')
})
