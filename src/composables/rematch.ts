import { computed, type ComputedRef, type ShallowRef } from 'vue'
import { db } from '@/db/database'
import { isUnderWay, latestOfSeries } from '@/db/rematches'
import type { GameRow } from '@/db/rows'
import { useLive } from './live'

/** The last game of a finished game's series, which may be that game itself. */
function useLatest(row: () => GameRow | null): ShallowRef<GameRow | undefined> {
  const ended = computed(() => (row()?.summary.current === null ? row()?.series : undefined))
  return useLive(() => {
    const series = ended.value
    return async () => (series === undefined ? undefined : latestOfSeries(db, series))
  })
}

export function useIsRematchUnderWay(row: () => GameRow): ComputedRef<boolean> {
  const latest = useLatest(row)
  return computed(() => !!latest.value && latest.value.id !== row().id && isUnderWay(latest.value))
}

/** The id of the rematch that the table has gone on to from a finished game, in this tab or another. */
export function useRematch(row: () => GameRow | null): ComputedRef<string | null> {
  const openedAt = Date.now()
  const latest = useLatest(row)
  return computed(() => {
    const [shown, next] = [row(), latest.value]
    if (!shown || !next || next.startedAt <= shown.startedAt) return null
    // An old result that was opened on purpose stays, unless its rematch is still being played.
    return next.shelf === 'open' || next.startedAt > openedAt ? next.id : null
  })
}
