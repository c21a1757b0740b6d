import { cleanName, MAX_NAME_LENGTH } from '../game/names'

/** Someone who is known from one game to the next. No two who are listed share a name. */
export interface Person {
  id: string
  name: string
  /** The person whom this one turned out to be. */
  mergedInto?: string
  /** Taken off the lists. The row stays, or a restore would bring them back from their games. */
  removed?: true
}

export const isListed = ({ mergedInto, removed }: Person): boolean => !mergedInto && !removed

/** Names that differ only in letter case are one name. */
export const nameKey = (name: string): string => name.normalize('NFKC').toLowerCase()

/**
 * The name itself if it is free, and otherwise the first of "Sam 2", "Sam 3" and so on that is.
 * With `brackets` it is "Cabin (2)", for a name such as "Dice 10000" that may end in a number.
 */
export function freeName(
  name: string,
  isTaken: (name: string) => boolean,
  { brackets = false } = {},
): string {
  let free = name
  for (let number = 2; isTaken(free); number++) {
    const suffix = brackets ? ` (${number})` : ` ${number}`
    free = cleanName(name.slice(0, MAX_NAME_LENGTH - suffix.length)) + suffix
  }
  return free
}

/** The same people, with a number after the name of any who would share it with one listed earlier. */
export function toldApart(people: Person[]): Person[] {
  const taken = new Set(people.filter(isListed).map(({ name }) => nameKey(name)))
  const seen = new Set<string>()
  return people.map((person) => {
    if (!isListed(person)) return person
    const isSecond = seen.has(nameKey(person.name))
    const name = isSecond ? freeName(person.name, (other) => taken.has(nameKey(other))) : person.name
    for (const names of [seen, taken]) names.add(nameKey(name))
    return isSecond ? { ...person, name } : person
  })
}

/** The listed person whom an id stands for after any merges. */
export function personWithId(people: Person[], id: string | undefined): Person | undefined {
  const found = people.find((person) => person.id === id)
  return people.find((person) => person.id === (found?.mergedInto ?? id) && isListed(person))
}

/** The listed person who has this name, or had it before a merge. */
export function personNamed(people: Person[], name: string): Person | undefined {
  const called = people.filter((person) => nameKey(person.name) === nameKey(name))
  return called.find(isListed) ?? called.map(({ id }) => personWithId(people, id)).find(Boolean)
}
