import 'fake-indexeddb/auto'
import { Dexie } from 'dexie'
import { describe, expect, it, onTestFinished } from 'vitest'
import {
  backUp,
  careersIn,
  freshDatabase,
  quietly,
  restore,
  storeGame,
  totalsIn,
} from '../support/stored-games'
import { writeBackup } from '@/db/backup'
import { BACKUP_LIMITS } from '@/db/backup-format'
import { readBackup } from '@/db/backup-reader'
import { Database } from '@/db/database'
import { eraseEverything } from '@/db/erasing'
import { putGame, rowFor } from '@/db/games'
import { appendEntry } from '@/db/tap-writes'
import { loadGame, type Loaded } from '@/db/load'
import { gamesOn } from '@/db/shelves'
import { finishedIds } from '@/db/statistics'
import { EMPTY_DRAFT, newLog, resultOfCall, type Entry, type Log } from '@/domain'
import { backedUp, faultText, restoredText } from '@/text/backup'
import { CALLS } from '../support/house-calls'
import { act, amend, change, insert, redo, sheetOf, turns, undo } from '../support/logs'
import { BANK, call, withCalls } from '../support/moves'
import { backupGame, backupText, person, setupOf } from '../support/history-sample'
import { databaseFrom, releasedDump } from '../support/released-database'

const SETUP = setupOf(['Ana', 'Ben'].map(person))
const PLAYED = turns(newLog(SETUP), 500, 300)

const ready = async (db: Database, id: string): Promise<Extract<Loaded, { status: 'ready' }>> => {
  const game = await loadGame(db, id)
  if (game.status !== 'ready') throw new Error(`The game is ${game.status}.`)
  return game
}

describe('a backup', () => {
  it('keeps every option and house call of a game that was played alone', async () => {
    const rules = withCalls({
      diceCount: 5,
      rounds: 3,
      ties: 'play-off',
      reopenAtZero: true,
      notes: 'Zoë 🎲',
    })
    const setup = setupOf([person('Ana')], { rules })
    const called = act(act(newLog(setup), call(CALLS.run), BANK), call(CALLS.dropped))
    const log = change(turns(called, 300), { type: 'amend', turn: 'e2', result: resultOfCall(CALLS.fine) })
    const [first, second] = [freshDatabase(), freshDatabase()]
    await restore(first, backupText([backupGame('alone', setup, log)]))
    await restore(second, await backUp(first))
    expect((await ready(second, 'alone')).log.lines).toEqual(log.lines)
    expect([...(await careersIn(second)).values()]).toMatchObject([
      { games: 1, wins: 0, turns: 3, farkles: 1 },
    ])
  })

  it.each([0, 1, 4])('is whole when another tab erases everything at step %i', async (step) => {
    const db = freshDatabase()
    await restore(db, backupText(Array.from({ length: 120 }, (_, at) => backupGame(`g${at}`, SETUP, PLAYED))))
    const otherTab = new Database(db.name)
    await otherTab.open()
    let [steps, erasing] = [0, Promise.resolve()]
    const { parts } = await writeBackup(db, 0, () => {
      if (steps++ === step) erasing = Dexie.ignoreTransaction(() => eraseEverything(otherTab))
    })
    await erasing
    expect(await db.games.count()).toBe(0)
    expect(JSON.parse(await new Blob(parts).text())).toMatchObject({
      games: { length: 120 },
      people: { length: 2 },
    })
  })

  it('counts results from paper, in a backup and in a restore', async () => {
    const db = freshDatabase()
    const players = ['Ana', 'Ben'].map((name) => ({ name, total: null, won: name === 'Ana' }))
    await db.results.add({ id: 'paper', updatedAt: 1, day: '2024-03-09', players })
    expect(backedUp(await writeBackup(db, 0, quietly))).toEqual(['Backed up 1 result from paper.'])
    expect(restoredText(await restore(db, await backUp(db)))).toEqual([
      'Nothing to add.',
      '1 result from paper was here already.',
    ])
    await storeGame(db, 'g', [1000])
    expect(backedUp(await writeBackup(db, 0, quietly))).toEqual(['Backed up 1 game and 1 result from paper.'])
  })

  it('says when a game has changed since, and leaves it so', async () => {
    const db = freshDatabase()
    const older = backupText(['g', 'h'].map((id) => backupGame(id, SETUP, PLAYED)))
    await restore(db, older)
    await appendEntry(db, (await ready(db, 'g')).row, amend(PLAYED, 0, 250), EMPTY_DRAFT)
    expect(restoredText(await restore(db, older))).toEqual([
      'Nothing to add.',
      '2 games were here already.',
      '1 game has changed since the backup. The changes stay.',
    ])
    expect(sheetOf((await ready(db, 'g')).log)).toBe('Ana 250, Ben 300')
    expect(restoredText(await restore(db, backupText([backupGame('g', SETUP, PLAYED)])))).toEqual([
      'Nothing to add.',
      '1 game has changed since the backup. The changes stay.',
    ])
  })

  it('counts the games that a restore will count', async () => {
    const db = freshDatabase()
    await storeGame(db, 'g', [1000])
    await storeGame(db, 'practice', [50], { kind: 'practice' })
    expect(backedUp(await writeBackup(db, 0, quietly))).toEqual(['Backed up 1 game.'])
    expect(await restore(freshDatabase(), await backUp(db))).toMatchObject({ added: 1, practice: 1 })
  })

  it('names the limit when it is too large to be restored', async () => {
    const db = freshDatabase()
    await storeGame(db, 'g', [1000])
    const { megabytes } = BACKUP_LIMITS
    onTestFinished(() => void (BACKUP_LIMITS.megabytes = megabytes))
    BACKUP_LIMITS.megabytes = 0
    expect(backedUp(await writeBackup(db, 0, quietly))[0]).toContain('over the limit of 0 MB')
  })
})

