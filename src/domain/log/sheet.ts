import type { Action } from '../game/action'
import { offerTo } from '../game/banking'
import { findPlayer, type Game, type Player, type PlayerId, type Turn } from '../game/game'
import { inRoundOf } from '../game/rotation'
import { clearTurn, settle, type Settlement } from '../game/settle'
import { changeTable, type TableChange } from '../game/table'
import type { TurnResult } from '../game/turn'
import type { EntryId, TurnId } from './entry'

/** A finished turn as it was entered, before the rules say what it is worth. */
export interface TurnRecord {
  kind: 'turn'
  id: TurnId
  player: PlayerId
  actions: Action[]
  /** The turn as it stood at its end. */
  turn: Turn
  result: TurnResult
  /** The results that corrections replaced, oldest first. */
  replaced: TurnResult[]
  /** `inserted` by a correction, or the skip of someone `sitting-out`. */
  origin: 'played' | 'inserted' | 'sitting-out'
}

export interface TableRecord {
  kind: 'table'
  change: TableChange
  /** A turn was half played, so new rules waited for it. */
  midTurn: boolean
}

/** A half-played turn whose player left, or whose game ended. */
export interface UnfinishedRecord {
  kind: 'unfinished'
  player: PlayerId
  points: number
  /** The entry that cut it short. */
  cause: EntryId
}

export type SheetRecord = TurnRecord | TableRecord | UnfinishedRecord

interface Placed {
  round: number
  before: Game
  after: Game
}

export interface TurnLine extends TurnRecord, Placed, Omit<Settlement, 'game'> {
  /** The result as it counts now: a piggyback follows corrections to the bank that it took over. */
  outcome: TurnResult
}

/** A record, and what it did to the game. */
export type Line = TurnLine | (TableRecord & Placed) | (UnfinishedRecord & Placed)

export function isTurn<T extends SheetRecord>(record: T): record is Extract<T, { kind: 'turn' }> {
  return record.kind === 'turn'
}

/** The turn that people would want to check. The skip of someone who sits out would only hide it. */
export function lastEntered(lines: Line[]): TurnLine | undefined {
  return lines.findLast((line): line is TurnLine => isTurn(line) && line.origin !== 'sitting-out')
}

/** The half-played turn that this entry cut short, if it did. */
export function cutShortBy(lines: Line[], cause: EntryId): UnfinishedRecord | undefined {
  return lines.findLast(
    (line): line is UnfinishedRecord & Placed => line.kind === 'unfinished' && line.cause === cause,
  )
}

/** Players are never removed from a game, so the id in a record always finds one. */
export function playerOf(game: Game, id: PlayerId): Player {
  const player = findPlayer(game, id)
  if (!player) throw new Error(`No player ${id} in this game`)
  return player
}

/** The turn with whatever it took over replaced by what the last bank offers its player now. */
export function rebased({ turn, player }: Pick<TurnRecord, 'turn' | 'player'>, game: Game): Turn {
  if (turn.takenOver === null) return turn
  const takenOver = offerTo(playerOf(game, player), game)?.points ?? 0
  return { ...turn, takenOver, points: turn.points - turn.takenOver + takenOver }
}

function turnLine(game: Game, record: TurnRecord): TurnLine {
  const before = inRoundOf(game, record.player)
  const { result, replaced, turn } = record
  const followsOffer = result.kind === 'bank' && turn.takenOver !== null && replaced.length === 0
  const outcome = followsOffer ? { ...result, points: rebased(record, before).points } : result
  const { game: after, status, penalty } = settle(before, playerOf(before, record.player), turn, outcome)
  return { ...record, round: before.round, before, after, status, penalty, outcome }
}

/** Works out one record, from the game as it stood between turns. It gets a line even if it no longer counts. */
export function lineFor(before: Game, record: SheetRecord): Line {
  if (record.kind === 'turn') return turnLine(before, record)
  const after =
    record.kind === 'table' ? changeTable(before, record.change, record.midTurn) : clearTurn(before)
  return { ...record, round: before.round, before, after }
}
