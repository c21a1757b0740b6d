// The names that a game was played under, beside what its people are called now.

import { isListed, nameKey, personWithId, type Person } from './person'

/** Seats with the names that they were played under, except where that is now somebody else's name. */
export function withClearNames<T extends { name: string; person?: string }>(
  seats: T[],
  people: Person[],
): T[] {
  return seats.map((seat) => {
    const own = personWithId(people, seat.person)
    const isAnothers = people.some(
      (other) => other !== own && isListed(other) && nameKey(other.name) === nameKey(seat.name),
    )
    return own && isAnothers ? { ...seat, name: own.name } : seat
  })
}

/** A name that a game was played under, and what that person is called now. */
export interface Renaming {
  was: string
  now: string
}

/** For those in these seats who have been renamed or merged since. */
export function newNamesOf(seats: { name: string; person?: string }[], people: Person[]): Renaming[] {
  return seats.flatMap(({ name: was, person }) => {
    const now = personWithId(people, person)?.name ?? was
    return nameKey(now) === nameKey(was) ? [] : { was, now }
  })
}
