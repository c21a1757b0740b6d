import type { ShallowRef } from 'vue'
import { db } from '@/db/database'
import type { GameRow } from '@/db/rows'
import { gamesOn } from '@/db/shelves'
import { isSound, withSummaries } from '@/db/summaries'
import { useLive } from './live'

export type { GameRow } from '@/db/rows'

/** Unfinished games, the last played first. */
export function useOpenGames(limit: number): ShallowRef<GameRow[] | undefined> {
  return useLive(() => async () => {
    const rows = await withSummaries(db, await gamesOn(db, 'open', limit))
    return rows.filter((row) => isSound(row) && row.shelf === 'open')
  })
}
