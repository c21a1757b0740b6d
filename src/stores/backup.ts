import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { writeBackup, type Written } from '@/db/backup'
import { readBackup } from '@/db/backup-reader'
import type { OnProgress } from '@/db/batches'
import { db } from '@/db/database'
import { countErasures, eraseEverything, unlessErased } from '@/db/erasing'
import { restoreBackup } from '@/db/restore'
import type { Namesakes } from '@/db/restore-people'
import { saveFile } from '@/device/share'
import { requestPersistence } from '@/device/storage'
import { backedUp, BACKUP, faultText, fileName, restoredText } from '@/text/backup'
import { useNotices } from './notices'
import { useSettings } from './settings'

type Task = keyof typeof BACKUP.tasks

interface Prepared {
  written: Written
  at: number
  /** The count of erasures when it was begun. */
  erasures: number
}

/** Backing up, restoring and erasing. The work goes on if its screen is left. */
export const useBackup = defineStore('backup', () => {
  const notices = useNotices()
  const settings = useSettings()
  const work = shallowRef<{ task: Task; done: number } | null>(null)
  /** How the last backup or restore went. */
  const report = shallowRef<{ ok: boolean; lines: string[] } | null>(null)
  /** A backup that is not saved yet, because the share sheet opens only just after a tap. */
  const waiting = shallowRef<Prepared | null>(null)

  /** Those whom the last restore brought under a name that was taken. */
  const namesakes = shallowRef<Namesakes[]>([])

  function begin(task: Task): OnProgress {
    work.value = { task, done: 0 }
    return (done) => (work.value = { task, done })
  }

  function say(ok: boolean, lines: string[]): void {
    report.value = { ok, lines }
    notices.announce(lines.join(' '))
  }

  /** Forgets what was said, and a backup that would be out of date by the time that it is seen again. */
  function dismiss(): void {
    report.value = waiting.value = null
    namesakes.value = []
  }

  // A backup that is waiting stays: it may be the only copy now.
  watch(
    () => settings.erasures,
    () => void (waiting.value ?? dismiss()),
    { flush: 'sync' },
  )

  function oneAtATime(job: () => Promise<void>): Promise<void> {
    return notices.attempt(async () => {
      if (work.value) return
      dismiss()
      await job().finally(() => (work.value = null))
    }, String(job))
  }

  /** Nothing is awaited before `saveFile`, which has to be called within the tap. */
  async function save(prepared: Prepared, isSecondTap: boolean): Promise<void> {
    const { written, at, erasures } = prepared
    const name = fileName('backup', at, 'json')
    const outcome = await saveFile(new File(written.parts, name, { type: 'application/json' }))
    if (outcome === 'needs-tap' && !isSecondTap) {
      waiting.value = prepared
      return say(true, [BACKUP.ready])
    }
    if (outcome === 'cancelled') return
    if (outcome === 'failed' || outcome === 'needs-tap') return say(false, [BACKUP.notSaved])
    waiting.value = null
    if (written.overLimit === null && erasures === (await countErasures(db))) {
      await settings.change({ lastBackupAt: at })
    }
    say(written.overLimit === null, backedUp(written))
  }

  function backUp(): Promise<void> {
    return oneAtATime(async () => {
      const [at, onProgress] = [Date.now(), begin('writing')]
      const [erasures, written] = await Promise.all([countErasures(db), writeBackup(db, at, onProgress)])
      await save({ written, at, erasures }, false)
    })
  }

  function saveWaiting(): Promise<void> {
    return notices.attempt(async () => waiting.value && (await save(waiting.value, true)))
  }

  function restore(file: Blob): Promise<void> {
    return oneAtATime(async () => {
      const [erasures, read] = await Promise.all([countErasures(db), readBackup(file, begin('checking'))])
      if (!read.ok) return say(false, faultText(read.fault))
      const restored = await unlessErased(db, erasures, () =>
        restoreBackup(db, read.value, begin('restoring')),
      )
      await settings.load()
      // An erasure that was asked for during the write has come straight after it.
      if (restored === 'erased' || settings.erasures > erasures) return say(false, [BACKUP.restoreErased])
      notices.takeBack(BACKUP.erased)
      say(true, restoredText(restored))
      namesakes.value = restored.namesakes
      void requestPersistence()
    })
  }

  function erase(): Promise<void> {
    return notices.attempt(async () => {
      await eraseEverything(db)
      await settings.load()
      notices.tell(BACKUP.erased)
    })
  }

  return { work, report, waiting, namesakes, backUp, saveWaiting, dismiss, restore, erase }
})
