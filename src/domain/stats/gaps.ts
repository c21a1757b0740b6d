import type { PlayerId } from '../game/game'
import type { RacePoint } from './race'

/** How far behind the leader a player was in a round. */
export interface Gap {
  round: number
  behind: number
}

/** The highest total of the others less the seat's own: below 0 in the lead, and 0 away or alone. */
export function behindAt({ totals }: RacePoint, seat: number): number {
  const [own, others] = [totals[seat] ?? null, totals.filter((total, at) => at !== seat && total !== null)]
  return own === null || others.length === 0 ? 0 : Math.max(...others.map(Number)) - own
}

/** Until a player's turn in a round, or the final turns, being behind is only a matter of who plays first. */
function gapCounts(race: RacePoint[], at: number, player: PlayerId): boolean {
  if (race[at]?.turn?.after.finalTurns) return true
  const round = race[at]?.turn?.round
  for (let back = at; round && race[back]?.turn?.round === round; back--)
    if (race[back]?.turn?.player === player) return true
  return false
}

/**
 * The gaps that a player had made up when they led at `race[lead]`, the widest first.
 * A leader who had left by then was never caught.
 */
export function gapsMadeUp(race: RacePoint[], lead: number, seat: number, player: PlayerId): Gap[] {
  const hasStayed = (other: number): boolean => race[lead]?.totals[other] !== null
  return race
    .flatMap((point, at) => {
      const { turn, totals } = point
      const behind = at < lead ? behindAt(point, seat) : 0
      if (!turn || behind <= 0 || !gapCounts(race, at, player)) return []
      const top = Number(totals[seat]) + behind
      return totals.some((total, other) => total === top && hasStayed(other))
        ? { round: turn.round, behind }
        : []
    })
    .sort((a, b) => b.behind - a.behind)
}
