import type { Strength } from '../game/game'
import type { RivalId } from '../game/rival-ids'
import { playedAlone } from '../game/standings'
import { tookPart, type Tally } from './tally'

/** How often a player finished ahead of an opponent, level, and behind. */
export interface Meetings {
  ahead: number
  level: number
  behind: number
}

/** A `total` of null marks someone of whom it is known only that they did not win. */
export type CareerSeat = Tally & { total?: null }

export const NO_TURNS = { turns: 0, banked: 0, bestTurn: 0, farkles: 0, hotDice: 0, longestStreak: 0 }

/** What a person has done over many games. */
export interface Career extends Omit<Tally, 'person' | 'cpu' | 'rival' | 'comeback' | 'rank'> {
  games: number
  /** How many of the games were played alone. */
  alone: number
  /** Outright wins. Neither `sharedWins` nor games played alone are among them. */
  wins: number
  sharedWins: number
  againstPeople: Map<string, Meetings>
  againstCpus: Map<Strength, Meetings>
  againstRivals: Map<RivalId, Meetings>
}

export function newCareer(): Career {
  return {
    games: 0,
    alone: 0,
    wins: 0,
    sharedWins: 0,
    ...NO_TURNS,
    againstPeople: new Map(),
    againstCpus: new Map(),
    againstRivals: new Map(),
  }
}

/** A farkle counts as a turn of 0. Null before the first turn. */
export const meanTurn = ({ banked, turns }: Career): number | null => (turns > 0 ? banked / turns : null)

export const farkleRate = ({ farkles, turns }: Career): number | null => (turns > 0 ? farkles / turns : null)

function addTurns(career: Career, seat: Tally): void {
  for (const key of ['turns', 'banked', 'farkles', 'hotDice'] as const) career[key] += seat[key]
  for (const key of ['bestTurn', 'longestStreak'] as const) career[key] = Math.max(career[key], seat[key])
}

/** Someone who left is unranked, and so is ahead of nobody and behind nobody. */
function meet<K>(against: Map<K, Meetings>, opponent: K, mine: CareerSeat, theirs: CareerSeat): void {
  if (mine.rank === null || theirs.rank === null) return
  if (mine.total === null && theirs.total === null) return
  const meetings = against.get(opponent) ?? { ahead: 0, level: 0, behind: 0 }
  meetings[mine.rank < theirs.rank ? 'ahead' : mine.rank > theirs.rank ? 'behind' : 'level']++
  against.set(opponent, meetings)
}

function addResult(career: Career, seat: Tally, others: Tally[]): void {
  if (seat.rank === 1) career[others.some(({ rank }) => rank === 1) ? 'sharedWins' : 'wins']++
  for (const other of others) {
    if (other.rival) meet(career.againstRivals, other.rival, seat, other)
    else if (other.cpu) meet(career.againstCpus, other.cpu, seat, other)
    else if (other.person) meet(career.againstPeople, other.person, seat, other)
  }
}

/** One person has two seats after leaving and joining again, or after a merge. The better one is their result. */
function bestSeats(seats: Tally[]): Tally[] {
  const place = ({ rank }: Tally): number => rank ?? seats.length + 1
  return seats
    .toSorted((a, b) => place(a) - place(b))
    .filter(({ person }, at, all) => !person || all.findIndex((seat) => seat.person === person) === at)
}

/** Careers by person, from finished games. `whoIs` follows merges. */
export function careersOf(games: CareerSeat[][], whoIs: (person: string) => string): Map<string, Career> {
  const careers = new Map<string, Career>()
  for (const game of games) {
    const seats = game
      .filter(tookPart)
      .map((seat) => (seat.person ? { ...seat, person: whoIs(seat.person) } : seat))
    const results = bestSeats(seats)
    for (const seat of seats) {
      if (!seat.person) continue
      const career = careers.get(seat.person) ?? newCareer()
      careers.set(seat.person, career)
      addTurns(career, seat)
      const others = results.filter((other) => other !== seat)
      if (!results.includes(seat)) continue
      career.games++
      if (playedAlone({ players: seats })) career.alone++
      else addResult(career, seat, others)
    }
  }
  return careers
}
