import { computed, watch, type ComputedRef } from 'vue'
import type { Entrant, Game } from '@/domain'
import {
  isSameLook,
  looksAfter,
  looksIn,
  looksInSetup,
  wornBy,
  type Dressed,
  type Look,
  type Person,
  type Wearer,
} from '@/domain/people'
import { useWardrobe } from '@/stores/wardrobe'
import { useRegulars, useLookHolders } from './regulars'

/** The same array for as long as its items are alike, so that nothing which reads it runs again. */
function steady<T>(list: () => readonly T[], isAlike: (a: T, b: T | undefined) => boolean): ComputedRef<T[]> {
  return computed((before) => {
    const now = list()
    return before?.length === now.length && now.every((item, at) => isAlike(item, before[at]))
      ? before
      : [...now]
  })
}

const isSameWearer = (a: Wearer, b: Wearer | undefined): boolean =>
  a.name === b?.name &&
  a.person === b.person &&
  a.cpu === b.cpu &&
  a.rival === b.rival &&
  a.id === b.id &&
  a.status === b.status

/** The look of each of a game's players, by position. It is the same array until a look changes. */
export function useLooks(players: () => readonly Wearer[]): ComputedRef<Look[]> {
  const store = useWardrobe()
  const seats = steady(players, isSameWearer)
  return steady(
    () => looksIn(seats.value, store.wardrobe),
    (a, b) => isSameLook(a, b) && a.rival === b?.rival,
  )
}

/** Gives the look that a person has, apart from any game. */
export function useLookOf(): (person: Person) => Look | undefined {
  const store = useWardrobe()
  return ({ id, name }) => wornBy({ name, person: id }, store.wardrobe)
}

/** Stores the looks of a game in play whenever its seats change, so that they last through it and its rematches. */
export function useLastingLooks(game: () => Game | undefined): void {
  const store = useWardrobe()
  const seats = steady(() => {
    const now = game()
    return store.isRead && now && now.current !== null ? now.players : []
  }, isSameWearer)
  let before: Dressed = { seats: [], looks: [] }
  watch(
    seats,
    (now) => {
      before = { seats: now, looks: looksAfter(before, now, store.wardrobe) }
      void store.keep(before)
    },
    { immediate: true },
  )
}

/** The looks of a table that is being set up, and the way to store them as its game starts. */
export function useSetupLooks(entrants: () => Entrant[]): {
  table: ComputedRef<Dressed>
  keep: () => Promise<void>
} {
  const store = useWardrobe()
  const people = useRegulars()
  const earlierPicks = store.picks.length
  const table = computed<Dressed>((before = { seats: [], looks: [] }) => {
    if (!store.isRead || !people.value) return before
    const seats = entrants()
    return {
      seats,
      looks: looksInSetup(
        before,
        seats,
        { ...store.wardrobe, people: people.value },
        store.picks.slice(earlierPicks),
      ),
    }
  })
  return { table, keep: () => store.keep(table.value) }
}

/** A person, and then those whose looks count as taken. */
export function useAmongLookHolders(person: () => Person): ComputedRef<Dressed> {
  const lookOf = useLookOf()
  const others = useLookHolders(() => person().id)
  return computed(() => {
    const table = [person(), ...(others.value ?? [])].filter(lookOf)
    return {
      seats: table.map(({ id, name }) => ({ name, person: id })),
      looks: table.flatMap((one) => lookOf(one) ?? []),
    }
  })
}
