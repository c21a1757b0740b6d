import { computed, shallowRef, watch, type ComputedRef, type ShallowRef } from 'vue'
import { db } from '@/db/database'
import type { Mode } from '@/db/history'
import { mergePeople, renamePerson, setRemoved, tableMates, unmerge } from '@/db/merging'
import { everyone, listed } from '@/db/people'
import { countable, countedGames, type Counted } from '@/db/statistics'
import { standingsOfTallies, type BookLine } from '@/domain/book'
import { mergesOf, type Person } from '@/domain/people'
import { careersOf, type Career } from '@/domain/stats'
import { PLAYERS } from '@/text/history-players'
import { useLive } from './live'
import { useNotices } from '@/stores/notices'

interface Statistics {
  /** Those who were not merged or removed, by name. */
  people: Person[]
  careers: Map<string, Career>
  whoIs: (id: string) => string
  damaged: number
}

export interface UseStatistics {
  /** Undefined while the games are being counted. */
  statistics: ComputedRef<Statistics | undefined>
  progress: ShallowRef<number>
  /** The standings for all time: by real dice, unless only matches are asked for or have been played. */
  ranking: ComputedRef<{ lines: BookLine[]; isOfBook: boolean }>
}

export function useStatistics(mode: () => Mode): UseStatistics {
  const notices = useNotices()
  const people = useLive(() => () => everyone(db))
  const counted = shallowRef<Counted>()
  const progress = shallowRef(0)

  // Counting fills a cache, and a live query may not write. So this one only notices that a game changed.
  const finished = useLive(() => () => countable(db))
  watch(finished, (_now, _before, onCleanup) => {
    let current = true
    onCleanup(() => (current = false))
    void notices.attempt(async () => {
      const games = await countedGames(db, (done) => (progress.value = done))
      if (current) counted.value = games
    })
  })

  const statistics = computed(() => {
    if (!people.value || !counted.value) return undefined
    const whoIs = mergesOf(people.value)
    const games = counted.value.games.filter(({ kind }) => mode() === 'all' || kind === mode())
    return {
      people: listed(people.value),
      careers: careersOf(
        games.map(({ seats }) => seats),
        whoIs,
      ),
      whoIs,
      damaged: counted.value.damaged,
    }
  })

  const ranking = computed(() => {
    const whoIs = mergesOf(people.value ?? [])
    const ids = new Set(listed(people.value ?? []).map(({ id }) => id))
    const listedAs = (id: string): string | undefined => (ids.has(whoIs(id)) ? whoIs(id) : undefined)
    const linesOf = (wanted: Mode): BookLine[] =>
      standingsOfTallies(
        (counted.value?.games ?? []).filter(({ kind }) => kind === wanted).map(({ seats }) => seats),
        listedAs,
      )
    const book = mode() === 'match' ? [] : linesOf('table')
    const isOfBook = book.length > 0 || mode() === 'table'
    return { lines: isOfBook ? book : linesOf('match'), isOfBook }
  })
  return { statistics, progress, ranking }
}

export const useTableMates = ({ id }: Person): ShallowRef<Set<string> | undefined> =>
  useLive(() => () => tableMates(db, id))

/** It can fail, so call it inside `attempt`. */
export const rename = ({ id }: Person, name: string): Promise<void> => renamePerson(db, id, name)

/** Merges two people, and offers to undo that. It can fail, so call it inside `attempt`. */
export async function merge(from: Person, into: Person): Promise<void> {
  const before = await mergePeople(db, from.id, into.id)
  useNotices().tellWithUndo(PLAYERS.merged(from, into), () => unmerge(db, before))
}

/** Takes someone off the lists, and offers to undo that. It can fail, so call it inside `attempt`. */
export async function remove(person: Person): Promise<void> {
  await setRemoved(db, person.id, true)
  useNotices().tellWithUndo(PLAYERS.removed(person), () => setRemoved(db, person.id, false))
}
