import { computed, type ComputedRef } from 'vue'
import { db } from '@/db/database'
import { finishedAround } from '@/db/history'
import { resultsOn } from '@/db/paper/results'
import { everyone } from '@/db/people'
import type { GameRow } from '@/db/rows'
import { hasValidSummary } from '@/db/summaries'
import { eveningOf, startOfEvening, winsThatEvening } from '@/domain/book'
import { mergesOf } from '@/domain/people'
import { useLive } from './live'

export function useWinsThatDay(row: () => GameRow): ComputedRef<number[] | null> {
  const day = computed(() => startOfEvening(row().startedAt))
  const found = useLive(() => {
    const from = day.value
    return async () => ({
      games: (await finishedAround(db, from)).filter(hasValidSummary),
      papers: await resultsOn(db, eveningOf(from)),
      whoIs: mergesOf(await everyone(db)),
    })
  })
  return computed(() => {
    if (!found.value) return null
    const { games, whoIs, papers } = found.value
    return winsThatEvening(row(), games, whoIs, papers)
  })
}
