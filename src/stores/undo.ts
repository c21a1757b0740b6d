import { defineStore } from 'pinia'
import { computed } from 'vue'
import { EMPTY_DRAFT, playerOf, refuse, trayBefore, traySize, undoable, type Deed, type Log } from '@/domain'
import { KEEPER } from '@/text/keeper'
import { deedName } from '@/text/news'
import { useSession, type Draft } from './session'

/** What was on the screen just before a tap logged this. */
function draftBefore(deed: Deed, { game }: Log): Partial<Draft> | undefined {
  if (deed.type !== 'play' || game.dice === 'digital') return undefined
  const total = deed.actions.find((action) => action.type === 'total')
  return total ? { typed: String(total.points) } : { tray: trayBefore(deed.actions, game.rules) }
}

/** Something was entered since the last entry, and is not merely what an undo brought back. */
function hasFreshDraft(log: Log, { tray, typed }: Draft): boolean {
  const last = log.entries.at(-1)?.type ?? 'play'
  return (last === 'play' || last === 'redo') && (traySize(tray) > 0 || typed !== '')
}

export const useUndo = defineStore('undo', () => {
  const session = useSession()

  /** What Undo would take back now, in words. */
  const what = computed(() => {
    const { log, draft } = session
    if (!log) return null
    if (hasFreshDraft(log, draft)) return draft.typed ? KEEPER.theTyping : KEEPER.theseDice
    const deed = undoable(log)
    return deed && deedName(deed, log.game)
  })

  async function undo(): Promise<void> {
    await session.submit((log, draft) => {
      if (hasFreshDraft(log, draft)) return { ok: true, draft: EMPTY_DRAFT }
      const deed = undoable(log)
      if (!deed) return refuse({ code: 'nothing-to-undo' })
      return { ok: true, change: { type: 'undo', target: deed.id }, draft: draftBefore(deed, log) }
    })
    // In practice a CPU would at once play again what was undone, so undo goes back to a person's move.
    const { log } = session
    const undone = log?.entries.at(-1)?.type === 'undo' ? log.undone.at(-1) : null
    const byCpu = log && undone?.type === 'play' && playerOf(log.game, undone.player).cpu
    if (byCpu && undoable(log) && !session.isStuck()) await undo()
  }

  function redo(): Promise<void> {
    return session.submit(({ undone }) => {
      const deed = undone.at(-1)
      return deed
        ? { ok: true, change: { type: 'redo', target: deed.id } }
        : refuse({ code: 'nothing-to-redo' })
    })
  }

  return { what, undo, redo }
})
