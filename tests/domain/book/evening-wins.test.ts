import { expect, it } from 'vitest'
import { rowFor } from '@/db/games'
import { newLog, PRESETS, type Log } from '@/domain'
import { winsThatEvening } from '@/domain/book'
import { change, turns } from '../../support/logs'

const setup = {
  rules: { ...PRESETS.classic, ending: 'immediate' },
  players: ['Ana', 'Ben'].map((name) => ({ name, person: name })),
  dice: 'real',
  solo: false,
} as const
const anaWins = turns(newLog(setup), 10_000)

function played(day: number, hour: number, log: Log = anaWins) {
  const time = new Date(2026, 2, day, hour).getTime()
  return rowFor({ id: String(time), kind: 'table', setup, series: String(time), startedAt: time }, log, time)
}

it('counts the wins of one day, on past midnight, and none from an abandoned game', () => {
  const abandoned = change(turns(newLog(setup), 500, 50), { type: 'end', counts: false })
  const games = [played(6, 21), played(7, 19), played(7, 22, abandoned), played(8, 1), played(8, 12)]
  expect(games.map((game) => winsThatEvening(game, games, String)[0])).toEqual([1, 1, 1, 2, 1])
})

it("does not count an old game among today's for being corrected today", () => {
  const today = played(8, 20)
  const corrected = { ...played(1, 20), updatedAt: today.updatedAt }
  expect(winsThatEvening(today, [corrected, today], String)).toEqual([1, 0])
})

it('counts the wins on the ladder apart', () => {
  const games = [played(6, 8), played(6, 9), played(6, 10)].map((game, at) =>
    at === 1 ? game : { ...game, ladder: 'momo' },
  )
  expect(games.map((game) => winsThatEvening(game, games, String)[0])).toEqual([1, 1, 2])
})

it("counts that evening's wins on paper, for whoever the winners now are, apart from those against a CPU", () => {
  const paper = (day: string, winner: string, loser = {}) => ({
    id: day + winner,
    day,
    players: [
      { name: winner, person: winner, total: null, won: true },
      { name: 'Cy', total: null, won: false, ...loser },
    ],
  })
  const papers = [
    paper('2026-03-07', 'Benny'),
    paper('2026-03-07', 'Ana'),
    paper('2026-03-08', 'Ana'),
    { ...paper('2026-03-07', 'Ben'), addedAt: new Date(2026, 2, 8, 2).getTime() },
    paper('2026-03-07', 'Ben', { cpu: 'master' }),
  ]
  const whoIs = (person: string) => (person === 'Benny' ? 'Ben' : person)
  const wins = (game: ReturnType<typeof played>) => winsThatEvening(game, [game], whoIs, papers)
  expect(wins(played(8, 1))).toEqual([2, 1])
  expect(wins({ ...played(7, 20), kind: 'match' })).toEqual([1, 1])
  expect(wins({ ...played(7, 20), kind: 'match', ladder: 'momo' })).toEqual([1, 0])
})
