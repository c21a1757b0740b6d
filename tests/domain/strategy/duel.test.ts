import { afterEach, describe, expect, it, vi } from 'vitest'
import { largestGap, solvePlainly } from '../../../bench/solver-plain'
import { compileKernel } from '../../../scripts/build-wasm'
import { checkRules, copyRules, ENDINGS, HOT_DICE_MODES, PRESETS, type Rules } from '../../../src/domain'
import { solutionKey, solve, solveDuel } from '../../../src/domain/strategy'
import { KERNEL_BYTES } from '../../../src/domain/strategy/duel/kernel-bytes'
import { reachOf } from '../../../src/domain/strategy/reach'
import { inPoints } from '../../../src/domain/strategy/units'
import { randomRules, seeded } from '../../support/random'
import { classicWith, SHORT } from './positions'

const { classic, simple, boxed } = PRESETS

/** Positions as "mine v theirs", and the mover's chance. */
const FIGURES: [string, Rules, Record<string, number>][] = [
  [
    'Classic',
    classic,
    {
      '0 v 0': 0.533354,
      '2500 v 5000': 0.218486,
      '8000 v 9000': 0.337959,
      '9500 v 9500': 0.571965,
      '9950 v 9950': 0.563308,
    },
  ],
  [
    'Boxed set',
    boxed,
    { '0 v 0': 0.528845, '0 v 500': 0.469437, '500 v 0': 0.588972, '9950 v 9500': 0.711675 },
  ],
  [
    "domsleee's rules",
    classicWith({ scoring: { ...classic.scoring, straight: 2500, fourAndPair: 1500 }, ending: 'immediate' }),
    { '0 v 0': 0.532519 },
  ],
  ['Classic to 2,000', SHORT, { '0 v 0': 0.56426, '1000 v 500': 0.69079, '1500 v 1950': 0.43724 }],
  [
    'the same with an opening and required hot dice',
    { ...SHORT, opening: 500, hotDice: 'required' },
    { '0 v 0': 0.561891, '1000 v 500': 0.69111, '1500 v 1950': 0.437166 },
  ],
  [
    'the same with a minimum bank and no hot dice',
    { ...SHORT, minimumBank: 300, hotDice: 'disabled' },
    { '0 v 0': 0.583638, '1000 v 500': 0.770252, '1500 v 1950': 0.392934 },
  ],
]

/** Random rules whose turns stay short enough for the plain solver to be quick. */
function modestRules(seed: number, changes: Partial<Rules>): Rules {
  const random = seeded(seed)
  for (;;) {
    const rules = { ...randomRules(random), ...changes, penalty: null, piggyback: false }
    if (checkRules(rules).length === 0 && reachOf(rules).horizon <= 200) return rules
  }
}

describe('the two-player game', () => {
  it.each(FIGURES)('has the known chances in %s', (_, rules, chances) => {
    const { winChance } = solveDuel(rules)
    for (const [totals, chance] of Object.entries(chances)) {
      const [mine = 0, theirs = 0] = totals.split(' v ').map(Number)
      expect(winChance(mine, theirs), totals).toBeCloseTo(chance, 5)
    }
  })

  it("finds Busche and Neller's fairest head start of 200", () => {
    const { winChance } = solveDuel({ ...simple, ending: 'immediate' })
    const unfairness = (start: number): number => Math.abs(winChance(0, start) - 0.5)
    expect([0, 50, 100, 150, 200, 250, 300].sort((a, b) => unfairness(a) - unfairness(b))[0]).toBe(200)
    expect(winChance(0, 0)).toBeCloseTo(0.536953, 5)
    expect(winChance(0, 200)).toBeCloseTo(0.504002, 5)
  })

  const cases = ENDINGS.flatMap((ending) => HOT_DICE_MODES.map((hotDice) => ({ ending, hotDice })))
  it.each(cases.map((rules, seed) => ({ ...rules, seed })))(
    'agrees with the plain solver under random rules: $ending, hot dice $hotDice',
    ({ seed, ending, hotDice }) => {
      const rules = modestRules(seed, { ending, hotDice, target: ending === 'immediate' ? 1000 : 500 })
      const plain = solvePlainly(rules, inPoints(Math.ceil(1.5 * reachOf(rules).horizon)))
      expect(largestGap(solveDuel(rules), plain, rules)).toBeLessThan(3e-5)
    },
  )

  it('stays accurate with an opening that almost nobody makes', () => {
    const rules = classicWith({ target: 500, opening: 10_000, ending: 'immediate' })
    expect(largestGap(solveDuel(rules), solvePlainly(rules), rules)).toBeLessThan(1e-5)
  })

  it('gives the last turn, or the result, once the other player has reached the target', () => {
    const { winChance } = solveDuel({ ...SHORT, ending: 'finish-round' })
    expect(winChance(1950, 2000, 0)).toBe(0)
    expect(winChance(1950, 2000, 1)).toBeGreaterThan(0.9)
  })

  it('estimates a long game from the last stretch of it', () => {
    const { winChance } = solveDuel(classicWith({ target: 100_000 }))
    expect(winChance(0, 0)).toBeGreaterThan(0.5)
    expect(winChance(0, 5000)).toBeLessThan(winChance(0, 1000))
    expect(winChance(0, 5000)).toBeGreaterThan(winChance(90_000, 95_000))
    expect(winChance(98_000, 99_000)).toBeCloseTo(0.337959, 5)
  })
})

describe('a solution', () => {
  afterEach(() => void vi.unstubAllGlobals())

  it('is plain data under the key of its rules, made with steady progress', () => {
    const progress: number[] = []
    const solution = solve(copyRules(SHORT), (fraction) => progress.push(fraction))
    expect(structuredClone(solution)).toEqual(solution)
    expect(solution.key).toBe(solutionKey(SHORT))
    expect(solution.key).not.toBe(solutionKey(classic))
    expect(progress).toEqual(progress.toSorted((a, b) => a - b))
    expect(progress.at(-1)).toBe(1)
  })

  it('is not called exact where turns run past its horizon', () => {
    const { chances, exact } = solve({
      ...SHORT,
      target: 500,
      scoring: { ...SHORT.scoring, threePairs: 50_000 },
    })
    expect(exact).toBe(false)
    expect(chances.every((chance) => chance > 0 && chance < 1)).toBe(true)
  })

  it('fails with a reason where WebAssembly has no SIMD', () => {
    vi.stubGlobal('WebAssembly', { validate: () => false })
    expect(() => solve(SHORT)).toThrow(/SIMD/)
  })

  it('comes from a kernel that matches its source', async () => {
    expect(await compileKernel()).toBe(KERNEL_BYTES)
  })
})
