import type { ShallowRef } from 'vue'
import { db } from '@/db/database'
import { deleteGame, listGames, putBack, type HistoryFilter, type HistoryPage } from '@/db/history'
import { loadGame, type Loaded } from '@/db/load'
import { listPeople } from '@/db/people'
import type { Person } from '@/db/rows'
import { APP } from '@/text/app'
import { PAST_GAME } from '@/text/history'
import { useLive } from './live'
import { useNotices } from './notices'

export { MODES, type ListedGame, type Mode } from '@/db/history'
export type { Loaded } from '@/db/load'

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
  return useLive(() => () => loadGame(db, id))
}

/** Deletes the game, and offers to undo that. It can fail, so call it inside `attempt`. */
export async function removeGame(id: string): Promise<void> {
  const notices = useNotices()
  const removed = await deleteGame(db, id)
  if (!removed) return
  notices.tell(PAST_GAME.deleted, {
    label: APP.undo,
    run: () => void notices.attempt(() => putBack(db, removed)),
  })
}
