import type { Action } from '../game/action'
import { FRESH_TURN, isWaiting, playerUp, type Game, type PlayerId, type Turn } from '../game/game'
import type { TurnResult } from '../game/turn'
import type { EntryId, TurnId } from './entry'
import { lineFor, rebased, type Line, type SheetRecord, type TurnRecord } from './sheet'

/** The turn in play, once something of it has been entered. */
export interface OpenTurn {
  id: TurnId
  player: PlayerId
  actions: Action[]
  turn: Turn
}

/**
 * A game as its entries add up: the sheet so far, and the turn in play. Entries change a ledger in place,
 * so that a replay copies nothing. `append` works on a copy, so a `Log` never changes.
 */
export interface Ledger {
  start: Game
  lines: Line[]
  open: OpenTurn | null
}

/** The game at the foot of the sheet, before anything of the turn in play. */
export function betweenTurns({ start, lines }: Ledger): Game {
  return lines.at(-1)?.after ?? start
}

export function gameOf(ledger: Ledger): Game {
  const game = betweenTurns(ledger)
  return ledger.open ? { ...game, turn: rebased(ledger.open, game) } : game
}

export function write(ledger: Ledger, record: SheetRecord): void {
  ledger.lines.push(lineFor(betweenTurns(ledger), record))
}

/** The record of a turn for which no dice were entered. */
export function bareTurn(
  id: TurnId,
  player: PlayerId,
  result: TurnResult,
  origin: TurnRecord['origin'],
): TurnRecord {
  return { kind: 'turn', id, player, actions: [], turn: FRESH_TURN, result, replaced: [], origin }
}

/**
 * Brings the dice to someone who can play. Those sitting out get a skip on the sheet, which can be
 * filled in later like any other; its id comes from the entry that caused it.
 */
export function moveOn(ledger: Ledger, cause: EntryId): void {
  for (;;) {
    const game = betweenTurns(ledger)
    const up = playerUp(game)
    if (up?.status !== 'sitting-out' || isWaiting(game)) return
    write(ledger, bareTurn(`${cause}.${ledger.lines.length}`, up.id, { kind: 'skip' }, 'sitting-out'))
  }
}
