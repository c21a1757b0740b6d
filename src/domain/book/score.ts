import type { Day } from '../days'
import type { Log } from '../log/log'
import type { Summary } from '../log/summary'
import { storyOf } from '../stats/story'
import { tookPart, type Tally } from '../stats/tally'

export interface ScoreSeat {
  /** Undefined for anyone who fills a seat but is not in the book, such as a guest. */
  person: string | undefined
  /** Null for a leaver. */
  rank: number | null
  /** Null where a paper result does not say. */
  total: number | null
  /** 0 on paper. */
  bestTurn: number
}

/** All that the record book keeps of one finished game or paper result. */
export interface Score {
  id: string
  isPaper: boolean
  /** When it began or, on paper, when it was entered. */
  time: number
  /** The date that somebody gave it, which stands in place of its time. */
  day: Day | undefined
  /** Best first, and leavers last. */
  seats: ScoreSeat[]
  /** By how much a sole winner's total won it, unless it was ended early. This and the figures below are 0 where there is none. */
  margin: number
  /** How far behind the winner once was. */
  comeback: number
  /** The target, if a sole winner banked all of it. */
  target: number
  /** How many turns that winner played. */
  turns: number
}

type Placed = Pick<ScoreSeat, 'rank' | 'bestTurn'> & { person?: string | undefined }

const bestFirst = <Seat extends Placed>(seats: Seat[]): Seat[] =>
  seats.toSorted((a, b) => (a.rank ?? seats.length + 1) - (b.rank ?? seats.length + 1))

function marginIn([first, second]: ScoreSeat[]): number {
  if (!first || !second?.rank || second.rank === 1 || first.total === null || second.total === null) return 0
  return Math.max(0, first.total - second.total)
}

/** A game's tallies, with the comeback that its review tells of, which only the log can show. */
export function withComeback(log: Log, tallies: Tally[]): Tally[] {
  const story = storyOf(log)
  if (story?.kind !== 'came-back') return tallies
  return tallies.map((tally) => (tally.rank === 1 ? { ...tally, comeback: story.behind } : tally))
}

/** `tallies` are in the order of the summary's players. */
export function scoreOfGame(id: string, time: number, summary: Summary, tallies: Tally[]): Score {
  const seats = bestFirst(
    summary.players.flatMap(({ person, rank, total }, at) => {
      const tally = tallies[at]
      return tally && !tookPart(tally) ? [] : { person, rank, total, bestTurn: tally?.bestTurn ?? 0 }
    }),
  )
  const margin = summary.wonByCall ? 0 : marginIn(seats)
  const winner = margin > 0 ? tallies.find(({ rank }) => rank === 1) : undefined
  // A head start, an early end or fixed rounds would make a win look quick.
  const wentAllTheWay = winner && !summary.rounds && winner.banked >= summary.target
  return {
    id,
    isPaper: false,
    time,
    day: undefined,
    seats,
    margin: summary.endedEarly ? 0 : margin,
    comeback: winner?.comeback ?? 0,
    target: wentAllTheWay ? summary.target : 0,
    turns: wentAllTheWay ? winner.turns : 0,
  }
}

interface OnPaper {
  id: string
  day: Day
  players: { person?: string; total: number | null; won: boolean }[]
}

/** The winners come first, then the others by their totals, and last those who have none. */
export function scoreOfPaper({ id, day, players }: OnPaper, addedAt: number): Score {
  const merit = ({ won, total }: OnPaper['players'][number]): number =>
    won ? Infinity : (total ?? -Infinity)
  const seats = bestFirst(
    players.map((player) => ({
      person: player.person,
      rank: 1 + players.filter((other) => merit(other) > merit(player)).length,
      total: player.total,
      bestTurn: 0,
    })),
  )
  const margin = players.every(({ total }) => total !== null) ? marginIn(seats) : 0
  return { id, isPaper: true, time: addedAt, day, seats, margin, comeback: 0, target: 0, turns: 0 }
}

/** Those that had an opponent, and someone who is in the book. */
export const contested = (scores: Score[]): Score[] =>
  scores.filter(({ seats }) => seats.length > 1 && seats.some(({ person }) => person))

/** Follows merges, and gives undefined for someone who was removed. */
export type WhoIs = (person: string) => string | undefined

/** Seats with their people as they are today. Of two seats that one person has, the better is their result. */
export function seatsToday<Seat extends Placed>(played: Seat[], whoIs: WhoIs): Seat[] {
  const seats: Seat[] = []
  for (const seat of bestFirst(played)) {
    const person = seat.person && whoIs(seat.person)
    const same = person ? seats.find((other) => other.person === person) : undefined
    if (same) same.bestTurn = Math.max(same.bestTurn, seat.bestTurn)
    else seats.push({ ...seat, person })
  }
  const rankAmong = (rank: number): number => 1 + seats.filter((other) => (other.rank ?? rank) < rank).length
  return seats.map((seat) => ({ ...seat, rank: seat.rank && rankAmong(seat.rank) }))
}

/** The same for a score, which is mostly left as it is. */
export function withPeople(score: Score, whoIs: WhoIs): Score {
  const isAsItWas = ({ person }: ScoreSeat, at: number): boolean =>
    !person || (whoIs(person) === person && score.seats.findIndex((seat) => seat.person === person) === at)
  if (score.seats.every(isAsItWas)) return score
  const seats = seatsToday(score.seats, whoIs)
  return { ...score, seats, margin: score.margin && marginIn(seats) }
}
