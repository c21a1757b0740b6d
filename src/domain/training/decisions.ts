import * as v from 'valibot'
import type { Log } from '../log/log'
import type { Solution } from '../strategy/solution'
import { sum } from '../strategy/units'
import { countSlips, SLIPS } from './habits'
import type { MadeMove } from './moves'
import { CLEAR_COST, judgeMove, type Answer } from './puzzle'

const SLIP_COUNT = v.object({ occasions: v.number(), made: v.number() })

/** What one person's moves in one game cost. */
export const DECISIONS_SCHEMA = v.object({
  /** Null for a guest. */
  person: v.nullable(v.string()),
  /** Alone, `cost` is in points. Otherwise it is of the chance to win. */
  inPoints: v.boolean(),
  /** Some move was judged by an estimate. */
  estimated: v.boolean(),
  cost: v.number(),
  slips: v.object(v.entriesFromList(SLIPS, SLIP_COUNT)),
  /** The ids of the moves that make puzzles, the costliest first. */
  mistakes: v.array(v.string()),
})
export type Decisions = v.InferOutput<typeof DECISIONS_SCHEMA>

/** For each person who had a choice to make. It pauses at each move, for a screen to paint. */
export function* judgeMoves(
  { game }: Log,
  moves: MadeMove[],
  solution: Solution | null,
): Generator<void, Decisions[]> {
  const inPoints = game.players.length === 1
  const judged: (Answer & Pick<MadeMove, 'id' | 'player'>)[] = []
  for (const made of moves) {
    yield
    const answer = judgeMove(made, solution)
    // Points cannot be added to chances, so turns played alone are left out once somebody has joined.
    if (answer && (answer.puzzle.basis === 'points') === inPoints)
      judged.push({ ...answer, id: made.id, player: made.player })
  }
  return game.players.flatMap(({ id, person = null }) => {
    const own = judged.filter(({ player }) => player === id)
    const mistakes = own.filter(({ grade }) => grade === 'wrong').sort((a, b) => b.cost - a.cost)
    if (own.length === 0) return []
    return {
      person,
      inPoints,
      estimated: own.some(({ puzzle }) => puzzle.basis === 'estimate'),
      cost: sum(own.map(({ cost }) => cost)),
      slips: countSlips(own),
      mistakes: mistakes.map((mistake) => mistake.id),
    }
  })
}

/** With fewer games than this on each side, a change says little. */
const FEWEST_TO_COMPARE = 3

export interface Trend {
  /** The mean cost of the last `games`. */
  lately: number
  games: number
  /** That of the games before them, if there are enough. */
  before: number | null
}

/** `costs` are of whole games, oldest first. */
export function trendOf(costs: number[]): Trend {
  const mean = (some: number[]): number => sum(some) / some.length
  const half = Math.floor(costs.length / 2)
  return half < FEWEST_TO_COMPARE
    ? { lately: mean(costs), games: costs.length, before: null }
    : { lately: mean(costs.slice(half)), games: costs.length - half, before: mean(costs.slice(0, half)) }
}

export type Quality = 'sharp' | 'sound' | 'loose'

/** The most that a game's choices may cost, counted in moves that are only just wrong. */
const MOST_SLIPS = { sharp: 4, sound: 20 }

/** Null for too few games: in one that the dice decide early, no choice can cost much. */
export function qualityOf({ lately, games }: Trend, inPoints: boolean): Quality | null {
  if (games < FEWEST_TO_COMPARE) return null
  const slips = lately / CLEAR_COST[inPoints ? 'points' : 'exact']
  return slips <= MOST_SLIPS.sharp ? 'sharp' : slips <= MOST_SLIPS.sound ? 'sound' : 'loose'
}
