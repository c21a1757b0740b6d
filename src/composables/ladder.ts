import { computed, shallowRef, type ComputedRef, type Ref, type ShallowRef } from 'vue'
import { db } from '@/db/database'
import { ladderFor, ladderMatches } from '@/db/ladder'
import { everyone, lastMatchPerson, listed } from '@/db/people'
import type { RivalId } from '@/domain'
import { personAt, personNamed, type Person } from '@/domain/people'
import { ladderSetup, type Rung } from '@/domain/rivals'
import { YOU } from '@/text/format'
import { directoryOf } from './directory'
import { useLive } from './live'
import { startGame } from './new-game'

/** The ladder with a person's records. Undefined until it has been read, and for as long as the person is. */
export function useLadder(person: () => string | undefined): ShallowRef<Rung[] | undefined> {
  return useLive(() => {
    const id = person()
    return async () => (id === undefined ? undefined : ladderFor(db, id))
  })
}

/** Who can play, and the id of the one who will: at first whoever last played alone. '' is "You", until that is a person. */
export function useChallenger(): { options: ComputedRef<Person[] | undefined>; person: Ref<string> } {
  const known = useLive(() => () => Promise.all([everyone(db), lastMatchPerson(db)]))
  const picked = shallowRef<string>()
  const people = computed(() => known.value?.[0] ?? [])
  const find = (person?: string): Person | undefined =>
    personAt({ name: '', ...(person && { person }) }, directoryOf(people.value))
  const you = computed(() => personNamed(people.value, YOU) ?? { id: '', name: YOU })
  const others = computed(() => listed(people.value).filter(({ id }) => find(id) && id !== you.value.id))
  return {
    options: computed(() => known.value && [you.value, ...others.value]),
    person: computed({
      get: () => (find(picked.value ?? known.value?.[1]) ?? you.value).id,
      set: (id) => (picked.value = id),
    }),
  }
}

/** Gives the id of this person's unfinished match against this rival, or of a new one. */
export async function startLadderMatch(rival: RivalId, person: string): Promise<string> {
  const matches = await ladderMatches(db)
  const setup = ladderSetup(rival, { name: YOU, ...(person && { person }) })
  const series = matches.findLast(({ ladder }) => ladder === rival)?.series
  return startGame({ kind: 'match', setup, series, ladder: rival })
}
