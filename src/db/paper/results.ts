import * as v from 'valibot'
import type { Day } from '@/domain/days'
import type { GameResult, PaperPlayer } from '@/domain/paper'
import { mergesOf, type Person } from '@/domain/people'
import type { Database } from '../database'
import { laterThan } from '../fields'
import { addPeople } from '../people'
import { PAPER_RESULT_SCHEMA, type PaperResult } from './rows'

export const isReadable = (row: unknown): row is PaperResult => v.is(PAPER_RESULT_SCHEMA, row)

/** Gives players as the people that they are now, after any merges and renames. */
export function asTheyAreNow(people: Person[]): (players: PaperPlayer[]) => PaperPlayer[] {
  const whoIs = mergesOf(people)
  const byId = new Map(people.map((person) => [person.id, person]))
  return (players) =>
    players.map((player) => {
      const person = player.person && byId.get(whoIs(player.person))
      return person ? { ...player, person: person.id, name: person.name } : player
    })
}

export function loadResult(db: Database, id: string): Promise<PaperResult | null> {
  return db.read(async () => {
    const [row, people] = await Promise.all([db.results.get(id), db.people.toArray()])
    return isReadable(row) ? { ...row, players: asTheyAreNow(people)(row.players) } : null
  })
}

export async function resultsOn(db: Database, day: Day): Promise<PaperResult[]> {
  return (await db.read(() => db.results.where('day').equals(day).toArray())).filter(isReadable)
}

/** Adds or replaces a result. Gives the row as it was, and the ids of the people who are new with it. */
export function saveResult(
  db: Database,
  result: GameResult,
  now: number,
): Promise<{ before: PaperResult | undefined; people: string[] }> {
  return db.write(async () => {
    const before = await db.results.get(result.id)
    const known = new Set(await db.people.toCollection().primaryKeys())
    await addPeople(db, result.players)
    await db.results.put({ ...result, addedAt: before?.addedAt ?? now, updatedAt: laterThan(before, now) })
    return {
      before,
      people: result.players.flatMap(({ person }) => (person && !known.has(person) ? person : [])),
    }
  })
}

/** Gives the row as it was, for `putResultBack`. */
export function deleteResult(db: Database, id: string): Promise<PaperResult | undefined> {
  return db.write(async () => {
    const row = await db.results.get(id)
    await db.results.delete(id)
    return row
  })
}

export function putResultBack(db: Database, row: PaperResult): Promise<void> {
  return db.write(async () => {
    await addPeople(db, row.players)
    await db.results.put(row)
  })
}

/** A remark that says nothing is stored too, or a restore would bring the earlier one back. */
export function saveRemark(
  db: Database,
  id: string,
  { day, note }: { day: Day | null; note: string },
  now: number,
): Promise<void> {
  return db.write(async () => {
    if (!(await db.games.get(id))) return
    const updatedAt = laterThan(await db.remarks.get(id), now)
    await db.remarks.put({ id, updatedAt, ...(day && { day }), ...(note && { note }) })
  })
}
