import { describe, expect, it } from 'vitest'
import { countedShare, cpu, playOut } from '../../../bench/tournament-play'
import { newGame, PRESETS, STRENGTHS, type Rules, type Strength } from '../../../src/domain'
import { advise, forecast, solve, winChances, type Solution } from '../../../src/domain/strategy'
import { reachOf } from '../../../src/domain/strategy/reach'
import { keep, total } from '../../support/moves'
import { seeded } from '../../support/random'
import { position } from './positions'
import { hugeOne, oddRules, rareFarkles } from './rich-rules'

const MOST_ACTIONS = 5000

/** The round of the last action, or Infinity for a game that does not finish. */
function roundsPlayed(
  rules: Rules,
  strength: Strength,
  solution: Solution,
  seats: number,
  seed: number,
): number {
  const start = newGame({ rules, players: ['A', 'B', 'C'].slice(0, seats), dice: 'digital' })
  const bots = start.players.map(() => cpu(strength, solution))
  let [actions, round] = [0, 0]
  for (const { before } of playOut(start, bots, seeded(seed))) {
    if (++actions > MOST_ACTIONS) return Infinity
    round = before.round
  }
  return round
}

describe('where a single 1 is worth 50,000', () => {
  const rules = hugeOne()
  const solution = solve(rules)

  it('gives the starter about the share of games that they win', () => {
    const master = cpu('master', solution)
    const won = countedShare({
      rules,
      hero: master,
      rival: master,
      players: 2,
      games: 80,
      seed: 1,
      starts: true,
    })
    const [chance] = winChances(position(rules, [0, 0]), solution)
    expect(chance).toBeCloseTo(0.54, 1)
    expect(Math.abs(chance - won.mean)).toBeLessThan(won.margin)
  })

  it('knows that a lead of 100,000 is often caught', () => {
    const game = position(rules, [0, 0], keep('11'))
    const bank = advise(game, solution).options.find(({ move }) => move.type === 'bank')
    const [banked, caught] = winChances(position(rules, [0, 0], total(100_000)), solution)
    expect(bank.worth).toBeCloseTo(banked, 1)
    expect(caught).toBeGreaterThan(0.5)
  })
})

describe('where the dice hardly ever farkle', () => {
  const rules = rareFarkles()
  const solution = solve(rules)

  it('lets the chance of a goal fall at one rate, inside the solved range and beyond it', () => {
    const { atLeast } = reachOf(rules)
    expect(atLeast(23_000) / atLeast(20_000)).toBeCloseTo(atLeast(7000) / atLeast(4000), 4)
  })

  it.each(['hard', 'master'] as const)('two of %s finish in the rounds that are forecast', (strength) => {
    const rounds = [0, 1, 2, 3].map((seed) => roundsPlayed(rules, strength, solution, 2, seed))
    expect(Math.max(...rounds)).toBeLessThanOrEqual(forecast(rules, 2).rounds + 1)
  })

  it.each(STRENGTHS)('three of %s finish', (strength) => {
    expect(roundsPlayed(rules, strength, solution, 3, 0)).toBeLessThan(50)
  })

  it('is warned of, unless the first bank at the target wins', () => {
    expect(forecast(rules, 2).warnings).toEqual([{ code: 'long-turns' }])
    expect(forecast(rareFarkles({ ending: 'immediate' }), 2).warnings).toEqual([])
    expect(forecast({ ...PRESETS.classic, hotDice: 'required' }, 2).warnings).toEqual([])
  })
})

it.each([1, 5, 10, 11, 13, 33, 40, 70])('every strength finishes under odd rules: seed %i', (seed) => {
  const rules = oddRules(seeded(seed))
  const solution = solve(rules)
  for (const strength of STRENGTHS)
    expect(roundsPlayed(rules, strength, solution, 2, seed), strength).toBeLessThan(200)
})
