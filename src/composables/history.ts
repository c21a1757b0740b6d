import type { ShallowRef } from 'vue'
import { db } from '@/db/database'
import {
  DAYS_KEPT,
  deleteForGood,
  deleteGame,
  dropExpired,
  listDeleted,
  putBack,
  type DeletedGame,
} from '@/db/deleted'
import { listGames, type HistoryFilter, type HistoryPage } from '@/db/history'
import { loadGame, type Loaded } from '@/db/load'
import { everyone, listPeople } from '@/db/people'
import { APP } from '@/text/app'
import { DELETED, PAST_GAME } from '@/text/history'
import { withClearNames, type Person } from '@/domain/people'
import { useLive } from './live'
import { useNotices } from '@/stores/notices'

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

/** A game to look at, not to play. */
export function usePastGame(id: string): ShallowRef<Loaded | undefined> {
  return useLive(() => async () => {
    const game = await loadGame(db, id)
    if (game.status !== 'ready') return game
    const { summary } = game.row
    const players = withClearNames(summary.players, await everyone(db))
    return { ...game, row: { ...game.row, summary: { ...summary, players } } }
  })
}

export function useDeletedGames(): { games: ShallowRef<DeletedGame[] | undefined>; daysKept: number } {
  return { games: useLive(() => () => listDeleted(db)), daysKept: DAYS_KEPT }
}

/** Whether there are any deleted games. Asking lets go of those whose days are up. */
export function useHasDeletedGames(): ShallowRef<boolean | undefined> {
  // They are no longer listed either way, so a failure can wait for the next visit.
  void dropExpired(db).catch(() => undefined)
  return useLive(() => async () => (await db.read(() => db.deleted.count())) > 0)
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
  useNotices().tell(PAST_GAME.deleted, { label: APP.undo, run: () => void bringBack(key) })
}
