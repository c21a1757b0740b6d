import { playedAlone } from '@/domain'
import { dayOf } from '@/domain/days'
import { planImport, type GameResult, type Known, type SheetResult } from '@/domain/paper'
import { freeName, nameKey, type Person } from '@/domain/people'
import type { Database } from '../database'
import { storePeople } from '../people'
import { isUnlisted, type GameRow } from '../rows'
import { shelved } from '../shelves'
import { hasValidSummary, withSummaries } from '../summaries'
import { supersededVersions } from '../versions'
import { asTheyAreNow, isReadable, saveResult } from './results'
import type { Imported, PaperResult, Remark } from './rows'

/** After a day, a stray tap on Undo is likelier than a mistake that nobody has seen. */
const UNDO_MS = 24 * 60 * 60 * 1000

/** Someone who left has no total, which keeps them behind those who stayed. */
function resultOfGame({ id, startedAt, summary }: GameRow, remark: Remark | undefined): GameResult {
  return {
    id,
    day: remark?.day ?? dayOf(startedAt),
    players: summary.players.map(({ rank, total, stayed: _stayed, late: _late, ...who }) => ({
      ...who,
      total: rank === null ? null : total,
      won: rank === 1 && !playedAlone(summary),
    })),
    ...(remark?.note && { note: remark.note }),
  }
}

/** Everyone, and the results and finished games that count, oldest first. */
export function loadKnown(db: Database): Promise<Known> {
  return db.read(async () => {
    const [people, papers, games, remarks, superseded] = await Promise.all([
      db.people.toArray(),
      db.results.toArray(),
      shelved(db, 'finished').toArray(),
      db.remarks.toArray(),
      supersededVersions(db),
    ])
    const remarkOn = new Map(remarks.map((remark) => [remark.id, remark]))
    const results = [
      ...papers
        .filter(isReadable)
        .map((row) => ({ ...row, isPaper: true, time: row.addedAt ?? row.updatedAt })),
      ...games
        .filter((row) => hasValidSummary(row) && !isUnlisted(row) && !row.ladder && !superseded.has(row.id))
        .map((row) => ({ ...resultOfGame(row, remarkOn.get(row.id)), time: row.startedAt })),
    ]
    return {
      people,
      results: results.sort((a, b) => (a.day === b.day ? a.time - b.time : a.day < b.day ? -1 : 1)),
    }
  })
}

/** Works out any summaries that are stale, which `loadKnown` cannot do from within a transaction. */
export async function refreshSummaries(db: Database): Promise<void> {
  await withSummaries(db, await db.read(() => shelved(db, 'finished').toArray()))
}

/** Under people's present names, which differ within each result. */
export async function resultsToExport(db: Database): Promise<GameResult[]> {
  await refreshSummaries(db)
  const { people, results } = await loadKnown(db)
  const present = asTheyAreNow(people)
  return results.map((result) => {
    const taken = new Set<string>()
    const players = present(result.players).map((player) => {
      const name = freeName(player.name, (other) => taken.has(nameKey(other)))
      taken.add(nameKey(name))
      return { ...player, name }
    })
    return { ...result, players }
  })
}

/**
 * Stores the new results and their people, all or none. What is new is decided here, as another tab may have been
 * quicker. If it `replaces`, a mended result changes the earlier one, whose id stays so that a restore cannot double it.
 */
export function importResults(
  db: Database,
  sheet: SheetResult[],
  matches: Map<string, Person | null>,
  now: number,
  replaces = false,
): Promise<Imported> {
  return db.write(async () => {
    const known = await loadKnown(db)
    const games = new Set(await db.games.toCollection().primaryKeys())
    const fresh = planImport(sheet, matches, known).results.filter(({ id, isNew }) => isNew && !games.has(id))
    const playing = new Set(fresh.flatMap(({ players }) => players.map(({ person }) => person)))
    for (const { id } of known.people) playing.delete(id)
    const newcomers = [...new Set(matches.values())].flatMap((one) => (one && playing.has(one.id) ? one : []))
    await storePeople(db, newcomers)
    const rows: PaperResult[] = []
    const replaced: PaperResult[] = []
    for (const [at, { line: _line, isNew: _isNew, mends, ...result }] of fresh.entries()) {
      if (replaces && mends) {
        const note = result.note ?? mends.note
        const { before } = await saveResult(db, { ...result, id: mends.id, ...(note && { note }) }, now)
        if (before) replaced.push(before)
      } else {
        // Until it is edited, a row counts as never changed: another device's import of it replaces nothing here.
        rows.push({ ...result, addedAt: now - fresh.length + at, updatedAt: 0 })
      }
    }
    await db.results.bulkPut(rows)
    const imported = {
      results: rows.map(({ id }) => id),
      people: newcomers.map(({ id }) => id),
      ...(replaced.length > 0 && { replaced }),
    }
    if (fresh.length > 0) await db.imports.put({ key: 'last', at: now, imported })
    return imported
  })
}

/** What can still be undone. */
export async function lastImport(db: Database, now: number): Promise<Imported | null> {
  const last = await db.read(() => db.imports.get('last'))
  return last && now - last.at < UNDO_MS ? last.imported : null
}

export function undoLastImport(db: Database, now: number): Promise<void> {
  return db.write(async () => {
    const last = await db.imports.get('last')
    if (last) await undoImport(db, last.imported, now)
    await db.imports.clear()
  })
}

/** The people that it added go too, unless they have played or been merged since. */
export function undoImport(db: Database, imported: Imported, now: number): Promise<void> {
  return db.write(async () => {
    for (const before of imported.replaced ?? [])
      if (await db.results.get(before.id)) await saveResult(db, before, now)
    await db.results.bulkDelete(imported.results)
    if (imported.people.length === 0) return
    const [results, games, deleted, people] = await Promise.all([
      db.results.toArray(),
      db.games.toArray(),
      db.deleted.toArray(),
      db.people.toArray(),
    ])
    const readable = [...games, ...deleted.map(({ game }) => game)].filter(hasValidSummary)
    const needed = new Set([
      ...[...results.filter(isReadable), ...readable.map(({ summary }) => summary)].flatMap(({ players }) =>
        players.map(({ person }) => person),
      ),
      ...people.map(({ mergedInto }) => mergedInto),
    ])
    await db.people.bulkDelete(imported.people.filter((id) => !needed.has(id)))
  })
}
