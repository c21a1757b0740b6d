import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { db } from '@/db/database'
import { DEFAULT_SETTINGS, loadSettings, saveSettings, type Settings } from '@/db/settings'
import { useNotices } from './notices'

export { CPU_SPEEDS, THEMES, type CpuSpeed, type LineUp, type Settings } from '@/db/settings'

export const useSettings = defineStore('settings', () => {
  const notices = useNotices()
  const values = shallowRef<Settings>(DEFAULT_SETTINGS)

  function load(): Promise<void> {
    return notices.attempt(async () => (values.value = await loadSettings(db)))
  }

  function change(changes: Partial<Settings>): Promise<void> {
    return notices.attempt(async () => {
      await saveSettings(db, changes)
      values.value = { ...values.value, ...changes }
    })
  }

  return { values, load, change }
})
