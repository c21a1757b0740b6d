import { computed, shallowRef, watch, type ComputedRef, type ShallowRef } from 'vue'
import { db } from '@/db/database'
import type { Mode } from '@/db/history'
import { mergePeople, mergesOf, putPeople, renamePerson } from '@/db/merging'
import { unmerged } from '@/db/people'
import type { Person } from '@/db/rows'
import { countedGames, finishedIds, type Counted } from '@/db/statistics'
import { careersOf, type Career } from '@/domain/stats'
import { APP } from '@/text/app'
import { PLAYERS } from '@/text/history-players'
import { useLive } from './live'
import { useNotices } from './notices'

export type { Person } from '@/db/rows'

export interface Statistics {
  /** Those who were not merged into someone else, by name. */
  people: Person[]
  careers: Map<string, Career>
  whoIs: (id: string) => string
  damaged: number
}

export interface UseStatistics {
  /** Undefined while the games are being counted. */
  statistics: ComputedRef<Statistics | undefined>
  progress: ShallowRef<number>
}

export function useStatistics(mode: () => Mode): UseStatistics {
  const notices = useNotices()
  const everyone = useLive(() => () => db.read(() => db.people.toArray()))
  const counted = shallowRef<Counted>()
  const progress = shallowRef(0)

  // Counting fills a cache, and a live query may not write. So this one only notices that a game changed.
  const finished = useLive(() => () => finishedIds(db))
  watch(finished, (_now, _before, onCleanup) => {
    let current = true
    onCleanup(() => (current = false))
    void notices.attempt(async () => {
      const games = await countedGames(db, (done) => (progress.value = done))
      if (current) counted.value = games
    })
  })

  const statistics = computed(() => {
    if (!everyone.value || !counted.value) return undefined
    const whoIs = mergesOf(everyone.value)
    const games = counted.value.games.filter(({ kind }) => mode() === 'all' || kind === mode())
    return {
      people: unmerged(everyone.value),
      careers: careersOf(
        games.map(({ seats }) => seats),
        whoIs,
      ),
      whoIs,
      damaged: counted.value.damaged,
    }
  })
  return { statistics, progress }
}

/** It can fail, so call it inside `attempt`. */
export const rename = ({ id }: Person, name: string): Promise<void> => renamePerson(db, id, name)

/** Merges two people, and offers to undo that. It can fail, so call it inside `attempt`. */
export async function merge(from: Person, into: Person): Promise<void> {
  const notices = useNotices()
  const before = await mergePeople(db, from.id, into.id)
  notices.tell(PLAYERS.merged(from, into), {
    label: APP.undo,
    run: () => void notices.attempt(() => putPeople(db, before)),
  })
}
