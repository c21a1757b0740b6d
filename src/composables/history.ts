import { computed, onScopeDispose, type ComputedRef, type ShallowRef } from 'vue'
import { db } from '@/db/database'
import {
  DAYS_KEPT,
  deleteForGood,
  deleteGame,
  dropExpired,
  hasDeleted,
  listDeleted,
  putBack,
  type DeletedGame,
} from '@/db/deleted'
import { listGames, type HistoryFilter, type HistoryPage } from '@/db/history'
import type { Loaded } from '@/db/load'
import { everyone, listPeople } from '@/db/people'
import { DELETED, PAST_GAME } from '@/text/history'
import { summaryOf } from '@/domain'
import { newNamesOf, withClearNames, type Renaming, type Person } from '@/domain/people'
import { useLive } from './live'
import { undoBy, useNotices } from '@/stores/notices'
import { useOpenGame } from '@/stores/open-game'

export function useHistory(
  wanted: () => HistoryFilter & { limit: number },
): ShallowRef<HistoryPage | undefined> {
  return useLive(() => {
    const { limit, ...filter } = wanted()
    return () => listGames(db, filter, limit)
  })
}

export function usePeople(): ShallowRef<Person[] | undefined> {
  return useLive(() => () => listPeople(db))
}

/** Opens a game away from the table, to look at or correct. It is undefined until it has been read. */
export function usePastGame(id: string): ComputedRef<(Loaded & { newNames?: Renaming[] }) | undefined> {
  const openGame = useOpenGame()
  void openGame.open(id)
  onScopeDispose(openGame.close)
  const people = useLive(() => () => everyone(db))
  return computed(() => {
    const game = openGame.loaded
    if (game?.status !== 'ready') return game ?? undefined
    const summary = summaryOf(game.log)
    const players = withClearNames(summary.players, people.value ?? [])
    return {
      ...game,
      row: { ...game.row, summary: { ...summary, players } },
      newNames: newNamesOf(summary.players, people.value ?? []),
    }
  })
}

export function useDeletedGames(): { games: ShallowRef<DeletedGame[] | undefined>; daysKept: number } {
  return { games: useLive(() => () => listDeleted(db)), daysKept: DAYS_KEPT }
}

/** Whether there are any deleted games. Asking lets go of those whose days are up. */
export function useHasDeletedGames(): ShallowRef<boolean | undefined> {
  // They are no longer listed either way, so a failure can wait for the next visit.
  void dropExpired(db).catch(() => undefined)
  return useLive(() => () => hasDeleted(db))
}

export function bringBack(key: number): Promise<void> {
  const notices = useNotices()
  return notices.attempt(
    async () => notices.tell((await putBack(db, key)) ? DELETED.isBack : DELETED.isGone),
    String(key),
  )
}

export const removeForGood = (key: number): Promise<void> =>
  useNotices().attempt(() => deleteForGood(db, key), String(key))

/** Deletes the game, and offers to undo that. It can fail, so call it inside `attempt`. */
export async function removeGame(id: string): Promise<void> {
  const key = await deleteGame(db, id)
  if (key === null) return
  useNotices().tell(
    PAST_GAME.deleted,
    undoBy(() => void bringBack(key)),
  )
}
