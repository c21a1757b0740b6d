import { playerOf, type Entrant, type Entry, type Log } from '@/domain'
import { isListed, regularsFirst, lookHolders, toldApart, type Person } from '@/domain/people'
import type { Database } from './database'
import { isUnlisted, type GameRow } from './rows'
import { hasValidSummary, withSummaries } from './summaries'

/** How many of the latest games decide who the regulars are. */
const RECENT_GAMES = 50

/** Those who have not been merged or removed, by name. */
export function listed(people: Person[]): Person[] {
  return people.filter(isListed).sort((a, b) => a.name.localeCompare(b.name))
}

export const everyone = (db: Database): Promise<Person[]> => db.read(() => db.people.toArray())

export const listPeople = async (db: Database): Promise<Person[]> => listed(await everyone(db))

/** Who sat at the latest games. */
async function recentTables(db: Database): Promise<Entrant[][]> {
  const rows = await db.read(() =>
    db.games
      .orderBy('startedAt')
      .reverse()
      .filter((row) => !isUnlisted(row) && !row.ladder)
      .limit(RECENT_GAMES)
      .toArray(),
  )
  return (await withSummaries(db, rows)).filter(hasValidSummary).map(({ summary }) => summary.players)
}

/** Everyone, the regulars first. */
export const peopleByPlay = async (db: Database): Promise<Person[]> =>
  regularsFirst(await everyone(db), await recentTables(db))

export const loadLookHolders = async (db: Database, id: string): Promise<Person[]> =>
  lookHolders(id, await everyone(db), await recentTables(db))

/** Whoever last played the computer with nobody else at the table. */
export async function lastMatchPerson(db: Database): Promise<string | undefined> {
  const hadCompany = (row: GameRow): boolean =>
    hasValidSummary(row) && row.summary.players.filter(({ cpu }) => !cpu).length > 1
  const row = await db.read(() =>
    db.games
      .orderBy('startedAt')
      .filter((one) => one.kind === 'match' && !hadCompany(one))
      .last(),
  )
  const [found] = row ? (await withSummaries(db, [row])).filter(hasValidSummary) : []
  return found?.summary.players.find(({ person }) => person)?.person
}

/**
 * Stores these people, with a number after any name that someone else has. Gives them as they were
 * stored. Call inside a transaction.
 */
export async function storePeople(db: Database, people: Person[]): Promise<Person[]> {
  const ids = new Set(people.map(({ id }) => id))
  const others = (await db.people.toArray()).filter(({ id }) => !ids.has(id))
  const stored = toldApart([...others, ...people]).slice(others.length)
  await db.people.bulkPut(stored)
  return stored
}

/** Stores those of the entrants' people who are new. Call inside a transaction. */
export async function addPeople(db: Database, entrants: Entrant[]): Promise<void> {
  const seated = entrants.flatMap(({ person, name }) => (person ? [{ id: person, name }] : []))
  const known = await db.people.bulkGet(seated.map(({ id }) => id))
  await storePeople(
    db,
    seated.filter((_, at) => !known[at]),
  )
}

type SeatEntry = Extract<Entry, { type: 'join' | 'rename' }>

/** The join or rename that a log's last entry makes, undoes or redoes, if it does. */
export function seatEntryOf({ entries, done, undone }: Log): SeatEntry | undefined {
  const entry = (entries.at(-1)?.type === 'undo' ? undone : done).at(-1)
  return entry?.type === 'join' || entry?.type === 'rename' ? entry : undefined
}

/** Brings the people into line with `seatEntryOf` a log. Call inside the transaction that stores it. */
export async function followSeats(
  db: Database,
  { entries, game, lines }: Log,
  entry: SeatEntry,
): Promise<void> {
  await addPeople(db, game.players)
  if (entry.type !== 'rename' || !entry.everywhere) return
  const { person: id = '', name } = playerOf(game, entry.player)
  const person = await db.people.get((await db.people.get(id))?.mergedInto ?? id)
  // Undo and Redo leave alone a name that has been changed again since.
  const earlier = lines.findLast((line) => line.kind === 'table' && line.change === entry)?.before
  const replaces = earlier ? playerOf(earlier, entry.player).name : entry.name
  if (person && (entry === entries.at(-1) || person.name === replaces))
    await storePeople(db, [{ ...person, name }])
}

/** Changes one person, if they are still there. */
export function changePerson(db: Database, id: string, change: (person: Person) => Person): Promise<void> {
  return db.write(async () => {
    const person = await db.people.get(id)
    if (person) await storePeople(db, [change(person)])
  })
}
