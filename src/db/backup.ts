import * as v from 'valibot'
import type { Person } from '@/domain/people'
import { BACKUP_LIMITS, BACKUP_MARK, checkGame, HOUSE_RULES_SCHEMA, PERSON_SCHEMA } from './backup-format'
import { batchesOf, nextTask, type OnProgress } from './batches'
import { COLLECTION_NAMES, COLLECTIONS } from './collections'
import type { Database } from './database'
import { StorageFailure } from './failure'
import { entriesOf } from './games'
import { FORMAT, isUnlisted, type GameRow, type HouseRules, type SettingRow } from './rows'
import { DEVICE_SETTINGS } from './settings'

export interface Written {
  /** The file, in pieces: all of it can be longer than a string may be. */
  parts: Blob[]
  /** Practice and the tutorial are in the file too, but are not games to be counted. */
  games: number
  dailies: number
  /** From paper. */
  results: number
  damaged: number
  /** The limit in megabytes, if the file is too large for a restore. */
  overLimit: number | null
}

interface Snapshot {
  games: (GameRow & { entries: unknown[] })[]
  people: Person[]
  houseRules: HouseRules[]
  settings: SettingRow[]
  /** In the order of their names. */
  collections: unknown[][]
}

/** Nothing but ASCII, so that no editor's choice of encoding can spoil a name. */
function json(value: unknown): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(value).replace(/[\u007f-\uffff]/g, escaped)
}

const field = (name: string, value: unknown): string => `"${name}":${json(value)}`

/** One transaction, so that no tab can change or erase half of it. It holds up play, so it only reads. */
function snapshotOf(db: Database, onProgress: OnProgress): Promise<Snapshot> {
  return db.read(async () => {
    const games: Snapshot['games'] = []
    for (const rows of batchesOf(await db.games.toArray(), onProgress)) {
      const logs = await Promise.all(rows.map(({ id }) => entriesOf(db, id)))
      games.push(...rows.map((row, at) => ({ ...row, entries: logs[at] ?? [] })))
    }
    const [people, houseRules, settings] = await Promise.all([
      db.people.toArray(),
      db.houseRules.toArray(),
      db.settings.toArray(),
    ])
    const collections = await Promise.all(COLLECTION_NAMES.map((name) => db.table<unknown>(name).toArray()))
    return { games, people, houseRules, settings, collections }
  })
}

/** The part of the work that reading takes. */
const READING = 0.3

/**
 * Everything but caches, drafts and deleted games, one game to a line. Whatever would not pass a restore
 * goes under `damaged` as it was found, so that it is kept and does not hold up the rest.
 */
export async function writeBackup(db: Database, now: number, onProgress: OnProgress): Promise<Written> {
  const stored = await snapshotOf(db, (done) => onProgress(done * READING))
  if (stored.games.some(({ format }) => format > FORMAT)) throw new StorageFailure('outdated')
  const damaged: unknown[] = []
  const lines: Blob[] = []
  let [written, games, dailies] = [0, 0, 0]

  for (const batch of batchesOf(stored.games, (done) => onProgress(READING + done * (1 - READING)))) {
    const texts = batch.flatMap((found) => {
      const checked = checkGame(found)
      if (!checked.ok || found.entries.length !== found.length) {
        damaged.push(found)
        return []
      }
      if (!isUnlisted(found)) games++
      if (found.kind === 'daily' && found.length > 0) dailies++
      return `${written++ > 0 ? ',' : ''}\n${json(checked.game)}`
    })
    lines.push(new Blob(texts))
    await nextTask()
  }

  /** The rows that pass. The others go under `damaged`. */
  function validRows(schema: v.GenericSchema, rows: unknown[]): unknown[] {
    const valid: unknown[] = []
    for (const row of rows) (v.is(schema, row) ? valid : damaged).push(row)
    return valid
  }
  const people = validRows(PERSON_SCHEMA, stored.people)
  const houseRules = validRows(HOUSE_RULES_SCHEMA, stored.houseRules)
  const collections = COLLECTION_NAMES.map((name, at) =>
    validRows(COLLECTIONS[name], stored.collections[at] ?? []),
  )
  const chosen = stored.settings.filter(({ key }) => !DEVICE_SETTINGS.includes(key))
  const head = [
    field('app', BACKUP_MARK),
    field('format', FORMAT),
    field('savedAt', now),
    field('settings', Object.fromEntries(chosen.map(({ key, value }) => [key, value]))),
    field('people', people),
    field('houseRules', houseRules),
    ...COLLECTION_NAMES.map((name, at) => field(name, collections[at])),
    field('damaged', damaged),
  ]
  const parts = [new Blob([`{${head.join(',\n')},\n"games":[`]), ...lines, new Blob(['\n]}\n'])]
  const { megabytes } = BACKUP_LIMITS
  const overLimit = new Blob(parts).size > megabytes * 1e6 ? megabytes : null
  const results = collections[COLLECTION_NAMES.indexOf('results')]?.length ?? 0
  return { parts, games, dailies, results, damaged: damaged.length, overLimit }
}
