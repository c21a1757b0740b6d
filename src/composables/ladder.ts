import { computed, shallowRef, type ComputedRef, type Ref, type ShallowRef } from 'vue'
import { db } from '@/db/database'
import { ladderMatches } from '@/db/ladder'
import { everyone, lastMatchPerson, listed } from '@/db/people'
import type { GameRow } from '@/db/rows'
import type { RivalId, Summary } from '@/domain'
import { mergesOf, personAt, type Person } from '@/domain/people'
import { ladderOf, ladderSetup, type Rung } from '@/domain/rivals'
import { YOU } from '@/text/format'
import { directoryOf } from './directory'
import { useLive } from './live'
import { startGame } from './new-game'

type Seat = Summary['players'][number]

const challengerIn = ({ players }: Summary): Seat | undefined => players.find(({ cpu }) => !cpu)

/** The ladder that everyone on the device shares, with who is playing each unfinished match. */
export function useLadder(): ShallowRef<(Rung & { challenger: Seat | undefined })[] | undefined> {
  return useLive(() => async () => {
    const matches = await ladderMatches(db)
    return ladderOf(matches).map((rung) => {
      const open = matches.find(({ id }) => id === rung.unfinished)
      return { ...rung, challenger: open && challengerIn(open.summary) }
    })
  })
}

/** The record of whoever played this match, against its rival. Guests count as one. Undefined off the ladder. */
export function useOwnRecord(match: () => GameRow): ShallowRef<Rung | undefined> {
  return useLive(() => {
    const { ladder, summary } = match()
    return async () => {
      if (!ladder) return undefined
      const [matches, people] = await Promise.all([ladderMatches(db), everyone(db)])
      const whoIs = mergesOf(people)
      const personIn = (played: Summary): string => whoIs(challengerIn(played)?.person ?? '')
      const own = matches.filter((one) => personIn(one.summary) === personIn(summary))
      return ladderOf(own).find(({ rival }) => rival === ladder)
    }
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
