import { expect, it } from 'vitest'
import { PRESETS } from '@/domain'
import { judgeTurn, raceByRound, raceOf, roundsPlayed } from '@/domain/stats'
import { amend, change, join, logOf, turns } from '../../support/logs'

const lines = (log) => log.game.players.map((_, seat) => raceByRound(log).map(({ totals }) => totals[seat]))
const ROUND = turns(logOf(PRESETS.classic, 'ABC'), 1000, 600, 500)
const leaves = (log, seat) => change(log, { type: 'leave', player: log.game.players[seat].id })

it('draws a leaver up to the total that they left on', () => {
  const log = turns(leaves(turns(ROUND, 5000), 0), 100, 100, 200, 200)
  expect(lines(log)[0]).toEqual([0, 1000, 6000, null])
})

it('ends the line of someone who left between rounds at the last that they played', () => {
  expect(lines(turns(leaves(ROUND, 0), 100, 100))[0]).toEqual([0, 1000, null])
})

it.each([0, 1, 2])('draws a late player from their starting score, joining after %i turns', (played) => {
  const round = [100, 100, 100, 100]
  const joined = change(turns(ROUND, ...round.slice(0, played)), join('D', 3, 2000))
  const log = turns(joined, ...round.slice(played))
  expect(lines(log)[3]).toEqual([null, 2000, 2100])
})

it('counts no rounds after the end that a correction has brought forward', () => {
  const log = turns(ROUND, ...Array(9).fill(100))
  expect([roundsPlayed(log), roundsPlayed(amend(log, 3, 9000))]).toEqual([4, 2])
})

it('gives someone who sits out no chance that comes and goes with their skipped turns', () => {
  const start = turns(logOf(PRESETS.tenRounds, 'ABC'), 500, 500, 2000)
  const away = change(start, { type: 'sit-out', player: start.game.players[2].id })
  const race = raceOf(turns(away, 300, 350, 300, 350, 300, 350)).slice(4)
  expect(race.map((point) => judgeTurn(point, null).chances[2])).toEqual(Array(6).fill(0))
})

it('judges the turn that leaves nobody but someone who sits out', () => {
  const start = turns(logOf(), 500)
  const log = change(start, { type: 'sit-out', player: start.game.players[1].id })
  const [first, second] = judgeTurn(raceOf(log).at(-1), null).chances
  expect(first + second).toBeCloseTo(1)
})
