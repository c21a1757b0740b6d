import { mergedRows, mergesOf, type Person } from '@/domain/people'
import type { Database } from './database'
import { changePerson, storePeople } from './people'
import { hasValidSummary, withSummaries } from './summaries'

/** The ids of those who have sat in a game with this person, finished or not. */
export async function tableMates(db: Database, id: string): Promise<Set<string>> {
  const [people, games] = await db.read(() => Promise.all([db.people.toArray(), db.games.toArray()]))
  const whoIs = mergesOf(people)
  const tables = (await withSummaries(db, games))
    .filter(hasValidSummary)
    .map(({ summary }) => summary.players.flatMap(({ person }) => (person ? whoIs(person) : [])))
  return new Set(tables.filter((table) => table.includes(id)).flat())
}

/** Gives the rows as they were, for `unmerge` to undo it. */
export function mergePeople(db: Database, from: string, into: string): Promise<Person[]> {
  return db.write(async () => {
    const people = await db.people.toArray()
    const changed = mergedRows(people, from, into)
    await db.people.bulkPut(changed)
    return people.filter(({ id }) => changed.some((person) => person.id === id))
  })
}

/** Puts merged people back as they were, unless they have been erased since. */
export function unmerge(db: Database, people: Person[]): Promise<void> {
  return db.write(async () => {
    const stored = await db.people.bulkGet(people.map(({ id }) => id))
    await storePeople(
      db,
      people.filter((_, at) => stored[at]),
    )
  })
}

export const renamePerson = (db: Database, id: string, name: string): Promise<void> =>
  changePerson(db, id, (person) => ({ ...person, name }))

export const setRemoved = (db: Database, id: string, removed: boolean): Promise<void> =>
  changePerson(db, id, ({ removed: _was, ...person }) => ({ ...person, ...(removed && { removed }) }))
