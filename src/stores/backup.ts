import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { writeBackup } from '@/db/backup'
import { readBackup } from '@/db/backup-reader'
import type { OnProgress } from '@/db/batches'
import { db } from '@/db/database'
import { eraseEverything } from '@/db/history'
import { restoreBackup } from '@/db/restore'
import { saveFile } from '@/device/share'
import { requestPersistence } from '@/device/storage'
import { backedUp, BACKUP, faultText, fileName, restoredText } from '@/text/backup'
import { useNotices } from './notices'
import { useSettings } from './settings'

type Task = keyof typeof BACKUP.tasks

/** Backing up, restoring and erasing. The work goes on if its screen is left. */
export const useBackup = defineStore('backup', () => {
  const notices = useNotices()
  const settings = useSettings()
  const work = shallowRef<{ task: Task; done: number } | null>(null)
  /** How the last backup or restore went. */
  const report = shallowRef<{ ok: boolean; lines: string[] } | null>(null)

  function begin(task: Task): OnProgress {
    work.value = { task, done: 0 }
    return (done) => (work.value = { task, done })
  }

  function say(ok: boolean, lines: string[]): void {
    report.value = { ok, lines }
    notices.announce(lines.join(' '))
  }

  function alone(job: () => Promise<void>): Promise<void> {
    return notices.attempt(async () => {
      if (work.value) return
      report.value = null
      await job().finally(() => (work.value = null))
    })
  }

  function backUp(): Promise<void> {
    return alone(async () => {
      const now = Date.now()
      const written = await writeBackup(db, now, begin('writing'))
      const file = new File(written.parts, fileName('backup', now, 'json'), { type: 'application/json' })
      const outcome = await saveFile(file)
      if (outcome === 'cancelled') return
      if (outcome === 'failed') return say(false, [BACKUP.notSaved])
      await settings.change({ lastBackupAt: now })
      say(true, backedUp(written))
    })
  }

  function restore(file: Blob): Promise<void> {
    return alone(async () => {
      const read = await readBackup(file, begin('checking'))
      if (!read.ok) return say(false, faultText(read.fault))
      const restored = await restoreBackup(db, read.value, begin('restoring'))
      await settings.load()
      say(true, restoredText(restored))
      void requestPersistence()
    })
  }

  function erase(): Promise<void> {
    return notices.attempt(async () => {
      await eraseEverything(db)
      await settings.load()
      report.value = null
      notices.tell(BACKUP.erased)
    })
  }

  return { work, report, backUp, restore, erase }
})
