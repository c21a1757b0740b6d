import type { Action } from '../game/action'
import { isWaiting } from '../game/ending'
import { FRESH_TURN, playerUp, type Game, type PlayerId, type Turn } from '../game/game'
import type { TurnResult } from '../game/turn'
import type { EntryId, TurnId } from './entry'
import { lineFor, rebased, type Line, type Unscored, type TurnLine } from './line'

/** The turn in play, once something of it has been entered. */
interface OpenTurn {
  id: TurnId
  player: PlayerId
  actions: Action[]
  turn: Turn
}

/**
 * A game as its entries add up: the lines so far, and the turn in play. Entries change a sheet in place,
 * so that a replay copies nothing. `append` works on a copy, so a `Log` never changes.
 */
export interface Sheet {
  start: Game
  lines: Line[]
  open: OpenTurn | null
}

/** The game at the foot of the sheet, before anything of the turn in play. */
export function betweenTurns({ start, lines }: Sheet): Game {
  return lines.at(-1)?.after ?? start
}

export function gameOf(sheet: Sheet): Game {
  const game = betweenTurns(sheet)
  return sheet.open ? { ...game, turn: rebased(sheet.open, game) } : game
}

export function write(sheet: Sheet, line: Unscored): void {
  sheet.lines.push(lineFor(betweenTurns(sheet), line))
}

/** A turn for which no dice were entered. */
export function bareTurn(
  id: TurnId,
  player: PlayerId,
  result: TurnResult,
  origin: Unscored<TurnLine>['origin'],
): Unscored<TurnLine> {
  return { kind: 'turn', id, player, actions: [], turn: FRESH_TURN, result, replaced: [], origin }
}

/** Someone who sits out gets a skip, which can be filled in later. Its id comes from the entry that caused it. */
export function skipIfSittingOut(sheet: Sheet, cause: EntryId): boolean {
  const game = betweenTurns(sheet)
  const up = playerUp(game)
  if (up?.status !== 'sitting-out' || isWaiting(game)) return false
  write(sheet, bareTurn(`${cause}.${sheet.lines.length}`, up.id, { kind: 'skip' }, 'sitting-out'))
  return true
}

/** Brings the dice to someone who can play. */
export function moveOn(sheet: Sheet, cause: EntryId): void {
  while (skipIfSittingOut(sheet, cause));
}
