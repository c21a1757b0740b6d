import type { ShallowRef } from 'vue'
import { db } from '@/db/database'
import type { GameRow } from '@/db/rows'
import { gamesOn } from '@/db/shelves'
import { hasValidSummary, withSummaries } from '@/db/summaries'
import { useLive } from './live'

/** Unfinished games, the last played first. */
export function useUnfinishedGames(limit: number): ShallowRef<GameRow[] | undefined> {
  return useLive(() => async () => {
    const rows = await withSummaries(db, await gamesOn(db, 'open', limit))
    return rows.filter((row) => hasValidSummary(row) && row.shelf === 'open')
  })
}
