import { describe, expect, it } from 'vitest'
import {
  championsOf,
  sortedBy,
  standingsOf,
  standingsOfTallies,
  withPeople,
  type BookLine,
} from '@/domain/book'
import { talliesOf } from '@/domain/stats'
import { change, turns } from '../../support/logs'
import { seeded, type Random } from '../../support/random'
import { onPaper, scoreOf, sprint } from '../../support/scores'

const tableOf = (...results: string[]): BookLine[] => standingsOf(results.map((text) => onPaper(text)))
const inShort = (lines: BookLine[]): string[] =>
  lines.map(({ rank, person, wins, games, meanPlace }) => `${rank} ${person} ${wins}/${games} ${meanPlace}`)

describe('the standings', () => {
  it.each([
    ['totals', ['a 3, b 2, c 1', 'a 2, b 1'], ['1 a 2/2 1', '2 c 0/1 3', '3 b 0/2 2']],
    ['a shared win', ['a 3, b 3, c 1'], ['1 a 1/1 1', '1 b 1/1 1', '3 c 0/1 3']],
    ['equal ratings, by mean place', ['a 3, c 1, b 2'], ['1 a 1/1 1', '2 b 0/1 2', '3 c 0/1 3']],
    ['only a winner', ['a, b*, c'], ['1 b 1/1 1', '2 a 0/1 2.5', '2 c 0/1 2.5']],
    ['some totals', ['a* 5, b 4, c, d'], ['1 a 1/1 1', '2 b 0/1 2', '3 c 0/1 3.5', '3 d 0/1 3.5']],
    ['a guest, who takes a place and gets no line', ['? 3, a 2'], ['1 a 0/1 2']],
    ['a game alone', ['a 3'], []],
  ])('count %s', (_case, results, lines) => expect(inShort(tableOf(...results))).toEqual(lines))

  it('rate a win by the size of its table, and split one that is shared', () => {
    const rating = (result: string): number => tableOf(result)[0]?.rating ?? NaN
    expect(rating('a*, b')).toBeCloseTo((100 * 11) / 10.5)
    expect(rating('a*, b, ?, ?')).toBeCloseTo((100 * 11) / 10.25)
    expect(rating('a*, b*')).toBe(100)
  })

  it('count leaving as a loss in last place', () => {
    const left = change(sprint([900], {}, ['Ana', 'Ben', 'Cy']), { type: 'leave', player: 'p1' })
    expect(inShort(standingsOf([scoreOf(turns(left, 1000))]))).toEqual([
      '1 ben 1/1 1',
      '2 cy 0/1 2',
      '3 ana 0/1 3',
    ])
  })

  it('leave out someone who left without a turn', () => {
    const left = change(sprint([900], {}, ['Ana', 'Ben', 'Cy']), { type: 'leave', player: 'p3' })
    expect(standingsOf([scoreOf(turns(left, 1000))])).toEqual(standingsOf([scoreOf(sprint([900, 1000]))]))
  })

  it.each(['p1', 'p2', 'p3'])('are the same from tallies as from scores, when %s leaves', (player) => {
    const log = turns(change(sprint([900], {}, ['Ana', 'Ben', 'Cy']), { type: 'leave', player }), 1000)
    expect(standingsOfTallies([talliesOf(log)], (id) => id)).toEqual(standingsOf([scoreOf(log)]))
  })

  it('give merged people their better seat, and keep the seat of someone removed', () => {
    const now: Record<string, string> = { a: 'a', b: 'a', c: 'c' }
    const score = withPeople(onPaper('gone 9, a 8, b 7, c 6'), (id) => now[id])
    expect(inShort(standingsOf([score]))).toEqual(['1 a 0/1 2', '2 c 0/1 3'])
    expect(standingsOf([withPeople(onPaper('a 2, b 1'), (id) => now[id])])).toEqual([])
  })

  it('have no champion while only guests have won', () => {
    expect(championsOf(tableOf('?*, a'))).toEqual([])
    expect(championsOf(tableOf('a*, b', 'b*, a'))).toHaveLength(2)
  })

  it('show the last five games, the earliest first', () => {
    const lines = tableOf('a*, b', 'a*, b', 'a, b*', 'a*, b*', 'a*, b', 'a*, b')
    expect(lines[0]?.form).toEqual(['won', 'lost', 'shared', 'won', 'won'])
  })

  it.each([
    ['rating', 'cab'],
    ['games', 'bac'],
    ['wins', 'acb'],
    ['share', 'cab'],
    ['meanPlace', 'cab'],
    ['form', 'acb'],
  ] as const)('sort by %s', (column, order) => {
    const lines = tableOf('a*, b', 'a*, b', 'a, b*', 'c*, b, ?, ?, ?')
    expect(
      sortedBy(lines, column)
        .map(({ person }) => person)
        .join(''),
    ).toBe(order)
  })
})

interface Habit {
  games: number
  table: number
  /** How many times as likely to win as anyone else at the table. */
  skill?: number
}

function seasonOf(family: Habit[], random: Random): BookLine[] {
  const games = family.flatMap(({ games, table, skill = 1 }, at) => {
    const wonBy = (winner: number) => ({
      seats: Array.from({ length: table }, (_, seat) => ({
        person: seat === 0 ? String(at) : undefined,
        rank: seat === winner ? 1 : 2,
      })),
    })
    const [won, lost] = [wonBy(0), wonBy(1)]
    return Array.from({ length: games }, () => (random() < skill / (skill + table - 1) ? won : lost))
  })
  return standingsOf(games)
}

const SEASONS = 1000

/** How often each of a family comes first by a measure, over many seasons. */
function titleShares(family: Habit[], by: 'rating' | 'wins' | 'share'): number[] {
  const random = seeded(15)
  const firsts = Array.from({ length: SEASONS }, () => sortedBy(seasonOf(family, random), by)[0]?.person)
  return family.map((_, at) => firsts.filter((first) => first === String(at)).length / SEASONS)
}

describe('over simulated seasons', () => {
  const OFTEN_AND_SELDOM = [100, 50, 25, 10].map((games) => ({ games, table: 4 }))
  const SMALL_AND_LARGE = [2, 3, 4, 6].map((table) => ({ games: 40, table }))
  const isEven = (shares: number[]): boolean => shares.every((share) => Math.abs(share - 0.25) < 0.08)

  it.each([
    ['play more or less often', OFTEN_AND_SELDOM],
    ['play at tables of different sizes', SMALL_AND_LARGE],
  ])('equal players who %s are champion about as often, as they are not by wins', (_how, family) => {
    expect(titleShares(family, 'rating')).toSatisfy(isEven)
    expect(titleShares(family, 'wins')).not.toSatisfy(isEven)
  })

  it('a better player mostly wins the title, though playing less and at a larger table', () => {
    const family = [
      { games: 30, table: 5, skill: 2.5 },
      ...[60, 60, 60].map((games) => ({ games, table: 2 })),
    ]
    expect(titleShares(family, 'rating')[0]).toBeGreaterThan(0.75)
    expect(titleShares(family, 'wins')[0]).toBe(0)
  })

  it('one lucky evening does not pass a better regular', () => {
    const family = [
      { games: 50, table: 4, skill: 2 },
      { games: 1, table: 4, skill: 1e9 },
    ]
    expect(titleShares(family, 'rating')[0]).toBeGreaterThan(0.9)
    expect(titleShares(family, 'share')[0]).toBe(0)
  })
})
