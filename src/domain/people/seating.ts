import type { Entrant } from '../game/game'
import { COLOURS } from './looks'
import { mergesOf } from './merges'
import { freeName, isListed, nameKey, personNamed, personWithId, type Person } from './person'

/** Who is known, and how to tell and make those who are not. */
export interface Directory {
  people: Person[]
  /** A default name, such as "Player 2". Its seat is a guest's, and counts for nobody. */
  isGuestName: (name: string) => boolean
  newId: () => string
}

/** The person whom a seat holds by id, unless they are gone or were only ever a default name. */
export function personAt({ person, cpu }: Entrant, { people, isGuestName }: Directory): Person | undefined {
  const known = cpu ? undefined : personWithId(people, person)
  return known && isGuestName(known.name) ? undefined : known
}

/**
 * Who takes a seat beside `others`: the person with its id, or else the one with its name, or else a new
 * person. A name that is at the table already gets a number, so a second Sam is always "Sam 2".
 */
export function entrantBeside(seat: Entrant, others: Entrant[], directory: Directory): Entrant {
  const { people, isGuestName, newId } = directory
  const { person: asked, ...rest } = seat
  const sits = (person: Person): boolean => others.some((other) => personAt(other, directory) === person)
  const isAtTable = (name: string): boolean => others.some((other) => nameKey(other.name) === nameKey(name))
  const byId = personAt(seat, directory)
  if (byId && !sits(byId)) return { ...rest, name: freeName(byId.name, isAtTable), person: byId.id }
  if (seat.cpu || isGuestName(seat.name)) return { ...rest, name: freeName(seat.name, isAtTable) }
  const name = freeName(seat.name, (candidate) => {
    const known = personNamed(people, candidate)
    return isAtTable(candidate) || (!!known && (sits(known) || isAtTable(known.name)))
  })
  const known = personNamed(people, name)
  const isUnused =
    asked && ![...people.map(({ id }) => id), ...others.map(({ person }) => person)].includes(asked)
  return { ...rest, name: known?.name ?? name, person: known?.id ?? (isUnused ? asked : newId()) }
}

/** The same for a whole table. Those who are known by id keep their names first, then other people. */
export function entrantsFor(seats: Entrant[], directory: Directory): Entrant[] {
  const claim = (seat: Entrant): number => (personAt(seat, directory) ? 0 : seat.cpu ? 2 : 1)
  const placed = new Map<number, Entrant>()
  for (const [at, seat] of [...seats.entries()].sort(([, a], [, b]) => claim(a) - claim(b))) {
    placed.set(at, entrantBeside(seat, [...placed.values()], directory))
  }
  return seats.map((seat, at) => placed.get(at) ?? seat)
}

/** Those who played most often in these games, which are listed newest first, and then the latest to play. */
export function regularsFirst(people: Person[], games: Entrant[][]): Person[] {
  const whoIs = mergesOf(people)
  const seats = games.flat().map(({ person = '' }) => whoIs(person))
  const counted = people.map((person) => ({
    person,
    games: seats.filter((id) => id === person.id).length,
    latest: seats.indexOf(person.id),
  }))
  return counted
    .sort((a, b) => b.games - a.games || a.latest - b.latest || a.person.name.localeCompare(b.person.name))
    .map(({ person }) => person)
}

/**
 * Those whose looks count as taken when this person picks one, the closest first. That is everyone while there are
 * looks enough to go round, and otherwise only those who have shared one of the `games` with them.
 */
export function lookHolders(id: string, people: Person[], games: Entrant[][]): Person[] {
  const whoIs = mergesOf(people)
  const sits = (seats: Entrant[], one: string): boolean =>
    seats.some(({ person = '' }) => whoIs(person) === one)
  const shared = games.filter((seats) => sits(seats, id))
  const others = regularsFirst(people, shared).filter((other) => isListed(other) && other.id !== id)
  if (others.length < COLOURS.length) return others
  return others.filter((other) => shared.some((seats) => sits(seats, other.id))).slice(0, COLOURS.length - 1)
}
