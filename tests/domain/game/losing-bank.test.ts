import { expect, it } from 'vitest'
import { bankLosesGame, marginOf, shareOfGame, type Rules } from '@/domain'
import { logOf, turns, type Short } from '../../support/logs'
import { classicWith } from '../../support/moves'

const gameAfter = (rules: Partial<Rules>, letters: string, played: Short[]) =>
  turns(logOf(classicWith({ target: 1000, ...rules }), letters), ...played).game

it.each<[string, Partial<Rules>, string, Short[], number, boolean]>([
  ['in mid-game', {}, 'AB', [900], 100, false],
  ['short in a final turn', {}, 'ABC', [1000], 950, true],
  ['level in a final turn', {}, 'AB', [1000], 1000, false],
  [
    'short while a new leader could give another turn',
    { ending: 'beat-the-leader' },
    'ABC',
    [1000],
    950,
    false,
  ],
  ['short with nobody left to do that', { ending: 'beat-the-leader' }, 'AB', [1000], 950, true],
  ['short in the last round', { rounds: 2 }, 'AB', [100, 900], 100, true],
  [
    'short of a leader whom a penalty may yet bring down',
    { rounds: 2, penalty: { after: 1, points: 1000, floor: null } },
    'AB',
    [100, 900],
    100,
    false,
  ],
  ['short in a play-off', { ties: 'play-off' }, 'AB', [1000, 1000, 300], 250, true],
  ['alone', { rounds: 1 }, 'A', [], 50, false],
])('a bank %s', (_, rules, letters, played, points, loses) => {
  expect(bankLosesGame(gameAfter(rules, letters, played), points)).toBe(loses)
})

it('measures each total against the best of the others, and against the target or the leader', () => {
  const [race, rounds] = [{}, { rounds: 5 }].map((rules) => gameAfter(rules, 'ABC', [800, 200]))
  expect(race.players.map((player) => marginOf(race, player))).toEqual([600, -600, -800])
  expect(race.players.map((player) => shareOfGame(race, player))).toEqual([0.8, 0.2, 0])
  expect(rounds.players.map((player) => shareOfGame(rounds, player))).toEqual([1, 0.25, 0])
})

it('measures someone alone in fixed rounds by the rounds played', () => {
  const games = [[], [800], [800, 50, 50, 50]].map((played) => gameAfter({ rounds: 4 }, 'A', played))
  expect(games.flatMap((game) => game.players.map((player) => shareOfGame(game, player)))).toEqual([
    0, 0.25, 1,
  ])
})
