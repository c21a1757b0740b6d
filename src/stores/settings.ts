import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { db } from '@/db/database'
import { DEFAULT_SETTINGS, loadSettings, saveSettings, type Settings } from '@/db/settings'
import { useNotices } from './notices'

export { CPU_SPEEDS, THEMES, type CpuSpeed, type LineUp, type Settings } from '@/db/settings'

export const useSettings = defineStore('settings', () => {
  const notices = useNotices()
  const values = shallowRef<Settings>(DEFAULT_SETTINGS)

  let unread = false

  async function read(): Promise<void> {
    unread = true
    values.value = await loadSettings(db)
    unread = false
  }

  function load(): Promise<void> {
    return notices.attempt(read)
  }

  // When storage fails at start-up the screen's own failure comes second, and takes over Retry.
  watch(
    () => notices.failure,
    (failure) => void (unread && !failure && read().catch(() => undefined)),
  )

  function change(changes: Partial<Settings>): Promise<void> {
    return notices.attempt(async () => {
      await saveSettings(db, changes)
      values.value = { ...values.value, ...changes }
    })
  }

  return { values, load, change }
})
