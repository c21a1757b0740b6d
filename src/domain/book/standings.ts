import type { CareerSeat } from '../stats/career'
import { tookPart } from '../stats/tally'
import { seatsToday, type WhoIs } from './score'

export type Finish = 'won' | 'shared' | 'lost'

/** One person's line in the standings. */
export interface BookLine {
  person: string
  /** Those who cannot be told apart share it. */
  rank: number
  games: number
  /** Shared wins are among them. */
  wins: number
  share: number
  meanPlace: number
  /** 100 for someone who wins as often as chance would have it. */
  rating: number
  /** The last few games, the earliest first. */
  form: Finish[]
}

/** What the standings need of a game. A `total` of null means that a loser's place is not known. */
interface Ranked {
  seats: { person?: string | undefined; rank: number | null; total?: number | null }[]
}

const EVEN_RATING = 100
/**
 * Everyone starts with this many wins, both made and expected. Farkle is mostly luck, so it takes many
 * games to show more than that.
 */
const STARTING_WINS = 10
const FORM_LENGTH = 5
/** Sums of fractions differ in their last digits with the order of the games. */
const ROUNDING = 1e-9

interface Sums extends Pick<BookLine, 'games' | 'wins' | 'form'> {
  /** A shared win is split here, so that every game gives out one win, as chance does. */
  earned: number
  expected: number
  places: number
}

/** Newest first, so that the form is full after a few games. */
function sumsOf(games: Ranked[]): Map<string, Sums> {
  const all = new Map<string, Sums>()
  for (const { seats } of games.toReversed()) {
    if (seats.length < 2) continue
    const winners = seats.reduce((count, { rank }) => count + Number(rank === 1), 0)
    for (const { person, rank, total } of seats) {
      if (!person) continue
      let sums = all.get(person)
      if (!sums) all.set(person, (sums = { games: 0, wins: 0, earned: 0, expected: 0, places: 0, form: [] }))
      sums.games++
      sums.expected += 1 / seats.length
      if (rank === 1) {
        sums.wins++
        sums.earned += 1 / winners
      }
      // Unknown places count as the middle of those that were left, and leaving counts as last.
      const place = rank ?? seats.length
      sums.places += total === null && place > 1 ? (place + seats.length) / 2 : place
      if (sums.games <= FORM_LENGTH) sums.form.unshift(rank !== 1 ? 'lost' : winners > 1 ? 'shared' : 'won')
    }
  }
  return all
}

type Merit = Pick<BookLine, 'rating' | 'meanPlace'>

const beyondRounding = (difference: number): number => (Math.abs(difference) < ROUNDING ? 0 : difference)
const byMerit = (a: Merit, b: Merit): number =>
  beyondRounding(b.rating - a.rating) || beyondRounding(a.meanPlace - b.meanPlace)

/** Best first, from games in the order of play. A game alone counts for nothing. */
export function standingsOf(games: Ranked[]): BookLine[] {
  const lines = [...sumsOf(games)]
    .map(([person, { games, wins, earned, expected, places, form }]) => ({
      person,
      rank: 0,
      games,
      wins,
      share: wins / games,
      meanPlace: places / games,
      rating: (EVEN_RATING * (earned + STARTING_WINS)) / (expected + STARTING_WINS),
      form,
    }))
    .sort(byMerit)
  lines.forEach((line, at) => {
    const above = lines[at - 1]
    line.rank = above && byMerit(above, line) === 0 ? above.rank : at + 1
  })
  return lines
}

/** The same from the games as the statistics keep them, with a tally for every seat. */
export const standingsOfTallies = (games: CareerSeat[][], whoIs: WhoIs): BookLine[] =>
  standingsOf(games.map((seats) => ({ seats: seatsToday(seats.filter(tookPart), whoIs) })))

/** Those at the top, unless they have yet to win. */
export const championsOf = <Line extends BookLine>(lines: Line[]): Line[] =>
  lines.filter(({ rank, wins }) => rank === 1 && wins > 0)

export const COLUMNS = ['rating', 'games', 'wins', 'share', 'meanPlace', 'form'] as const
export type Column = (typeof COLUMNS)[number]

const FINISH_WORTH = { won: 1, shared: 0.5, lost: 0 }

/** The best in a column first. Those who are level stay as they rank. */
export function sortedBy<Line extends BookLine>(lines: Line[], column: Column): Line[] {
  function worth(line: BookLine): number {
    if (column === 'form') return line.form.reduce((sum, finish) => sum + FINISH_WORTH[finish], 0)
    return column === 'meanPlace' ? -line.meanPlace : line[column]
  }
  return lines.toSorted((a, b) => beyondRounding(worth(b) - worth(a)))
}