describe('whatever play can store', () => {
  it.each([-8.64e15, -86_400_000, 8.6e15])(
    'is listed, counted and restored with the clock at %d',
    async (time) => {
      const [db, other] = [freshDatabase(), freshDatabase()]
      await storeGame(db, 'won', [1000], { startedAt: time })
      await storeGame(db, 'open', [50], { startedAt: time })
      expect(await restore(other, await backUp(db))).toMatchObject({ added: 2, damaged: 0 })
      expect(await gamesOn(other, 'open', 9)).toMatchObject([{ id: 'open' }])
      expect(await finishedIds(other)).toEqual(['won'])
    },
  )

  it('is restored with over 20,000 entries', async () => {
    const slips = Array.from({ length: 20_000 }, (_, at): Entry => ({
      id: `u${at}`,
      type: at % 2 ? 'redo' : 'undo',
      target: 'e1',
    }))
    const log = { ...PLAYED, entries: [...PLAYED.entries, ...slips] }
    const [db, other] = [freshDatabase(), freshDatabase()]
    const row = rowFor({ id: 'g', kind: 'table', setup: SETUP, series: 'g', startedAt: 1 } as const, log, 1)
    await db.write(() => putGame(db, row, log.entries))
    expect(await restore(other, await backUp(db))).toMatchObject({ added: 1, damaged: 0 })
    expect(await other.games.get('g')).toMatchObject({ length: 20_002 })
  })

  it('is restored as the second version of a game with a long id', async () => {
    const [db, id] = [freshDatabase(), 'g'.repeat(80)]
    await storeGame(db, id, [50])
    await restore(db, backupText([backupGame(id, SETUP, PLAYED)]))
    expect(await restore(freshDatabase(), await backUp(db))).toMatchObject({
      added: 1,
      diverged: 1,
      damaged: 0,
    })
  })

  it('is recovered where format 1 took it for damaged, unless entries are missing', async () => {
    const setAside = (id: string, length: number): object => ({
      ...backupGame(id, SETUP, PLAYED, -5),
      length,
    })
    const db = freshDatabase()
    const file = backupText([], { damaged: [setAside('early', 2), setAside('cut', 3), 7] })
    expect(await restore(db, file)).toMatchObject({ added: 1, damaged: 2 })
    expect(await totalsIn(db, 'early')).toEqual([500, 300])
  })
})

describe('a game with an odd id', () => {
  const named = (id: string, format = 1): string =>
    backupText([{ ...backupGame(id, SETUP, turns(PLAYED, 10_000, 50)), ...(format > 1 && { series: id }) }], {
      format,
    })

  it.each(['practice', 'tutorial'] as const)('is not overwritten by the %s', async (kind) => {
    const db = freshDatabase()
    await restore(db, named(kind))
    await storeGame(db, kind, [50], { kind })
    expect((await careersIn(db)).get('ana')).toMatchObject({ games: 1, bestTurn: 10_000 })
    expect(await restore(db, named(kind))).toMatchObject({ added: 0, diverged: 0, known: 1 })
  })

  it.each([
    [named('practice', 2), 'has the id “practice”, which the app keeps for its own use'],
    [named('\ud83c'), '“id” is missing or wrong'],
  ])('is refused with the cause where it cannot work (%#)', async (file, cause) => {
    const read = await readBackup(new Blob([file]), quietly)
    expect(!read.ok && faultText(read.fault)[0]).toContain(cause)
  })
})

describe('entries that share an id', () => {
  const opened = act(turns(PLAYED, 200), { type: 'keep', dice: [1] })
  const log = amend(redo(undo(act(opened, { type: 'bank' }))), 0, 600)
  const alike: Log = { ...log, entries: JSON.parse(JSON.stringify(log.entries).replace(/"e\d+"/g, '"x"')) }
  const game = backupGame('g', SETUP, alike)

  async function restored(): Promise<Database> {
    const db = freshDatabase()
    await restore(db, backupText([game]))
    return db
  }

  async function released(): Promise<Database> {
    const dump = releasedDump()
    const { entries, ...row } = game as { entries: Entry[] }
    dump.stores.games?.rows.push({ ...row, format: 1, length: entries.length })
    dump.stores.entries?.rows.push({ game: 'g', seq: 0, entries })
    return new Database(await databaseFrom(dump))
  }

  it.each([restored, released])('keep their sheet, and are corrected one at a time (%o)', async (open) => {
    const db = await open()
    expect(sheetOf((await ready(db, 'g')).log)).toBe('Ana 600, Ben 300, Ana 200, Ben 100')
    for (const step of [(log: Log) => amend(log, 2, 250), (log: Log) => insert(log, 3, 50)]) {
      const { row, log } = await ready(db, 'g')
      await appendEntry(db, row, step(log), EMPTY_DRAFT)
    }
    const other = freshDatabase()
    await restore(other, await backUp(db))
    expect(sheetOf((await ready(other, 'g')).log)).toBe('Ana 600, Ben 300, Ana 250, Ben 50, Ana 100')
    expect(await restore(other, backupText([game]))).toMatchObject({ known: 1 })
  })
})
