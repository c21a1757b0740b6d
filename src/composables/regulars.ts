import type { ShallowRef } from 'vue'
import { db } from '@/db/database'
import { loadLookHolders, peopleByPlay } from '@/db/people'
import type { Person } from '@/domain/people'
import { useLive } from './live'

/** Everyone, the regulars first. */
export const useRegulars = (): ShallowRef<Person[] | undefined> => useLive(() => () => peopleByPlay(db))

export function useLookHolders(person: () => string): ShallowRef<Person[] | undefined> {
  return useLive(() => {
    const id = person()
    return () => loadLookHolders(db, id)
  })
}
