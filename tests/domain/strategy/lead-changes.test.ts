import { expect, it } from 'vitest'
import { applyAll, newGame, newLog, PRESETS, type Rules } from '@/domain'
import { shownChances, solve, winChances } from '@/domain/strategy'
import { cpu, playOut } from '../../../bench/tournament-play'
import { change, turns } from '../../support/logs'
import { accepted, total } from '../../support/moves'
import { seeded } from '../../support/random'

const GAMES = 500

it.each<[string, Partial<Rules>, number[]]>([
  ['eight, all close', {}, [1100, 950, 900, 800, 950, 700, 900, 950]],
  ['five, the last far behind', {}, [1200, 900, 950, 900, 100]],
  ['one roll each', { finalTurn: 'one-roll' }, [1000, 950, 900, 950, 900]],
  ['richer scoring', { scoring: PRESETS.zilch.scoring }, [1000, 900, 500, 900, 900]],
])('shows chances in the final turns that Masters bear out: %s', (_, options, [lead, ...behind]) => {
  const rules = { ...PRESETS.classic, target: 1000, ...options }
  const solution = solve(rules)
  const players = [0, ...behind].map((score, seat) => ({ name: `Seat ${seat}`, score }))
  const { game } = accepted(applyAll(newGame({ rules, players }), [total(lead)]))
  const bots = players.map(() => cpu('master', solution))

  const gaps = winChances(game, solution)
  for (let seed = 0; seed < GAMES; seed++) {
    const end = [...playOut({ ...game, dice: 'digital' }, bots, seeded(seed))].at(-1)?.after ?? game
    for (const [seat, won] of winChances(end, solution).entries()) gaps[seat] -= won / GAMES
  }
  expect(Math.max(...gaps.map(Math.abs))).toBeLessThan(0.08)
})

it.each([
  ['one of two', 500, 1, [1, 0, 0]],
  ['one of three', 1000, 2, [0.5, 0.5, 0]],
])('gives no chance in a play-off to %s who sits out', (_, third, away, chances) => {
  const rules: Rules = { ...PRESETS.classic, target: 1000, ties: 'play-off' }
  const tied = turns(newLog({ rules, players: ['Ana', 'Ben', 'Cy'] }), 1000, 1000, third)
  const { game } = change(tied, { type: 'sit-out', player: tied.game.players[away].id })
  const shown = winChances(game, solve(rules))
  expect(shown[away]).toBeCloseTo(0, 9)
  for (const [seat, chance] of chances.entries()) expect(Math.abs(shown[seat] - chance)).toBeLessThan(0.1)
})

it('shows no chance at all only for those whom a play-off leaves out', () => {
  const start = newLog({
    rules: { ...PRESETS.classic, target: 1000, ties: 'play-off' },
    players: ['A', 'B', 'C'],
  })
  const areSure = ({ game }: typeof start) => shownChances(game, [1, 0, 0]).map(Number.isInteger)
  expect(areSure(turns(start, 1000, 1000))).toEqual([false, false, false])
  expect(areSure(turns(start, 1000, 1000, 500))).toEqual([false, false, true])
})
