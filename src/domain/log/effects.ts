import { playerUp, type Game, type Player } from '../game/game'
import { leaders } from '../game/standings'
import type { Log } from './log'
import { isTurn, playerOf, type TurnLine } from './sheet'

/** One consequence of a correction. */
export type Effect =
  | { kind: 'total'; player: Player; from: number }
  | { kind: 'stops-counting' | 'counts-again' | 'penalty-falls' | 'penalty-lifted'; line: TurnLine }
  | { kind: 'turns-move'; count: number }
  | { kind: 'game-reopens' | 'final-turns-off' }
  | { kind: 'final-turns'; startedBy: Player }
  | { kind: 'result'; winners: Player[] }
  | { kind: 'up'; player: Player }

function turnEffects(before: Log, after: Log): Effect[] {
  const earlier = new Map(before.lines.filter(isTurn).map((line) => [line.id, line]))
  const effects: Effect[] = []
  let moved = 0
  for (const line of after.lines.filter(isTurn)) {
    const was = earlier.get(line.id)
    const counts = line.status === 'counted'
    if (was && was.player !== line.player) moved++
    if (counts !== (!was || was.status === 'counted')) {
      effects.push({ kind: counts ? 'counts-again' : 'stops-counting', line })
    }
    if ((line.penalty === null) !== ((was?.penalty ?? null) === null)) {
      effects.push({ kind: line.penalty === null ? 'penalty-lifted' : 'penalty-falls', line })
    }
  }
  return moved > 0 ? [{ kind: 'turns-move', count: moved }, ...effects] : effects
}

const winnerIds = (game: Game): string =>
  (game.current === null ? leaders(game) : []).map(({ id }) => id).join()

function endEffects(before: Game, after: Game): Effect[] {
  const up = playerUp(after)
  if (!up) return winnerIds(before) === winnerIds(after) ? [] : [{ kind: 'result', winners: leaders(after) }]
  const effects: Effect[] = before.current === null ? [{ kind: 'game-reopens' }] : []
  const startedBy = after.finalTurns?.startedBy
  if (startedBy !== before.finalTurns?.startedBy) {
    if (startedBy) effects.push({ kind: 'final-turns', startedBy: playerOf(after, startedBy) })
    else if (before.current !== null) effects.push({ kind: 'final-turns-off' })
  }
  return playerUp(before)?.id === up.id ? effects : [...effects, { kind: 'up', player: up }]
}

/** Everything that differs between a game and the same game corrected, the totals last. */
export function effectsOf(before: Log, after: Log): Effect[] {
  const totals = after.game.players.flatMap((player): Effect[] => {
    const from = playerOf(before.game, player.id).total
    return from === player.total ? [] : [{ kind: 'total', player, from }]
  })
  return [...turnEffects(before, after), ...endEffects(before.game, after.game), ...totals]
}
