import { seated, type Game, type PlayerId } from '../game/game'
import { leaders, marginOf } from '../game/standings'
import type { RacePoint } from './race'

/** How far behind the leader a player was in a round. */
export interface Gap {
  round: number
  behind: number
}

type Moment = Pick<RacePoint, 'turn' | 'game'>

/** How far a player is behind the best of the others: below 0 in the lead, and 0 away or alone. */
export function behindIn(game: Game, player: PlayerId): number {
  const own = seated(game).find(({ id }) => id === player)
  return own ? -(marginOf(game, own) ?? 0) : 0
}

/** Until a player's turn in a round, or the final turns, being behind is only a matter of who plays first. */
function gapCounts(race: Moment[], at: number, player: PlayerId): boolean {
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
export function gapsMadeUp(race: Moment[], lead: number, player: PlayerId): Gap[] {
  const end = race[lead]
  if (!end) return []
  const stayed = seated(end.game).map(({ id }) => id)
  return race
    .slice(0, lead)
    .flatMap(({ turn, game }, at) => {
      const behind = behindIn(game, player)
      if (!turn || behind <= 0 || !gapCounts(race, at, player)) return []
      return leaders(game).some(({ id }) => stayed.includes(id)) ? { round: turn.round, behind } : []
    })
    .sort((a, b) => b.behind - a.behind)
}
