import { describe, expect, it } from 'vitest'
import { checkRules, multiplesOf, PATTERNS, PRESET_IDS, presetOf, PRESETS, withMultiples } from '@/domain'
import { copyRules, rulesKey, type Rules } from '@/domain'
import { after, classicWith, gameOf, keep, present } from '../../support/moves'

const FLAT = (): number[] => [1000, 2000, 3000]
const OFF = (): number[] => [0, 0, 0]
const DOUBLING = (triple: number): number[] => [triple * 2, triple * 4, triple * 8]
const PENALTY = { after: 3, points: 500, floor: null }

describe('presets', () => {
  // Patterns: straight, 1-5, 2-6, three pairs, four and a pair, two triplets, full house, nothing.
  it.each([
    ['classic', 1000, FLAT, [1500, 0, 0, 1500, 0, 0, 0, 0], {}],
    ['simple', 1000, OFF, [0, 0, 0, 0, 0, 0, 0, 0], {}],
    ['extended', 300, FLAT, [1500, 0, 0, 1500, 1500, 2500, 0, 0], {}],
    ['boxed', 300, FLAT, [1500, 0, 0, 1500, 1500, 2500, 0, 0], { opening: 500 }],
    ['zilch', 1000, DOUBLING, [1500, 0, 0, 1500, 1500, 0, 0, 500], { minimumBank: 300, penalty: PENALTY }],
    ['tavern', 1000, DOUBLING, [1500, 500, 750, 0, 0, 0, 0, 0], { target: 4000, ending: 'immediate' }],
    [
      'dice10000',
      1000,
      DOUBLING,
      [1500, 0, 0, 1000, 0, 0, 1500, 0],
      { opening: 1000, minimumBank: 300, piggyback: true },
    ],
  ] as const)('%s has its published values', (id, threeOnes, more, patterns, play) => {
    const { scoring, ...rest } = PRESETS[id]
    const singles = [100, 0, 0, 0, 50, 0]
    expect(scoring.ofAKind).toEqual(
      [threeOnes, 200, 300, 400, 500, 600].map((triple, at) => [singles[at], 0, triple, ...more(triple)]),
    )
    expect(PATTERNS.map((pattern) => scoring[pattern])).toEqual(patterns)
    expect(rest).toEqual({
      target: 10_000,
      opening: 0,
      minimumBank: 0,
      hotDice: 'optional',
      ending: 'final-turns',
      penalty: null,
      piggyback: false,
      ...play,
    })
  })

  it.each(PRESET_IDS)('%s is playable, and is known by its values', (id) => {
    expect(checkRules(PRESETS[id])).toEqual([])
    expect(presetOf(copyRules(PRESETS[id]))).toBe(id)
  })

  it('tells house rules from presets, whatever order their keys are in', () => {
    const backwards = Object.fromEntries(Object.entries(PRESETS.zilch).reverse()) as Rules
    expect(rulesKey(backwards)).toBe(rulesKey(PRESETS.zilch))
    expect(presetOf(classicWith({ target: 5000 }))).toBeNull()
  })

  it('lets no rule leak between games', () => {
    const house = classicWith()
    present(house.scoring.ofAKind[1])[3] = 2000
    const game = gameOf(house)
    present(house.scoring.ofAKind[1])[3] = 50
    expect(after(game, keep('2222')).turn.points).toBe(2000)
    expect(() => after(gameOf(PRESETS.simple), keep('2222'))).toThrow('dead-dice')
    expect(() => (present(PRESETS.classic.scoring.ofAKind[1])[3] = 2000)).toThrow(TypeError)
  })
})

describe('four to six alike', () => {
  it.each([
    ['flat', [1000, 2000, 3000]],
    ['doubling', [800, 1600, 3200]],
    ['adding', [800, 1200, 1600]],
    ['off', [0, 0, 0]],
  ] as const)('can be %s', (way, fours) => {
    const table = withMultiples(PRESETS.classic.scoring.ofAKind, way)
    expect(table[3]).toEqual([0, 0, 400, ...fours])
    expect(multiplesOf(table)).toBe(way)
  })

  it('may follow none of the usual ways', () => {
    expect(multiplesOf(PRESETS.classic.scoring.ofAKind.with(0, [100, 0, 1000, 1500, 2000, 3000]))).toBeNull()
  })
})
