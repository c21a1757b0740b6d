import { findPlayer, type Game } from '../game/game'
import type { Log } from '../log/log'
import type { TurnLine } from '../log/line'
import { turnsPlayed } from './tally'

/** The game at the start, and after each turn. */
export interface RacePoint {
  turn: TurnLine | null
  game: Game
  /** By the seats at the end of the log. Null for anyone who was not at the table then. */
  totals: (number | null)[]
  /** At the last point of an abandoned game: the game as it stood when it was ended. */
  stopped?: Game
}

/** Puts figures that go by the seats of `game` into the seats at the end of the log. */
export function reseated(log: Log, game: Game, figures: number[]): (number | null)[] {
  return log.game.players.map(({ id }) => {
    const seat = game.players.findIndex((player) => player.id === id)
    return findPlayer(game, id)?.status === 'left' ? null : (figures[seat] ?? null)
  })
}

function totalsIn(log: Log, game: Game): RacePoint['totals'] {
  const totals = game.players.map(({ total }) => total)
  return reseated(log, game, totals)
}

/** Everyone's total, turn by turn, for the chart. */
export function raceOf(log: Log): RacePoint[] {
  const turns = turnsPlayed(log)
  // The last point takes in any adjustment after the last turn, so that the race ends on the result.
  const last = log.lines.at(-1)?.after
  const stopped = last?.abandoned && log.lines.find(({ after }) => after.endedEarly)?.before
  return [null, ...turns].map((turn) => {
    const isLast = turn === turns.at(-1)
    const game = (isLast ? last : turn?.after) ?? log.start
    return { turn, game, totals: totalsIn(log, game), ...(isLast && stopped && { stopped }) }
  })
}

/** The last turn of each round. */
export const roundEnds = (turns: TurnLine[]): TurnLine[] =>
  turns.filter(({ round }, at) => turns[at + 1]?.round !== round)

/** The start, and the end of each round. Someone who joins or leaves has both ends of that round. */
export function raceByRound(log: Log): RacePoint[] {
  const turns = turnsPlayed(log)
  const ends = new Set(roundEnds(turns))
  const race = raceOf(log).filter(({ turn }) => !turn || ends.has(turn))
  const turnsOfRound = (at: number): TurnLine[] =>
    turns.filter(({ round }) => round === race[at]?.turn?.round)
  return race.map((point, at) => {
    const lastSeen = turnsOfRound(at).map(({ after }) => totalsIn(log, after))
    const firstSeen = turnsOfRound(at + 1).map(({ before }) => totalsIn(log, before))
    const nearest = [point.totals, ...lastSeen.reverse(), ...firstSeen]
    const totals = point.totals.map((_, seat) => nearest.find((all) => all[seat] !== null)?.[seat] ?? null)
    return { ...point, totals }
  })
}
