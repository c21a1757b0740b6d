import { computed, type ComputedRef, type ShallowRef } from 'vue'
import { db } from '@/db/database'
import { resultsToExport, undoImport } from '@/db/paper/importing'
import { deleteResult, loadResult, putResultBack, saveRemark, saveResult } from '@/db/paper/results'
import { datedAt, type PaperResult, type Remark } from '@/db/paper/rows'
import type { Day } from '@/domain/days'
import type { GameResult } from '@/domain/paper'
import { PAPER } from '@/text/paper'
import { useLive } from './live'
import { useNotices } from '@/stores/notices'

/** Null if there is none with this id. */
export const usePaperResult = (id: string): ShallowRef<PaperResult | null | undefined> =>
  useLive(() => () => loadResult(db, id))

/** Null for a game that has none. */
export const useRemark = (id: string): ShallowRef<Remark | null | undefined> =>
  useLive(() => async () => (await db.read(() => db.remarks.get(id))) ?? null)

/** The time that a game is dated by. */
export function useDatedAt(game: { id: string; startedAt: number }): ComputedRef<number> {
  const remark = useRemark(game.id)
  return computed(() => datedAt(game, remark.value))
}

// These can fail, so call them inside `attempt`.

export async function storeResult(result: GameResult): Promise<void> {
  const { before, people } = await saveResult(db, result, Date.now())
  const added = before ? { results: [], replaced: [before] } : { results: [result.id] }
  useNotices().tellWithUndo(PAPER.saved, () => undoImport(db, { ...added, people }, Date.now()))
}

export async function removeResult(id: string): Promise<void> {
  const row = await deleteResult(db, id)
  if (row) useNotices().tellWithUndo(PAPER.deleted, () => putResultBack(db, row))
}

export const storeRemark = (id: string, day: Day | null, note: string): Promise<void> =>
  saveRemark(db, id, { day, note }, Date.now())

export const allResults = (): Promise<GameResult[]> => resultsToExport(db)
