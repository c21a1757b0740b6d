import { describe, expect, it } from 'vitest'
import {
  gameAt,
  largestPenaltyGap,
  solvePenaltyPlainly,
  type Stand,
} from '../../../bench/solver-plain-penalty'
import { cpu, playOut } from '../../../bench/tournament-play'
import { checkRules, newGame, PRESETS, type Game, type Rules } from '../../../src/domain'
import {
  advise,
  reviewSteps,
  solve,
  solveDuel,
  winChances,
  type Solution,
} from '../../../src/domain/strategy'
import { reachOf } from '../../../src/domain/strategy/reach'
import { inPoints, sum } from '../../../src/domain/strategy/units'
import { after, FARKLE, keep, total } from '../../support/moves'
import { randomRules, seeded } from '../../support/random'
import { classicWith, position, withSeat } from './positions'

const THREE_FARKLES = { after: 3, points: 1000, floor: 0 }
const IMMEDIATE = classicWith({ penalty: THREE_FARKLES, target: 2000, ending: 'immediate' })

const BUSCHE = classicWith({
  scoring: {
    ...PRESETS.simple.scoring,
    ofAKind: PRESETS.simple.scoring.ofAKind.map(([one, two, three]) => [
      one,
      two,
      three,
      2 * three,
      3 * three,
      4 * three,
    ]),
    straight: 1500,
    threePairs: 750,
  },
  minimumBank: 300,
  penalty: { after: 3, points: 500, floor: -2500 },
  ending: 'immediate',
})

/** From "total (streak)". */
function standOf(text: string): Stand {
  const [total = 0, streak = 0] = (text.match(/-?\d+/g) ?? []).map(Number)
  return { total, streak, onBoard: true }
}

describe('under a penalty', () => {
  it.each<[string, Rules, Record<string, number>]>([
    [
      'Classic',
      classicWith({ penalty: THREE_FARKLES }),
      {
        '0 v 0': 0.533076,
        '5000 (2) v 5000': 0.52858,
        '5000 v 5000 (2)': 0.560192,
        '9450 (1) v 9900 (2)': 0.488491,
        '500 (2) v 2500 (1)': 0.295992,
      },
    ],
    [
      'Classic to 2,000, immediate',
      IMMEDIATE,
      { '0 v 0': 0.575929, '1500 (2) v 1000': 0.751479, '1000 (1) v 1950 (2)': 0.355953 },
    ],
    [
      "Busche's rules, where the starter wins 53.487%",
      BUSCHE,
      { '0 v 0': 0.53487, '8550 v 9900 (2)': 0.200243, '-500 v 0': 0.471642 },
    ],
  ])('has the known chances in %s', (_, rules, chances) => {
    const solution = solve(rules)
    for (const [stands, chance] of Object.entries(chances)) {
      const [mine, theirs] = stands.split(' v ').map(standOf)
      const game = gameAt(rules, mine, theirs)
      expect(Math.abs(winChances(game, solution)[0] - chance), stands).toBeLessThan(1e-5)
      expect(advise(game, solution).basis).toBe('exact')
    }
  })

  /** Random scoring, bank and hot dice rules whose turns stay short enough for the plain solver to be quick. */
  function modestRules(seed: number, changes: Partial<Rules>): Rules {
    const random = seeded(seed)
    for (;;) {
      const rules = { ...randomRules(random), target: 500, opening: 0, piggyback: false, ...changes }
      if (checkRules(rules).length === 0 && reachOf(rules).horizon <= 125) return rules
    }
  }

  it.each<Partial<Rules>>(
    [
      { penalty: { after: 3, points: 250, floor: 0 }, ending: 'final-turns', hotDice: 'optional' },
      { penalty: { after: 1, points: 5000, floor: 0 }, ending: 'finish-round', hotDice: 'required' },
      {
        penalty: { after: 2, points: 100, floor: -250 },
        ending: 'immediate',
        hotDice: 'disabled',
        opening: 1000,
      },
      {
        penalty: { after: 2, points: 400, floor: -500 },
        ending: 'final-turns',
        finalTurn: 'one-roll',
        opening: 500,
      },
      {
        penalty: { after: 3, points: 1000, floor: 0 },
        ending: 'immediate',
        diceCount: 5,
        target: 1000,
        minimumBank: 350,
      },
      {
        penalty: { after: 1, points: 200, floor: -200 },
        ending: 'immediate',
        opening: 500,
        reopenAtZero: true,
      },
      { penalty: { after: 2, points: 500, floor: 0 }, ending: 'beat-the-leader', ties: 'play-off' },
      { penalty: { after: 1, points: 50, floor: null }, ending: 'immediate', hotDice: 'optional' },
    ].map((changes, seed) => ({ changes, seed })),
  )(
    'agrees with the plain solver under random rules with $changes.penalty, $changes.ending',
    ({ changes, seed }) => {
      const rules = modestRules(seed, changes)
      const plain = solvePenaltyPlainly(rules, inPoints(Math.ceil(1.2 * reachOf(rules).horizon)), -1000)
      // The plain solver's own cut is a floor, which shows in the totals near it.
      const stands = plain.stands.filter(({ total }) => total >= (rules.penalty.floor ?? -250))
      const { gap, compared } = largestPenaltyGap(rules, solve(rules), { ...plain, stands }, 100)
      expect(compared).toBeGreaterThan(60)
      expect(gap).toBeLessThan(5e-5)
    },
  )

  it('gives a duel with no streaks', () => {
    expect(solveDuel(IMMEDIATE).winChance(0, 0)).toBeCloseTo(0.575929, 4)
  })

  it('gives an estimate first, which advice does not mix up with the solution', () => {
    const progress: number[] = []
    const estimates: Solution[] = []
    const solution = solve(
      IMMEDIATE,
      (fraction) => progress.push(fraction),
      (estimate) => estimates.push(estimate),
    )
    const game = gameAt(IMMEDIATE, standOf('1500 (2)'), standOf('1000'))
    const [first, last] = [...estimates, structuredClone(solution)].map((solved) => advise(game, solved))
    expect([first.basis, last.basis]).toEqual(['estimate', 'exact'])
    expect(first.options[0].worth).not.toBeCloseTo(0.751479, 4)
    expect(last.options[0].worth).toBeCloseTo(0.751479, 4)
    expect(progress).toEqual(progress.toSorted((a, b) => a - b))
    expect(progress.at(-1)).toBe(1)
  })

  it('keeps the chances fair at every point of a game: luck and errors add up to the result', () => {
    const rules = classicWith({
      target: 1000,
      opening: 500,
      hotDice: 'disabled',
      penalty: { after: 2, points: 500, floor: -500 },
    })
    const solution = solve(rules)
    const start = newGame({ rules, players: ['Ana', 'Ben'], dice: 'digital' })
    let penalties = 0
    for (let seed = 0; seed < 20; seed++) {
      const steps = [...playOut(start, [cpu('easy'), cpu('master', solution)], seeded(seed))]
      const reviewed = reviewSteps(steps, solution)
      const swings = reviewed.map(
        ({ seat, luck, decision }) => (seat ? -1 : 1) * ((luck ?? 0) - (decision?.error ?? 0)),
      )
      expect(winChances(start, solution)[0] + sum(swings)).toBeCloseTo(reviewed.at(-1).chances[0], 3)
      expect(reviewed.every(({ basis }) => basis === 'exact')).toBe(true)
      penalties += steps.filter(({ after }) => after.players.some((player) => player.total < 0)).length
    }
    expect(penalties).toBeGreaterThan(0)
  })
})

