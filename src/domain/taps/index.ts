// Every way to change a game in play. A person or a CPU makes a tap, and `applyTap` says what it comes to.

import type { Entrant, PlayerId } from '../game/game'
import { refuse } from '../game/refusal'
import { entrantRefusal, type TableChange } from '../game/table'
import type { Correction, EntryId, UndoableEntry } from '../log/entry'
import { playerOf } from '../log/line'
import { undoable } from '../log/log'
import { EMPTY_DRAFT, isFresh } from '../pad/draft'
import { joining, renaming, type Directory, type NewName } from '../people'
import { tapDigitalDice, type DiceSource, type DigitalDiceTap } from './digital-dice'
import { tapRealDice, type RealDiceTap } from './real-dice'
import { withDraft, withEntry, type AfterTap, type GameState } from './state'

export type { AfterTap, GameState }

export type Tap =
  | RealDiceTap
  | DigitalDiceTap
  | { type: 'undo' | 'redo' }
  /** A correction or a change at the table, to be logged as it is. */
  | { type: 'change'; change: Correction | TableChange }
  | { type: 'move-up'; seat: number }
  | { type: 'add-player'; who: Entrant; seat: number; directory: Directory }
  | { type: 'rename-player'; player: PlayerId; to: NewName; directory: Directory }

/** Redo would wipe out whatever was entered since the undo, so it waits until that is gone. */
export const redoable = ({ log, draft }: GameState): UndoableEntry | undefined =>
  isFresh(draft) && !draft.from ? undefined : log.undone.at(-1)

/** A tap makes at most one entry, which gets this `id`. */
export function applyTap(state: GameState, tap: Tap, id: EntryId, source: DiceSource = {}): AfterTap {
  const { game } = state.log
  switch (tap.type) {
    case 'undo': {
      if (isFresh(state.draft)) return withDraft(state, EMPTY_DRAFT)
      const target = undoable(state.log)?.id
      return target ? withEntry(state, { type: 'undo', target }, id) : refuse({ code: 'nothing-to-undo' })
    }
    case 'redo': {
      const target = redoable(state)?.id
      if (target) return withEntry(state, { type: 'redo', target }, id)
      return refuse({ code: state.log.undone.length > 0 ? 'redo-waits' : 'nothing-to-redo' })
    }
    case 'change':
      return withEntry(state, tap.change, id)
    case 'move-up': {
      const ids = game.players.map((player) => player.id)
      const order = ids.toSpliced(tap.seat - 1, 2, ...ids.slice(tap.seat - 1, tap.seat + 1).reverse())
      return withEntry(state, { type: 'reorder', order }, id)
    }
    case 'add-player':
      return withEntry(state, joining(game, tap.who, tap.seat, tap.directory), id)
    case 'rename-player': {
      // A swap with another player may have given them the name already.
      if (playerOf(game, tap.player).name === tap.to.name) return null
      const refusal = entrantRefusal(tap.to)
      return refusal
        ? refuse(refusal)
        : withEntry(state, renaming(game, tap.player, tap.to, tap.directory), id)
    }
    case 'move':
    case 'cpu-move':
    case 'keep-selected':
    case 'select-die':
    case 'select-keep':
      return tapDigitalDice(state, tap, id, source)
    default:
      return tapRealDice(state, tap, id)
  }
}
