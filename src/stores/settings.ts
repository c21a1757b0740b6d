import { Dexie, type ObservabilitySet } from 'dexie'
import { defineStore } from 'pinia'
import { onScopeDispose, shallowRef, watch } from 'vue'
import { db } from '@/db/database'
import { countErasures, unlessErased } from '@/db/erasing'
import {
  CPU_SPEEDS,
  DEFAULT_SETTINGS,
  loadSettings,
  saveSettings,
  THEMES,
  type Settings,
} from '@/db/settings'
import { APP } from '@/text/app'
import { useNotices } from './notices'

export const useSettings = defineStore('settings', () => {
  const notices = useNotices()
  const values = shallowRef<Settings>(DEFAULT_SETTINGS)
  /** How often any tab has erased everything. Whatever holds stored data in memory starts again with it. */
  const erasures = shallowRef(0)

  let unread = false
  let everRead = false

  async function read(): Promise<void> {
    unread = true
    const [count, stored] = await db.read(() => Promise.all([countErasures(db), loadSettings(db)]))
    if (everRead && count !== erasures.value) {
      // An Undo or a Retry that is on offer would write back what was erased.
      notices.clear()
      notices.tell(APP.erased)
    }
    ;[values.value, erasures.value] = [stored, count]
    ;[unread, everRead] = [false, true]
  }

  function load(): Promise<void> {
    return notices.attempt(read)
  }

  // When storage fails at start-up the screen's own failure comes second, and takes over Retry.
  watch(
    () => notices.failure,
    (failure) => void (unread && !failure && read().catch(() => undefined)),
  )

  /**
   * A big view in a second window looks as the first does, and a setup screen opens on the latest line-up.
   * Other settings would change a tab under its user's hands.
   */
  async function followShared(): Promise<void> {
    const { theme, largeText, table, match } = await loadSettings(db)
    values.value = { ...values.value, theme, largeText, table, match }
  }

  // Dexie reports every tab's writes here. If the read fails, `change` still finds out in time.
  function follow(parts: ObservabilitySet): void {
    if (parts.all ?? parts[`idb://${db.name}/erasures/`]) void read().catch(() => undefined)
    else if (parts[`idb://${db.name}/settings/`]) void followShared().catch(() => undefined)
  }
  Dexie.on.storagemutated.subscribe(follow)
  onScopeDispose(() => Dexie.on.storagemutated.unsubscribe(follow))

  function change(changes: Partial<Settings>): Promise<void> {
    const seen = everRead ? erasures.value : null
    return notices.attempt(async () => {
      const save = (): Promise<void> => saveSettings(db, changes)
      // A tab that slept through an erasure still shows the old names, and must not store them again.
      if ((await (seen === null ? save() : unlessErased(db, seen, save))) === 'erased') return read()
      values.value = { ...values.value, ...changes }
    }, Object.keys(changes).join())
  }

  return { values, erasures, load, change, choices: { theme: THEMES, cpuSpeed: CPU_SPEEDS } }
})
