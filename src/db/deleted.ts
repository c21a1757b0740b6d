import type { Collection } from 'dexie'
import { checkGame } from './backup-format'
import { checkedGame } from './backup-reader'
import type { Database } from './database'
import { entriesOf, putGame, rowFor, runsOf } from './games'
import { parseGame } from './load'
import { datedAt } from './paper/rows'
import { freeId, holds, restoreGames } from './restore-games'
import type { DeletedRow, GameRow } from './rows'
import { hasValidSummary } from './summaries'

export const DAYS_KEPT = 30
const DAY_MS = 24 * 60 * 60 * 1000

export interface DeletedGame extends Pick<GameRow, 'kind'> {
  key: number
  /** What it is dated by. */
  time: number
  /** Null for a game that is too damaged to have one. */
  summary: GameRow['summary'] | null
  daysLeft: number
}

/** Moves the game to the deleted ones, and gives its key there. */
export function deleteGame(db: Database, id: string, now = Date.now()): Promise<number | null> {
  return db.write(async () => {
    const [row, entries, draft] = await Promise.all([db.games.get(id), entriesOf(db, id), db.drafts.get(id)])
    await Promise.all([
      db.games.delete(id),
      runsOf(db, id).delete(),
      db.drafts.delete(id),
      db.tallies.delete(id),
      db.decisions.delete(id),
    ])
    return row ? await db.deleted.add({ deletedAt: now, game: { ...row, entries }, draft }) : null
  })
}

/** The game's row, with its caches up to date if the log can be read. */
function rowOf({ game: { entries, ...row } }: DeletedRow): GameRow {
  const game = hasValidSummary(row) ? null : parseGame(row, entries)
  return game?.status === 'ready' ? rowFor(row, game.log, row.updatedAt) : row
}

/** Whether a restore has brought back all that this copy holds. */
async function isBack(db: Database, { game }: DeletedRow): Promise<boolean> {
  const row = await db.games.get(game.id)
  // A copy that has lost entries would pass for an earlier state.
  if (!row || game.entries.length !== game.length) return false
  return holds({ row, entries: await entriesOf(db, row.id) }, { row: game, entries: game.entries })
}

const stillKept = (db: Database, now: number): Collection<DeletedRow, number, unknown> =>
  db.deleted.where('deletedAt').above(now - DAYS_KEPT * DAY_MS)

/** Whether `listDeleted` would list any. It stops reading at the first. */
export function hasDeleted(db: Database, now = Date.now()): Promise<boolean> {
  return db.read(async () => {
    for (const key of await stillKept(db, now).primaryKeys()) {
      const deleted = await db.deleted.get(key)
      if (deleted && !(await isBack(db, deleted))) return true
    }
    return false
  })
}

/** The last deleted first, without those that are back in History. */
export async function listDeleted(db: Database, now = Date.now()): Promise<DeletedGame[]> {
  const kept = await db.read(async () => {
    const all = await stillKept(db, now).toArray()
    const back = await Promise.all(all.map((deleted) => isBack(db, deleted)))
    return all.filter((_, at) => !back[at])
  })
  const remarks = await db.read(() => db.remarks.bulkGet(kept.map(({ game }) => game.id)))
  const games = kept.map((deleted, at) => {
    const row = rowOf(deleted)
    const daysLeft = Math.ceil(DAYS_KEPT - (now - deleted.deletedAt) / DAY_MS)
    const { kind, summary } = row
    const time = datedAt(row, remarks[at])
    return { key: deleted.key, kind, time, summary: hasValidSummary(row) ? summary : null, daysLeft }
  })
  return games.reverse()
}

/** Says whether the game was still there to be put back. */
export function putBack(db: Database, key: number): Promise<boolean> {
  return db.write(async () => {
    const deleted = await db.deleted.get(key)
    if (!deleted) return false
    await db.deleted.delete(key)
    const { game, draft } = deleted
    const row = rowOf(deleted)
    if (await db.games.get(row.id)) {
      // A restore has brought it back in the meantime, so this copy is merged as one from a backup is.
      const checked = checkGame(game)
      const taken = new Set(await db.games.toCollection().primaryKeys())
      if (checked.ok) await restoreGames(db, [checkedGame(checked)], () => undefined)
      else await putGame(db, { ...row, id: freeId(row, taken) }, game.entries)
    } else {
      await putGame(db, row, game.entries)
      if (draft) await db.drafts.put(draft)
    }
    return true
  })
}

/** A game's date and note go with its last copy. */
function drop(db: Database, keys: number[]): Promise<void> {
  return db.write(async () => {
    const ids = (await db.deleted.bulkGet(keys)).flatMap((deleted) => deleted?.game.id ?? [])
    await db.deleted.bulkDelete(keys)
    const copies = [...(await db.games.bulkGet(ids)), ...(await db.deleted.toArray()).map(({ game }) => game)]
    await db.remarks.bulkDelete(ids.filter((id) => !copies.some((copy) => copy?.id === id)))
  })
}

export const deleteForGood = (db: Database, key: number): Promise<void> => drop(db, [key])

/** Lets go of the games whose days are up. */
export async function dropExpired(db: Database, now = Date.now()): Promise<void> {
  const expired = db.deleted.where('deletedAt').belowOrEqual(now - DAYS_KEPT * DAY_MS)
  const keys = await db.read(() => expired.primaryKeys())
  if (keys.length > 0) await drop(db, keys)
}
