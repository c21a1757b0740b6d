import { describe, expect, it } from 'vitest'
import { afterKey, planTotal, typedTotal, type Key } from '@/domain'
import { accepted, after, gameOf, keep, refusalOf, totals } from '../../support/moves'

const typed = (keys: string): string | null =>
  (keys.split(' ') as Key[]).reduce<string | null>(
    (text, key) => (text === null ? null : afterKey(text, key)),
    '',
  )

describe('the keypad', () => {
  it.each([
    ['4 00', '400', 400],
    ['3 00 + 1 50', '300+150', 450],
    ['3 00 + +', '300+', 300],
    ['+ 0 00 50', '50', 50],
    ['4 50 back', '45', 45],
    ['back', '', 0],
  ])('turns the keys %s into "%s"', (keys, text, sum) => {
    expect([typed(keys), typedTotal(text)]).toEqual([text, sum])
  })

  it('stops at six digits', () => {
    expect([typed('9 9 9 9 50'), typed('1 00 00 00')]).toEqual(['999950', null])
  })

  it('replaces a half-entered turn', () => {
    const game = after(gameOf(), keep('111'))
    expect(totals(after(game, ...accepted(planTotal(400, game)).actions))).toEqual([400, 0])
  })

  it('holds a total that no turn can make', () => {
    expect([0, 45, 425].map((points) => refusalOf(planTotal(points, gameOf()))?.code)).toEqual([
      'nothing-to-bank',
      'out-of-range',
      'not-a-step',
    ])
  })
})
