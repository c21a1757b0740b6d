import { computed, type ComputedRef } from 'vue'
import { db } from '@/db/database'
import { latestOfSeries } from '@/db/rematches'
import type { GameRow } from '@/db/rows'
import { useLive } from './live'

/** The id of the rematch that the table has gone on to from a finished game, in this tab or another. */
export function useRematch(row: () => GameRow | null): ComputedRef<string | null> {
  const openedAt = Date.now()
  const ended = computed(() => (row()?.summary.current === null ? row()?.series : undefined))
  const latest = useLive(() => {
    const series = ended.value
    return async () => (series === undefined ? undefined : latestOfSeries(db, series))
  })
  return computed(() => {
    const [shown, next] = [row(), latest.value]
    if (!shown || !next || next.startedAt <= shown.startedAt) return null
    // An old result that was opened on purpose stays, unless its rematch is still being played.
    return next.shelf === 'open' || next.startedAt > openedAt ? next.id : null
  })
}
