import type { Database } from './database'
import type { Person } from './rows'

const sameName = (a: string, b: string): boolean =>
  a.localeCompare(b, undefined, { sensitivity: 'accent' }) === 0

/** Those who have not been merged into someone else, by name. */
export function unmerged(people: Person[]): Person[] {
  return people.filter(({ mergedInto }) => !mergedInto).sort((a, b) => a.name.localeCompare(b.name))
}

export async function listPeople(db: Database): Promise<Person[]> {
  return unmerged(await db.read(() => db.people.toArray()))
}

/**
 * The id of the person with this name, who is created if need be. Those in `taken` are at the table
 * already, so a second Sam is another person. Call inside a transaction.
 */
export async function personNamed(
  db: Database,
  name: string,
  taken: (string | undefined)[],
  newId: () => string,
): Promise<string> {
  const known = await db.people.filter((person) => sameName(person.name, name)).toArray()
  const free = known.filter(({ id, mergedInto }) => !taken.includes(id) && !taken.includes(mergedInto ?? id))
  const person = free.find(({ mergedInto }) => !mergedInto) ?? free[0]
  return person ? (person.mergedInto ?? person.id) : db.people.add({ id: newId(), name })
}
