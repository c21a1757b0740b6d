import { defineStore } from 'pinia'
import { computed } from 'vue'
import { EMPTY_DRAFT, isFresh, playerOf, refuse, undoable, type Draft, type Entry, type Log } from '@/domain'
import { KEEPER } from '@/text/keeper'
import { deedName } from '@/text/news'
import { useSession } from './session'

/** Redo would wipe out whatever was entered since the undo, so it waits until that is gone. */
const redoable = ({ undone }: Log, draft: Draft): Entry | undefined =>
  isFresh(draft) ? undefined : undone.at(-1)

export const useUndo = defineStore('undo', () => {
  const session = useSession()

  /** What Undo would take back now, in words. */
  const what = computed(() => {
    const { log, draft } = session
    if (!log) return null
    if (isFresh(draft)) return draft.typed ? KEEPER.theTyping : KEEPER.theseDice
    const deed = undoable(log)
    return deed && deedName(deed, log.game)
  })

  async function undo(): Promise<void> {
    await session.submit((log, draft) => {
      if (isFresh(draft)) return { ok: true, draft: EMPTY_DRAFT }
      const deed = undoable(log)
      if (!deed) return refuse({ code: 'nothing-to-undo' })
      return { ok: true, change: { type: 'undo', target: deed.id } }
    })
    // In practice a CPU would at once play again what was undone, so undo goes back to a person's move.
    const { log } = session
    const undone = log?.entries.at(-1)?.type === 'undo' ? log.undone.at(-1) : null
    const byCpu = log && undone?.type === 'play' && playerOf(log.game, undone.player).cpu
    if (byCpu && undoable(log) && !session.isStuck()) await undo()
  }

  const canRedo = computed(() => !!session.log && !!redoable(session.log, session.draft))

  function redo(): Promise<void> {
    return session.submit((log, draft) => {
      const deed = redoable(log, draft)
      return deed
        ? { ok: true, change: { type: 'redo', target: deed.id } }
        : refuse({ code: 'nothing-to-redo' })
    })
  }

  return { what, canRedo, undo, redo }
})
