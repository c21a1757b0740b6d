import { computed, proxyRefs } from 'vue'
import { isFresh, playerOf, undoable } from '@/domain'
import { redoable } from '@/domain/taps'
import { useOpenGame } from '@/stores/open-game'
import { KEEPER } from '@/text/keeper'
import { undoLabel, type UndoLabel } from '@/text/news'

export interface Undo {
  /** What Undo would take back now, in words. */
  what: UndoLabel | null
  /** The same with so many letters of a name. */
  whatWith: (letters: number) => UndoLabel | null
  canRedo: boolean
  undo: () => Promise<void>
  redo: () => Promise<void>
}

export function useUndo(): Undo {
  const openGame = useOpenGame()

  function whatWith(letters?: number): UndoLabel | null {
    const { log, draft } = openGame
    if (!log) return null
    if (isFresh(draft)) return { start: draft.typed ? KEEPER.theTyping : KEEPER.theseDice }
    const entry = undoable(log)
    return entry && undoLabel(entry, log.game, letters)
  }
  const what = computed(() => whatWith())

  const canRedo = computed(() => {
    const { log, draft } = openGame
    return !!log && !!redoable({ log, draft })
  })

  async function undo(): Promise<void> {
    await openGame.tap({ type: 'undo' })
    // In practice a CPU would at once play again what was undone, so undo goes back to a person's move.
    const { log } = openGame
    const undone = log?.entries.at(-1)?.type === 'undo' ? log.undone.at(-1) : null
    const byCpu = log && undone?.type === 'play' && playerOf(log.game, undone.player).cpu
    if (byCpu && undoable(log) && !openGame.isStuck()) await undo()
  }

  return proxyRefs({ what, whatWith, canRedo, undo, redo: () => openGame.tap({ type: 'redo' }) })
}
