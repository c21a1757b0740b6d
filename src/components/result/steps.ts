import type { Game } from '@/domain'
import { beatenByCpu, podiumOf, type PodiumStep } from '@/domain/stats'
import { MOST_NAMED } from '@/text/result'

/** The podium as it is drawn. A loss to a CPU has none, and those who tie for second stand on both sides of the winner. */
export function stepsOf(game: Game): PodiumStep[] {
  const steps = beatenByCpu(game) ? [] : podiumOf(game)
  const [second, first] = steps
  if (!first || second?.rank !== 2 || second.placings.length === 1) return steps
  const half = Math.ceil(second.placings.length / 2)
  if (half > MOST_NAMED) return steps
  return [
    { ...second, placings: second.placings.slice(0, half) },
    first,
    { ...second, placings: second.placings.slice(half) },
  ]
}
