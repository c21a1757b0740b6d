import { computed, shallowRef, type ComputedRef, type Ref, type ShallowRef } from 'vue'
import { db } from '@/db/database'
import { ladderMatches } from '@/db/ladder'
import { everyone, lastMatchPerson, listed } from '@/db/people'
import type { RivalId } from '@/domain'
import { personAt, type Person } from '@/domain/people'
import { ladderOf, ladderSetup, type Rung } from '@/domain/rivals'
import { YOU } from '@/text/format'
import { directoryOf } from './directory'
import { useLive } from './live'
import { startGame } from './new-game'

/** Undefined until it has been read, and for as long as it is not `wanted`. */
export function useLadder(wanted = (): boolean => true): ShallowRef<Rung[] | undefined> {
  return useLive(() => {
    const isWanted = wanted()
    return async () => (isWanted ? ladderOf(await ladderMatches(db)) : undefined)
  })
}

/** The `people` who can play, and the id of the one who will: at first whoever last played alone. '' is a guest. */
export function useChallenger(): { people: ComputedRef<Person[] | undefined>; person: Ref<string> } {
  const known = useLive(() => () => Promise.all([everyone(db), lastMatchPerson(db)]))
  const picked = shallowRef<string>()
  const find = (person?: string): Person | undefined =>
    personAt({ name: '', ...(person && { person }) }, directoryOf(known.value?.[0] ?? []))
  return {
    people: computed(() => known.value && listed(known.value[0]).filter(({ id }) => find(id))),
    person: computed({
      get: () => find(picked.value ?? known.value?.[1])?.id ?? '',
      set: (id) => (picked.value = id),
    }),
  }
}

/** Gives the id of the unfinished match against this rival, or of a new one for this person. */
export async function startLadderMatch(rival: RivalId, person: string): Promise<string> {
  const matches = await ladderMatches(db)
  const setup = ladderSetup(rival, { name: YOU, ...(person && { person }) })
  const series = matches.findLast(({ ladder }) => ladder === rival)?.series
  return startGame({ kind: 'match', setup, series, ladder: rival })
}
