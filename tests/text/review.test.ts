import { expect, it } from 'vitest'
import { PRESETS, type Log } from '@/domain'
import {
  fortuneOf,
  judgeTurn,
  lessonsOf,
  mayHaveLessons,
  raceOf,
  reviewOf,
  type Review,
} from '@/domain/stats'
import { solve, winChances } from '@/domain/strategy'
import { mistakeCost, question, situation, verdictCells, verdictFigures } from '@/text/review'
import { act, amend, change, join, logOf, turns } from '../support/logs'
import { BANK, classicWith, keep, roll } from '../support/moves'

const reviewed = (log: Log): Review =>
  reviewOf(
    log,
    raceOf(log).map((point) => judgeTurn(point, null)),
  )
const alone = [roll('111234'), keep('1'), BANK].reduce(
  (log, action) => act(log, action),
  logOf(classicWith({ rounds: 2 }), 'A'),
)

it('words a game played alone in points', () => {
  const { verdicts, mistakes, forPoints } = reviewed(alone)
  // The mean turn is 583, the roll was worth 1,000, and 100 were banked.
  expect(verdictCells(verdicts[0], forPoints)).toEqual(['Lucky', '0 of 2'])
  expect(verdictFigures(verdicts[0], forPoints)).toEqual(['+417', '−900'])
  expect([mistakeCost(mistakes[0]), situation(mistakes[0])]).toEqual(['−598 points', '0 so far'])
})

it('gives the chance to win under the better move and under the one played', () => {
  const rules = classicWith({ target: 2000 })
  const solution = solve(rules)
  const rolled = act(logOf(rules), roll('111234'))
  const log = act(rolled, keep('1'), BANK)
  const [lesson] = lessonsOf(
    reviewOf(
      log,
      raceOf(log).map((point) => judgeTurn(point, solution)),
    ),
  )
  const [best, played] = [rolled, log].map(({ game }) => Math.round(winChances(game, solution)[0] * 100))
  expect(best - played).toBeGreaterThan(10)
  expect(mistakeCost(lesson)).toBe(`The move played cut the chance to win from ${best}% to ${played}%`)
})

it('does not mix points with chances once somebody has joined', () => {
  expect(reviewed(change(alone, join('B', 1)))).toMatchObject({
    forPoints: false,
    mistakes: [],
    leftOut: { unsolved: 1 },
  })
})

it('looks for lessons only where a choice was entered', () => {
  const typed = turns(logOf(classicWith({})), 500, 'farkle', 'skip', 300)
  expect([typed, alone, amend(alone, 0, 300)].map(mayHaveLessons)).toEqual([false, true, false])
})

it('has a word for every size of luck', () => {
  const words = ['very-unkind', 'unkind', 'usual', 'kind', 'very-kind']
  expect([-1.2, -0.1, 0.09, 0.39, 0.4].map((luck) => fortuneOf(luck, false))).toEqual(words)
  expect([-1600, -400, -399, 400, 2000].map((luck) => fortuneOf(luck, true))).toEqual(words)
})

it.each([
  ['a first roll', act(logOf(), roll('115346')), 'Score was 0 to 0', null],
  [
    'a later roll',
    act(act(turns(logOf(), 500), keep('1')), keep('5')),
    'Score was 0 to 500',
    'Bank 150, or roll 4 dice?',
  ],
  [
    'a piggyback',
    act(turns(logOf(PRESETS.dice10000), 1000, 1000), keep('111'), BANK),
    'Score was 1,000 to 2,000',
    'Piggyback on 1,000, or start afresh?',
  ],
])('says how things stood before %s, and what there was to decide', (_, { game }, stood, asked) => {
  const mistake = { game, player: game.players[game.current] }
  expect([situation(mistake), question(mistake)]).toEqual([stood, asked])
})
