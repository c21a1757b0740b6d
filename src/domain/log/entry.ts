import type { Action } from '../game/action'
import type { PlayerId } from '../game/game'
import type { TableChange } from '../game/table'
import type { TurnResult } from '../game/turn'

export type EntryId = string
/** The id of the entry that opened the turn. */
export type TurnId = string

/** What one tap did in one turn, such as a keep and a bank. It is stored, and undone, as a whole. */
export interface Play {
  type: 'play'
  turn: TurnId
  player: PlayerId
  actions: Action[]
}

export type Correction =
  | { type: 'amend'; turn: TurnId; result: TurnResult }
  /** A missed turn takes the place of `turn`, and every entry from there on moves along one turn. */
  | { type: 'insert'; turn: TurnId; result: TurnResult }

/** Anything that can be undone. */
export type Deed = Play | Correction | TableChange

export type Change = Deed | { type: 'undo' | 'redo'; target: EntryId }

export type Entry<T extends Change = Change> = T & { id: EntryId }