describe('with no floor', () => {
  const rules = classicWith({
    target: 500,
    opening: 500,
    ending: 'final-turns',
    penalty: { after: 2, points: 1000, floor: null },
  })
  const solution = solve(rules)
  const on = (total: number): Game => withSeat(position(rules, [0, 0]), 0, { total, onBoard: true })

  it.each<[string, Game, string]>([
    [
      'a player penalised before they are on the board',
      after(position(rules, [0, 0]), FARKLE, FARKLE, FARKLE),
      'exact',
    ],
    ['a player on the board who has fallen, in mid-turn', after(on(-2500), keep('1')), 'exact'],
    [
      'the final turn of a player far down',
      after(withSeat(position(rules, [0, 0]), 1, { total: -50_000 }), total(500)),
      'exact',
    ],
    ['a total near the cut', on(inPoints(solution.ladder.lowest)), 'estimate'],
    ['a total below it', on(-50_000), 'estimate'],
    [
      'a total off the board that no penalty leaves',
      withSeat(position(rules, [0, 0]), 0, { total: -150 }),
      'estimate',
    ],
    ['three players', position(rules, [0, 0, 0]), 'estimate'],
  ])('labels advice truly for %s', (_, game, basis) => expect(advise(game, solution).basis).toBe(basis))

  it('lets the chance go on falling past the cut', () => {
    const lowest = inPoints(solution.ladder.lowest)
    const level = (total: number): Game => withSeat(on(total), 1, { total: lowest, onBoard: true })
    const chances = [500, 0, -500, -5000].map((offset) => winChances(level(lowest + offset), solution)[0])
    expect(new Set(chances).size).toBe(4)
    expect(chances).toEqual(chances.toSorted((a, b) => b - a))
  })

  it('leaves a game that may never end to the estimate', () => {
    const endless = classicWith({
      target: 500,
      minimumBank: 1000,
      penalty: { after: 1, points: 10_000, floor: null },
    })
    expect(advise(position(endless, [0, 0]), solve(endless)).basis).toBe('estimate')
  })
})
