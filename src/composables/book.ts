import { computed, shallowRef, type ComputedRef, type ShallowRef } from 'vue'
import { readBook, type Book } from '@/db/book/book'
import { replaceSeason, type Season } from '@/db/book/seasons'
import { db } from '@/db/database'
import { everyone } from '@/db/people'
import type { GameRow } from '@/db/rows'
import type { Log } from '@/domain'
import { bgStatsLink, type BookRecord } from '@/domain/book'
import { mergesOf, personWithId, type Look, type Person } from '@/domain/people'
import { SEASONS } from '@/text/book'
import { shownName } from '@/text/format'
import { useLive } from './live'
import { useLookOf } from './looks'
import { useNotices } from '@/stores/notices'

type Holder = { name: string; look: Look | undefined }

interface UseBook {
  /** Undefined while it is being read. */
  book: ShallowRef<Book | undefined>
  progress: ShallowRef<number>
  /** Adds the name and the look of its person to a line or a record. */
  withHolder: <T extends { person: string }>(held: T) => T & Holder
  holdersOf: (record: BookRecord) => Holder[]
}

export function useBook(): UseBook {
  const progress = shallowRef(0)
  const book = useLive(() => () => readBook(db, (done) => (progress.value = done)))
  const lookOf = useLookOf()
  const withHolder: UseBook['withHolder'] = (held) => {
    const person: Person = book.value?.people.get(held.person) ?? { id: held.person, name: '' }
    return { ...held, name: person.name, look: lookOf(person) }
  }
  const holdersOf: UseBook['holdersOf'] = ({ person, sharedWith = [] }) =>
    [person, ...sharedWith].map((id) => withHolder({ person: id }))
  return { book, progress, withHolder, holdersOf }
}

/** Stores or deletes a season, and offers to undo that. It can fail, so call it inside `attempt`. */
export async function changeSeason(season: Season, how: 'saved' | 'deleted'): Promise<void> {
  const before = await replaceSeason(db, season.id, how === 'saved' ? season : null)
  useNotices().tellWithUndo(SEASONS[how](season), () => replaceSeason(db, season.id, before), season.id)
}

/** Null for a game with no result, and until its remark and its people have been read. */
export function useBgStatsLink(game: { log: Log; row: GameRow }): ComputedRef<string | null> {
  const found = useLive(() => {
    const { id } = game.row
    return () => Promise.all([db.read(() => db.remarks.get(id)), everyone(db)])
  })
  return computed(() => {
    if (!found.value) return null
    const [remark, people] = found.value
    const play = { ...game.row, day: remark?.day, note: remark?.note }
    return bgStatsLink(game.log, play, (player) => ({
      id: player.person && mergesOf(people)(player.person),
      name: shownName(personWithId(people, player.person) ?? player),
    }))
  })
}
