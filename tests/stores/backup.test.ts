import 'fake-indexeddb/auto'
import { Dexie } from 'dexie'
import { beforeEach, describe, expect, it, vi } from 'vitest'
import { db } from '@/db/database'
import { eraseEverything } from '@/db/erasing'
import { saveFile } from '@/device/share'
import { newLog, PRESETS } from '@/domain'
import { useBackup } from '@/stores/backup'
import { BACKUP } from '@/text/backup'
import { backupGame, backupText, person, setupOf } from '../support/history-sample'
import { newGame, newTab } from '../support/tabs'

vi.mock('@/device/share')

const SETUP = setupOf(['Ana', 'Ben'].map(person))
const FILE = new Blob([backupText([backupGame('g', SETUP, newLog(SETUP))])])
const lineUp = (...names: string[]) => ({ seats: names.map((name) => ({ name })), rules: PRESETS.classic })

async function openTab() {
  const tab = { ...newTab(), backup: useBackup() }
  await tab.settings.load()
  return tab
}

beforeEach(async () => {
  vi.mocked(saveFile).mockReset()
  await eraseEverything(db)
})

describe('erasing', () => {
  it.each(['checking', 'restoring'])('is not undone by a restore that is %s', async (task) => {
    const [{ backup }, other] = [await openTab(), await openTab()]
    const erased = new Promise((resolve) => {
      const stop = backup.$subscribe(
        () => {
          if (backup.work?.task !== task) return
          stop()
          resolve(Dexie.ignoreTransaction(other.backup.erase))
        },
        { flush: 'sync' },
      )
    })
    await Promise.all([backup.restore(FILE), erased])
    expect([await db.games.count(), await db.people.count()]).toEqual([0, 0])
    expect(backup.report).toEqual({ ok: false, lines: [BACKUP.restoreErased] })
  })

  it('is no longer told of once a backup is restored', async () => {
    const { backup, notices } = await openTab()
    await backup.erase()
    expect(notices.toast).toEqual({ text: BACKUP.erased })
    await backup.restore(FILE)
    expect(notices.toast).toBeNull()
  })

  it('takes the names, and any Undo, from another tab', async () => {
    const [one, two] = [await openTab(), await openTab()]
    await two.settings.change({ table: lineUp('Ana', 'Ben') })
    two.notices.tell('Merged', { label: 'Undo', run: vi.fn() })
    await one.backup.erase()
    await expect.poll(() => two.settings.values.table).toBeNull()
    expect(two.notices.toast).toEqual({ text: BACKUP.erased })
  })

  it('keeps a tab that has not heard of it from storing the names again', async () => {
    const { settings } = await openTab()
    await settings.change({ table: lineUp('Ana', 'Ben') })
    await Promise.all([eraseEverything(db), settings.change({ table: lineUp('Ana', 'Ben', 'Cy') })])
    expect([await db.settings.count(), settings.values.table]).toEqual([0, null])
    await settings.change({ sound: true })
    expect(await db.settings.count()).toBe(1)
  })
})

describe('a backup that outlasts its tap', () => {
  async function waitingTab() {
    await newGame()
    const tab = await openTab()
    vi.mocked(saveFile).mockResolvedValueOnce('needs-tap')
    await tab.backup.backUp()
    return tab
  }

  it('is called backed up only once a second tap has shared it', async () => {
    const { backup, settings } = await waitingTab()
    expect([backup.report?.lines, settings.values.lastBackupAt]).toEqual([[BACKUP.ready], null])
    vi.mocked(saveFile).mockResolvedValueOnce('shared')
    const saving = backup.saveWaiting()
    // Within the tap itself.
    expect(saveFile).toHaveBeenCalledTimes(2)
    await saving
    expect([backup.report?.lines, backup.waiting]).toEqual([['Backed up 1 game.'], null])
    expect(settings.values.lastBackupAt).not.toBeNull()
  })

  it.each([
    ['cancelled', BACKUP.ready],
    ['failed', BACKUP.notSaved],
    ['needs-tap', BACKUP.notSaved],
  ] as const)('can be tried again when the second tap ends in %s', async (outcome, said) => {
    const { backup, settings } = await waitingTab()
    vi.mocked(saveFile).mockResolvedValueOnce(outcome)
    await backup.saveWaiting()
    expect([backup.report?.lines, !!backup.waiting, settings.values.lastBackupAt]).toEqual([
      [said],
      true,
      null,
    ])
  })
})
