import { isLastTurn, isOneRollTurn, lastRound, stillToPlay } from '@/domain/game/ending'
import { describe, expect, it } from 'vitest'
import {
  newLog,
  availablePiggyback,
  playerUp,
  replay,
  SETUP_SCHEMA,
  type Game,
  type Log,
  type Rules,
} from '@/domain'
import {
  farkleCounts,
  highlightsOf,
  judgeTurn,
  lessonsOf,
  practiceFrom,
  raceOf,
  reviewOf,
  sharersOf,
  type Review,
} from '@/domain/stats'
import { solve, winChances, type Solution } from '@/domain/strategy'
import * as v from 'valibot'
import { act, amend, attempt, change, join, logOf, turns } from '../../support/logs'
import { person, playedOut, setupOf } from '../../support/history-sample'
import { CALLS } from '../../support/house-calls'
import { BANK, call, classicWith, keep, roll, TAKE_OVER, withCalls } from '../../support/moves'
import { randomRules, randomRulesWithOptions, seeded } from '../../support/random'
import { randomAction, randomChange } from '../../support/random-play'

const PAIR = [person('Ana'), person('Ben')]
const SHORT = classicWith({ target: 2000 })
const SOLVED = solve(SHORT)

function review(log: Log, solution: Solution | null = SOLVED): Review {
  return reviewOf(
    log,
    raceOf(log).map((point) => judgeTurn(point, solution)),
  )
}

describe('luck and skill', () => {
  it.each<Partial<Rules>>([
    {},
    { ending: 'immediate', opening: 500, hotDice: 'required' },
    { ending: 'finish-round', minimumBank: 300, hotDice: 'disabled' },
  ])('add up to the result less the starting chance, with %j', (variant) => {
    const rules = { ...SHORT, ...variant }
    const solution = solve(rules)
    for (let seed = 0; seed < 20; seed++) {
      const log = playedOut(setupOf(PAIR, { rules, dice: 'digital' }), seed)
      const { verdicts, chances, exact } = review(log, solution)
      const [mine = 0, theirs = 0] = verdicts.map(({ luck, error }) => luck - error)
      const [ana = 0, ben = 0] = log.game.players.map(({ total }) => total)
      const result = (1 + Math.sign(ana - ben)) / 2
      expect(exact).toBe(true)
      expect(chances.at(-1)).toEqual([result, 1 - result])
      expect(mine - theirs).toBeCloseTo(result - (winChances(log.start, solution)[0] ?? NaN), 3)
    }
  })

  it('find no luck in a turn whose only whole roll is the one in which every die scored', () => {
    const hotDice = act(logOf(SHORT), roll('111555'), keep('111555'))
    const judged = [
      [keep('1'), BANK],
      [roll('123466'), keep('1'), BANK],
    ].map((rest) => review(act(hotDice, ...rest)))
    expect(judged.map(({ verdicts, leftOut }) => [verdicts[0].rolls, leftOut.keepsOnly])).toEqual([
      [0, 1],
      [2, 0],
    ])
    expect(judged[0].verdicts[0]).toMatchObject({ luck: 0, decisions: 3 })
  })

  it('use only what was entered, and count what was not', () => {
    const log = turns(
      act(act(turns(logOf(SHORT), 300, 'farkle'), keep('5'), BANK), roll('123466'), keep('1'), BANK),
      50,
    )
    const { verdicts, leftOut } = review(amend(log, 3, 200))
    expect(leftOut).toEqual({ typed: 3, keepsOnly: 1, corrected: 1, unsolved: 0 })
    expect(verdicts).toMatchObject([
      { rolls: 0, decisions: 1, best: 0 },
      { rolls: 0, decisions: 0 },
    ])
  })

  it('judge nothing without a solution', () => {
    const { verdicts, leftOut, exact } = review(act(logOf(SHORT), roll('123466'), keep('1'), BANK), null)
    expect([verdicts[0]?.decisions, leftOut.unsolved, exact]).toEqual([0, 1, false])
  })

  it('name the three costliest decisions, worst first, with the better move', () => {
    const timid = [roll('111236'), keep('1'), BANK]
    const { mistakes } = review(act(act(logOf(SHORT), ...timid), ...timid))
    expect(mistakes.map(({ error }) => error)).toEqual(
      mistakes.map(({ error }) => error).sort((a, b) => b - a),
    )
    expect(mistakes.map(({ better }) => better)).toMatchObject([
      { dice: [1, 1, 1] },
      { dice: [1, 1, 1] },
      { type: 'roll' },
    ])
  })

  it('make one lesson of a wrong keep and the wrong bank after it, with the cost of both', () => {
    const timid = review(act(logOf(SHORT), roll('111236'), keep('1'), BANK))
    expect(lessonsOf(timid)).toMatchObject([
      { chosen: { dice: [1], then: 'bank' }, error: timid.verdicts[0]?.error },
    ])
  })
})

describe('the race', () => {
  it('has a gap before a joiner and after a leaver, and ends on the result', () => {
    let log = turns(change(turns(logOf(), 100), join('C', 0, 500)), 200)
    log = change(log, { type: 'leave', player: 'p1' }, { type: 'adjust', player: 'p2', points: 50, note: '' })
    expect(raceOf(log).map(({ totals }) => totals)).toEqual([
      [null, 0, 0],
      [null, 100, 0],
      [500, null, 250],
    ])
  })

  it('has its highlights', () => {
    const log = turns(act(turns(logOf(), 3000, 100, 500), keep('666'), { type: 'farkle' }), 'farkle', 3500)
    expect(
      highlightsOf(log).map(({ kind, player, points, round }) => [kind, player.name, points, round]),
    ).toEqual([
      ['best-turn', 'B', 3500, 3],
      ['comeback', 'B', 3400, 2],
      ['worst-farkle', 'B', 600, 2],
    ])
  })

  it('names each player who had the best turn, once', () => {
    const log = turns(logOf(), 1000, 500, 1000, 1000)
    const [best] = highlightsOf(log)
    expect(best && sharersOf(log, best).map(({ player, round }) => [player.name, round])).toEqual([
      ['A', 1],
      ['B', 2],
    ])
  })
})

