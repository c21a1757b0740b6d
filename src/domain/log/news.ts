import { hasHotDice, playerUp, type Game, type Player } from '../game/game'
import { chase, winners, type Chase } from '../game/standings'
import { nextPenalty } from '../game/streak'
import type { Undoable, Entry } from './entry'
import type { Log } from './log'
import { cutShortBy, isTurn, playerOf, type TurnLine } from './line'

/** Something that the table should hear. */
export type News =
  | { kind: 'turn'; line: TurnLine }
  | { kind: 'hot-dice'; player: Player; points: number }
  | { kind: 'final-turns'; startedBy: Player; owed: Player[] }
  | { kind: 'up'; player: Player; chase: Chase | null; penaltyAtStake: number | null }
  | { kind: 'unfinished'; player: Player; points: number }
  /** An abandoned game has no winners. */
  | { kind: 'result'; winners: Player[] }
  | { kind: 'undone' | 'redone' | 'changed'; deed: Entry<Undoable> }

function whoIsNext(before: Game, game: Game): News[] {
  const player = playerUp(game)
  if (!player) return [{ kind: 'result', winners: winners(game) }]
  const up: News = { kind: 'up', player, chase: chase(game), penaltyAtStake: nextPenalty(player, game.rules) }
  if (before.finalTurns || !game.finalTurns) return [up]
  const { startedBy, owed } = game.finalTurns
  return [
    { kind: 'final-turns', startedBy: playerOf(game, startedBy), owed: owed.map((id) => playerOf(game, id)) },
    up,
  ]
}

function playNews(before: Log, after: Log): News[] {
  const { game } = after
  const ended = after.lines[before.lines.length]
  if (ended && isTurn(ended)) return [{ kind: 'turn', line: ended }, ...whoIsNext(before.game, game)]
  const player = playerUp(game)
  const keptMore = game.turn.keeps.length > before.game.turn.keeps.length
  const hot = player && keptMore && hasHotDice({ ...game.turn, roll: null })
  return hot ? [{ kind: 'hot-dice', player, points: game.turn.points }] : []
}

/**
 * The news of the one entry that led from `before` to `after`. It is never read off the state, so
 * a reload has none, and a correction tells only what it changed.
 */
export function newsOf(before: Log, after: Log): News[] {
  const entry = after.entries.at(-1)
  if (entry?.type === 'play') return playNews(before, after)
  const deed = entry?.type === 'undo' ? after.undone.at(-1) : after.done.at(-1)
  if (!deed) return []
  const kind = entry?.type === 'undo' ? 'undone' : entry?.type === 'redo' ? 'redone' : 'changed'
  const state = (game: Game): string => playerUp(game)?.id ?? `won by ${winners(game).map(({ id }) => id)}`
  const movedOn =
    state(before.game) !== state(after.game) || (!before.game.finalTurns && after.game.finalTurns)
  const lost = cutShortBy(after.lines, deed.id)
  const unfinished: News[] = lost
    ? [{ kind: 'unfinished', player: playerOf(after.game, lost.player), points: lost.points }]
    : []
  return [{ kind, deed }, ...unfinished, ...(movedOn ? whoIsNext(before.game, after.game) : [])]
}
