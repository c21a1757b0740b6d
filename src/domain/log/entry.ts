import type { Action } from '../game/action'
import type { PlayerId } from '../game/game'
import type { Ruled, TableChange } from '../game/table'
import type { TurnResult } from '../game/turn'
import type { Entered } from '../pad/draft'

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
  /** `turn` was never played, and every entry after it moves back one turn. */
  | { type: 'remove'; turn: TurnId }

/** Anything that can be undone. */
export type Undoable = Play | Correction | TableChange

/** What an entry says. */
export type Change = Undoable | { type: 'undo' | 'redo'; target: EntryId }

export type Entry<T extends Change = Change> = T &
  Ruled & {
    id: EntryId
    /** What was on the pad and is not in the entry's actions: it belongs to the turn in play, and Undo brings it back. */
    entered?: Entered
  }

export type UndoableEntry = Entry<Undoable>

export function isCorrection<T extends Change>(change: T): change is T & Correction {
  return change.type === 'amend' || change.type === 'insert' || change.type === 'remove'
}
