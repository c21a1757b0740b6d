import type { Action } from '../game/action'
import { piggybackFor } from '../game/banking'
import { findPlayer, type Game, type Player, type PlayerId, type Turn } from '../game/game'
import { inRoundOf } from '../game/rotation'
import { clearTurn, settle, type Settlement } from '../game/settle'
import { changeTable, type TableChange } from '../game/table'
import type { TurnResult } from '../game/turn'
import type { EntryId, TurnId } from './entry'

interface Scored {
  round: number
  before: Game
  after: Game
}

/** A finished turn. */
export interface TurnLine extends Scored, Omit<Settlement, 'game'> {
  kind: 'turn'
  id: TurnId
  player: PlayerId
  actions: Action[]
  /** The turn as it stood at its end. */
  turn: Turn
  /** The result as it was entered. */
  result: TurnResult
  /** The result as it counts now: a piggyback follows corrections to the bank that it started from. */
  outcome: TurnResult
  /** The results that corrections replaced, oldest first. */
  replaced: TurnResult[]
  /** `inserted` by a correction, or the skip of someone `sitting-out`. */
  origin: 'played' | 'inserted' | 'sitting-out'
  /** Its `round`, unless a correction has unseated its player. No round waits for them, so it keeps the one that it had. */
  playedIn?: number
}

interface ChangeLine extends Scored {
  kind: 'table'
  change: TableChange
  /** A turn was half played, so new rules waited for it. */
  midTurn: boolean
}

/** A half-played turn whose player left, or whose game ended. */
interface UnfinishedLine extends Scored {
  kind: 'unfinished'
  player: PlayerId
  points: number
  /** The entry that cut it short. */
  cause: EntryId
}

/** One thing on the sheet, and what it did to the game. */
export type Line = TurnLine | ChangeLine | UnfinishedLine

/** A line without what the rules make of it, which a correction has worked out again. */
export type Unscored<T extends Line = Line> = T extends Line
  ? Omit<T, keyof Scored | 'status' | 'penalty' | 'outcome'>
  : never

export function isTurn<T extends Unscored>(line: T): line is Extract<T, { kind: 'turn' }> {
  return line.kind === 'turn'
}

/** The turn that people would want to check. The skip of someone who sits out would only hide it. */
export function lastEntered(lines: Line[]): TurnLine | undefined {
  return lines.findLast((line): line is TurnLine => isTurn(line) && line.origin !== 'sitting-out')
}

/** The half-played turn that this entry cut short, if it did. */
export function cutShortBy(lines: Line[], cause: EntryId): UnfinishedLine | undefined {
  return lines.findLast((line): line is UnfinishedLine => line.kind === 'unfinished' && line.cause === cause)
}

/** Players are never removed from a game, so the id in a line always finds one. */
export function playerOf(game: Game, id: PlayerId): Player {
  const player = findPlayer(game, id)
  if (!player) throw new Error(`No player ${id} in this game`)
  return player
}

/** The turn with its piggyback's points as they are now, since the bank that left them may have been corrected. */
export function rebased({ turn, player }: Pick<Unscored<TurnLine>, 'turn' | 'player'>, game: Game): Turn {
  if (turn.takenOver === null) return turn
  const takenOver = piggybackFor(playerOf(game, player), game)?.points ?? 0
  return { ...turn, takenOver, points: turn.points - turn.takenOver + takenOver }
}

function turnLine(game: Game, line: Unscored<TurnLine>): TurnLine {
  const before = inRoundOf(game, line.player)
  const { result, replaced, turn } = line
  const followsPiggyback = result.kind === 'bank' && turn.takenOver !== null && replaced.length === 0
  const outcome = followsPiggyback ? { ...result, points: rebased(line, before).points } : result
  const player = playerOf(before, line.player)
  const { game: after, status, penalty } = settle(before, player, turn, outcome)
  const playedIn = (player.status === 'left' && line.playedIn) || before.round
  return { ...line, round: before.round, playedIn, before, after, status, penalty, outcome }
}

/** Works out one line, from the game as it stood between turns. It is written even if it no longer counts. */
export function lineFor(before: Game, line: Unscored): Line {
  if (line.kind === 'turn') return turnLine(before, line)
  const after = line.kind === 'table' ? changeTable(before, line.change, line.midTurn) : clearTurn(before)
  return { ...line, round: before.round, before, after }
}
