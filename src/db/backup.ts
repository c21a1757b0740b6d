import * as v from 'valibot'
import { BACKUP_MARK, checkGame, HOUSE_RULES_SCHEMA, PERSON_SCHEMA } from './backup-format'
import { batchesOf, type OnProgress } from './batches'
import type { Database } from './database'
import { StorageFailure } from './failure'
import { entriesOf } from './games'
import { FORMAT } from './rows'

export interface Written {
  /** The file, in pieces: all of it can be longer than a string may be. */
  parts: Blob[]
  games: number
  damaged: number
}

/** Nothing but ASCII, so that no editor's choice of encoding can spoil a name. */
function json(value: unknown): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(value).replace(/[\u007f-\uffff]/g, escaped)
}

const field = (name: string, value: unknown): string => `"${name}":${json(value)}`

/**
 * Everything but caches and drafts, one game to a line. Whatever would not pass a restore goes under
 * `damaged` as it was found, so that it is kept and does not hold up the rest.
 */
export async function writeBackup(db: Database, now: number, onProgress: OnProgress): Promise<Written> {
  const damaged: unknown[] = []
  const lines: Blob[] = []
  let games = 0

  const ids = await db.read(() => db.games.toCollection().primaryKeys())
  for (const batch of batchesOf(ids, onProgress)) {
    const [rows, logs] = await db.read(() =>
      Promise.all([db.games.bulkGet(batch), Promise.all(batch.map((id) => entriesOf(db, id)))]),
    )
    const written = rows.flatMap((row, at) => {
      if (!row) return []
      if (row.format > FORMAT) throw new StorageFailure('outdated')
      const found = { ...row, entries: logs[at] }
      const checked = checkGame(found)
      if (checked.ok && checked.game.entries.length === row.length) {
        return `${games++ > 0 ? ',' : ''}\n${json(checked.game)}`
      }
      damaged.push(found)
      return []
    })
    lines.push(new Blob(written))
  }

  // Read after the games, so that nobody who plays in one is missing.
  const [people, houseRules, settings] = await db.read(() =>
    Promise.all([db.people.toArray(), db.houseRules.toArray(), db.settings.toArray()]),
  )
  function sound(schema: v.GenericSchema, rows: unknown[]): unknown[] {
    damaged.push(...rows.filter((row) => !v.is(schema, row)))
    return rows.filter((row) => v.is(schema, row))
  }
  const chosen = settings.filter(({ key }) => key !== 'lastBackupAt').map(({ key, value }) => [key, value])
  const head = [
    field('app', BACKUP_MARK),
    field('format', FORMAT),
    field('savedAt', now),
    field('settings', Object.fromEntries(chosen)),
    field('people', sound(PERSON_SCHEMA, people)),
    field('houseRules', sound(HOUSE_RULES_SCHEMA, houseRules)),
    field('damaged', damaged),
  ]
  const parts = [new Blob([`{${head.join(',\n')},\n"games":[`]), ...lines, new Blob(['\n]}\n'])]
  return { parts, games, damaged: damaged.length }
}