describe('expected farkles', () => {
  it('add up the chances of the rolls that were made, for digital dice only', () => {
    const actions = [roll('111156'), keep('11115'), roll('2')]
    const [ana] = farkleCounts(act(newLog(setupOf(PAIR, { dice: 'digital' })), ...actions))
    expect(ana).toMatchObject({ rolls: 2, farkles: 1, low: 0, high: 1 })
    expect(ana?.expected).toBeCloseTo(1080 / 46_656 + 4 / 6, 12)
    expect(farkleCounts(act(logOf(), ...actions))).toEqual([])
  })

  it('are within their normal range for nearly all fair players', () => {
    const counts = Array.from({ length: 60 }, (_, seed) =>
      playedOut(setupOf(PAIR, { dice: 'digital' }), seed),
    )
    const outside = counts
      .flatMap(farkleCounts)
      .filter(({ farkles, low, high }) => farkles < low || farkles > high)
    // Up to 6 of these 120 are to be expected, give or take 2.4.
    expect(outside.length).toBeLessThanOrEqual(12)
  })
})

describe('trying a decision again', () => {
  function position(game: Game): object {
    const { points, diceInHand, roll, takenOver } = game.turn
    const nameOf = (id: string): string | undefined => game.players.find((player) => player.id === id)?.name
    return {
      up: playerUp(game)?.name,
      totals: Object.fromEntries(
        game.players
          .filter(({ id }) => game.playOff?.players.includes(id) ?? true)
          .map(({ name, total }) => [name, total]),
      ),
      turn: { points, diceInHand, roll, takenOver },
      ...(availablePiggyback(game) && { offer: [game.offer?.points, game.offer?.diceInHand] }),
      owed: isLastTurn(game) ? stillToPlay(game).map(nameOf) : null,
      roundsLeft: isLastTurn(game) ? 0 : (lastRound(game) ?? Infinity) - game.round,
      oneRoll: isOneRollTurn(game),
    }
  }

  it.each([
    ['rules', randomRules, 24, 0.97],
    ['options', randomRulesWithOptions, 60, 0.95],
  ] as const)('reaches the same position under any %s, from real dice too', (_, rulesFrom, games, share) => {
    const found = { all: 0, reached: 0, finalTurns: 0, piggyback: 0 }
    for (let seed = 0; seed < games; seed++) {
      const random = seeded(seed)
      let log = logOf({ ...rulesFrom(random), piggyback: seed % 4 > 0 }, 'ABC')
      while (log.game.current !== null && log.entries.length < 80) {
        const practice = practiceFrom(log.game)
        found.all++
        if (practice) {
          const replayed = replay(v.parse(SETUP_SCHEMA, practice.setup), practice.log.entries)
          expect(replayed.ok && position(replayed.log.game)).toMatchObject(position(log.game))
          found.reached++
          if (log.game.finalTurns) found.finalTurns++
          if (log.game.turn.takenOver) found.piggyback++
        }
        // A random player hardly ever piggybacks.
        const piggybacks = seed % 2 > 0 && availablePiggyback(log.game)
        log = act(log, piggybacks ? TAKE_OVER : randomAction(random, log.game))
      }
    }
    expect(Math.min(found.finalTurns, found.piggyback)).toBeGreaterThan(5)
    expect(found.reached / found.all).toBeGreaterThan(share)
  })
})

it('reviews a game with any corrections and seat changes', () => {
  for (let seed = 0; seed < 30; seed++) {
    const random = seeded(seed)
    let log = logOf(SHORT, 'ABC')
    for (let step = 0; step < 60; step++) {
      const changed = attempt(log, randomChange(random, log, [SHORT, classicWith({ opening: 500 })]))
      if (changed.ok && random() < 0.3) log = changed.log
      else if (
        log.game.current !== null &&
        log.game.players.filter(({ status }) => status === 'playing').length > 1
      )
        log = act(log, randomAction(random, log.game))
    }
    const { chances, verdicts, mistakes } = review(log)
    for (const row of chances)
      expect(row.reduce<number>((sum, chance) => sum + (chance ?? 0), 0)).toBeCloseTo(1, 6)
    expect(verdicts.every(({ luck, error }) => Number.isFinite(luck) && error >= 0)).toBe(true)
    for (const { game, player } of mistakes) {
      const practice = practiceFrom(game)
      if (practice)
        expect(playerUp(practice.log.game)?.total).toBe(
          game.players.find(({ id }) => id === player.id)?.total,
        )
    }
  }
})

it('leaves a house call out of the review, as dice that were not entered', () => {
  const called = act(act(logOf(withCalls()), call(CALLS.run), BANK), call(CALLS.sixes))
  const { leftOut, chances } = review(called)
  expect([leftOut.typed + leftOut.keepsOnly + leftOut.unsolved, leftOut.corrected]).toEqual([2, 0])
  expect(chances.at(-1)).toEqual([0, 1])
})
