import type { Entry } from '@/domain'
import type { CheckedGame } from './backup-reader'
import { batchesOf, type OnProgress } from './batches'
import type { Database } from './database'
import { StorageFailure } from './failure'
import { entriesOf, putGame } from './games'
import { parseGame } from './load'
import { FORMAT, isApart, type GameRow } from './rows'
import { familyOf } from './versions'

/** What became of a game in the file. */
export type Fate = 'added' | 'extended' | 'diverged' | 'known'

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

/** Whether the stored game has all of `game`, which is known to be sound, and can itself be read. */
function holds(stored: Stored, game: Stored): boolean {
  if (!begins(game, stored)) return false
  const identical = [stored.entries.length, stored.row.length].every(
    (length) => length === game.entries.length,
  )
  return identical || parseGame(stored.row, stored.entries).status === 'ready'
}

/** The row in the place of another. */
function placed(
  row: GameRow,
  { id, versionOf, evening }: Pick<GameRow, 'id' | 'versionOf' | 'evening'>,
): GameRow {
  const { versionOf: _was, ...rest } = row
  return { ...rest, id, evening, ...(versionOf && { versionOf }) }
}

export function freeId(row: GameRow, taken: Set<string>): string {
  let id = row.id
  for (let number = 2; taken.has(id); number++) id = `${familyOf(row)}~${number}`
  return id
}

/** Versions are matched by their logs, never by their ids, which each device gives out for itself. */
function fateOf(game: CheckedGame, versions: Stored[], taken: Set<string>): { fate: Fate; row?: GameRow } {
  if (versions.some((stored) => holds(stored, game))) return { fate: 'known' }
  const shorter = versions.find((stored) => begins(stored, game))
  if (shorter) return { fate: 'extended', row: placed(game.row, shorter.row) }
  // There is one practice table and one tutorial, and those on this device stay.
  if (isApart(game.row) && taken.has(game.row.id)) return { fate: 'known' }
  const id = freeId(game.row, taken)
  // A second version has an evening of its own, or the evening would count the game twice.
  const row =
    id === game.row.id ? game.row : placed(game.row, { id, versionOf: familyOf(game.row), evening: id })
  return { fate: versions.length > 0 ? 'diverged' : 'added', row }
}

/** Merges the games into the database, and says what became of each. Call inside a transaction. */
export async function restoreGames(
  db: Database,
  games: CheckedGame[],
  onProgress: OnProgress,
): Promise<Fate[]> {
  const rows = await db.games.toArray()
  if (rows.some(({ format }) => format > FORMAT)) throw new StorageFailure('outdated')
  const taken = new Set(rows.map(({ id }) => id))
  const families = new Map<string, Map<string, GameRow>>()
  const remember = (row: GameRow): void => {
    taken.add(row.id)
    families.set(familyOf(row), (families.get(familyOf(row)) ?? new Map<string, GameRow>()).set(row.id, row))
  }
  rows.forEach(remember)

  const fates: Fate[] = []
  for (const batch of batchesOf(games, onProgress)) {
    // Writes go out together: waiting for each in turn would take most of the time.
    const writes: Promise<unknown>[] = []
    for (const game of batch) {
      const versions: Stored[] = []
      for (const row of families.get(familyOf(game.row))?.values() ?? []) {
        if (writes.length > 0) await Promise.all(writes.splice(0))
        versions.push({ row, entries: await entriesOf(db, row.id) })
      }
      const { fate, row } = fateOf(game, versions, taken)
      fates.push(fate)
      if (!row) continue
      writes.push(putGame(db, row, game.entries), db.tallies.put({ ...game.tally, game: row.id }))
      remember(row)
    }
    await Promise.all(writes)
  }
  return fates
}
