import { isListed, mergedRows, nameKey, type Person } from '@/domain/people'
import type { Backup } from './backup-reader'
import type { Database } from './database'
import { storePeople } from './people'
import { isUnlisted } from './rows'

/** Someone from the file, who now has a number, and the person here who had their name already. */
export interface Namesakes {
  arrived: Person
  here: Person
}

export interface RestoredPeople {
  people: number
  merges: number
  namesakes: Namesakes[]
  /** People on this device whom the file calls something else. */
  otherNames: { here: Person; inFile: Person }[]
}

/** Names on this device stay. Two people who are one on either side are one afterwards. */
export async function restorePeople(db: Database, backup: Backup): Promise<RestoredPeople> {
  const known = new Map((await db.people.toArray()).map((person) => [person.id, person]))
  const before = new Set(known.keys())
  // Someone who plays in a game but is missing from the file's list takes their name from the game.
  const seated = backup.games
    .flatMap(({ row }) => (isUnlisted(row) ? [] : row.summary.players))
    .flatMap(({ person, name }): Person[] => (person ? [{ id: person, name }] : []))
  for (const { mergedInto: _later, ...person } of [...backup.people, ...seated]) {
    if (!known.has(person.id)) known.set(person.id, person)
  }
  let merges = 0
  for (const { id, mergedInto } of backup.people) {
    const changed = mergedInto ? mergedRows([...known.values()], id, mergedInto) : []
    if (changed.some((person) => before.has(person.id))) merges++
    for (const person of changed) known.set(person.id, person)
  }
  const stored = (await storePeople(db, [...known.values()])).filter(isListed)
  const arrivals = stored.filter(({ id }) => !before.has(id))
  const byName = new Map(
    stored.filter(({ id }) => before.has(id)).map((person) => [nameKey(person.name), person]),
  )
  const namesakes = arrivals.flatMap((arrived) => {
    const here = byName.get(nameKey(known.get(arrived.id)?.name ?? ''))
    return here ? [{ arrived, here }] : []
  })
  const otherNames = backup.people.filter(isListed).flatMap((inFile) => {
    const here = stored.find(({ id }) => id === inFile.id && before.has(id))
    // A number that tells namesakes apart is no other name.
    return here && ![here.name, here.name.replace(/ \d+$/, '')].includes(inFile.name) ? { here, inFile } : []
  })
  return { people: arrivals.length, merges, namesakes, otherNames }
}
