import type { Player } from '../game/game'
import type { Log } from '../log/log'
import { playerOf, type TurnLine } from '../log/line'
import { behindIn, gapsMadeUp } from './gaps'
import { raceOf } from './race'
import { bankedIn, turnsPlayed } from './tally'

export interface Highlight {
  /** A comeback is the furthest that anyone was behind the leader before taking the lead. */
  kind: 'best-turn' | 'comeback' | 'worst-farkle'
  player: Player
  points: number
  round: number
}

/** The first of the largest, if it has any points at all. */
function largest(found: Highlight[]): Highlight[] {
  return found
    .filter(({ points }) => points > 0)
    .sort((a, b) => b.points - a.points)
    .slice(0, 1)
}

function comebacks(log: Log): Highlight[] {
  const race = raceOf(log)
  return log.game.players.flatMap((player) => {
    const lastLead = race.findLastIndex(({ game }) => behindIn(game, player.id) < 0)
    const [widest] = gapsMadeUp(race, lastLead, player.id)
    return widest ? { kind: 'comeback', player, points: widest.behind, round: widest.round } : []
  })
}

/** For each kind, all that could be the highlight. */
function candidatesIn(log: Log): Highlight[][] {
  const turns = turnsPlayed(log)
  const among = (kind: Highlight['kind'], size: (line: TurnLine) => number): Highlight[] =>
    turns.map((line) => ({
      kind,
      player: playerOf(log.game, line.player),
      points: size(line),
      round: line.round,
    }))
  const lostIn = ({ outcome, turn, replaced }: TurnLine): number =>
    outcome.kind === 'farkle' && replaced.length === 0 ? turn.points : 0
  return [among('best-turn', bankedIn), comebacks(log), among('worst-farkle', lostIn)]
}

export const highlightsOf = (log: Log): Highlight[] => candidatesIn(log).flatMap(largest)

/** A highlight, and the first of each other player's that equals it. */
export function sharersOf(log: Log, { kind, points }: Highlight): Highlight[] {
  return candidatesIn(log)
    .flat()
    .filter((other) => other.kind === kind && other.points === points)
    .filter(({ player }, at, all) => all.findIndex((other) => other.player.id === player.id) === at)
}
