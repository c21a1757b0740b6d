import type { Entry } from '@/domain'
import type { CheckedGame } from './backup-reader'
import { batchesOf, type OnProgress } from './batches'
import type { Database } from './database'
import { StorageFailure } from './failure'
import { entriesOf, putGame } from './games'
import { parseGame } from './load'
import { FORMAT, hasOneSave, type GameRow } from './rows'
import { familyOf } from './versions'

/** What became of a game in the file. One that is `older` is known, and has been played on or corrected here. */
export type MergeOutcome = 'added' | 'extended' | 'diverged' | 'known' | 'older'

interface Stored {
  row: GameRow
  entries: Entry[]
}

/** Equal as JSON, whatever the order of the keys. */
function same(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b
  const [left, right] = [a, b] as Record<string, unknown>[]
  return Object.keys({ ...a, ...b }).every((key) => same(left?.[key], right?.[key]))
}

/** Whether `start` is the exact beginning of `whole`, or all of it. */
function begins(start: Stored, whole: Stored): boolean {
  return (
    start.row.seed === whole.row.seed &&
    same(start.row.setup, whole.row.setup) &&
    start.entries.every((entry, at) => same(entry, whole.entries[at]))
  )
}

/** Whether the stored game has all of `game`, which is known to be valid, and can itself be read. */
export function holds(stored: Stored, game: Stored): boolean {
  if (!begins(game, stored)) return false
  const identical = [stored.entries.length, stored.row.length].every(
    (length) => length === game.entries.length,
  )
  return identical || parseGame(stored.row, stored.entries).status === 'ready'
}

/** The row in the place of another. */
function placed(
  row: GameRow,
  { id, versionOf, series }: Pick<GameRow, 'id' | 'versionOf' | 'series'>,
): GameRow {
  const { versionOf: _was, ...rest } = row
  return { ...rest, id, series, ...(versionOf && { versionOf }) }
}

export function freeId(row: GameRow, taken: Set<string>): string {
  let id = row.id
  for (let number = 2; taken.has(id); number++) id = `${familyOf(row)}~${number}`
  return id
}

/** Versions are matched by their logs, never by their ids, which each device gives out for itself. */
function outcomeOf(
  game: CheckedGame,
  versions: Stored[],
  taken: Set<string>,
): { outcome: MergeOutcome; row?: GameRow } {
  const holders = versions.filter((stored) => holds(stored, game))
  if (holders.length > 0)
    return {
      outcome: holders.some(({ entries }) => entries.length === game.entries.length) ? 'known' : 'older',
    }
  const shorter = versions.find((stored) => begins(stored, game))
  if (shorter) return { outcome: 'extended', row: placed(game.row, shorter.row) }
  // There is one practice table and one tutorial, and those on this device stay.
  if (hasOneSave(game.row) && taken.has(game.row.id)) return { outcome: 'known' }
  const id = freeId(game.row, taken)
  // A second version has a series of its own, or the series would count the game twice.
  const row =
    id === game.row.id ? game.row : placed(game.row, { id, versionOf: familyOf(game.row), series: id })
  return { outcome: versions.length > 0 ? 'diverged' : 'added', row }
}

/** Merges the games into the database, and says what became of each. Call inside a transaction. */
export async function restoreGames(
  db: Database,
  games: CheckedGame[],
  onProgress: OnProgress,
): Promise<MergeOutcome[]> {
  const rows = await db.games.toArray()
  if (rows.some(({ format }) => format > FORMAT)) throw new StorageFailure('outdated')
  const taken = new Set(rows.map(({ id }) => id))
  const families = new Map<string, Map<string, GameRow>>()
  const remember = (row: GameRow): void => {
    taken.add(row.id)
    families.set(familyOf(row), (families.get(familyOf(row)) ?? new Map<string, GameRow>()).set(row.id, row))
  }
  rows.forEach(remember)

  const outcomes: MergeOutcome[] = []
  for (const batch of batchesOf(games, onProgress)) {
    // Writes go out together: waiting for each in turn would take most of the time.
    const writes: Promise<unknown>[] = []
    for (const game of batch) {
      const versions: Stored[] = []
      for (const row of families.get(familyOf(game.row))?.values() ?? []) {
        if (writes.length > 0) await Promise.all(writes.splice(0))
        versions.push({ row, entries: await entriesOf(db, row.id) })
      }
      const { outcome, row } = outcomeOf(game, versions, taken)
      outcomes.push(outcome)
      if (!row) continue
      writes.push(putGame(db, row, game.entries), db.tallies.put({ ...game.tally, game: row.id }))
      remember(row)
    }
    await Promise.all(writes)
  }
  return outcomes
}
