import { computed, proxyRefs, shallowRef } from 'vue'
import type { ShownGame } from '@/composables/shown-game'
import { pointsAtRisk, readTray, typedPoints, type Tray, type TrayReading } from '@/domain'
import { useSettings } from '@/stores/settings'

/** The turn as it is being entered. Like the shown game, it is one object whose parts change. */
export interface Entering {
  tray: Tray
  reading: TrayReading
  /** The keypad is up, in place of the dice. */
  keypad: boolean
  showKeypad: (on: boolean) => Promise<void>
  /** The turn points by the dice entered, which a typed total would replace. */
  byDice: number
  atRisk: number
}

export function useEntering(shown: ShownGame): Entering {
  const settings = useSettings()
  const tray = computed(() => shown.draft.tray)
  /** The pad changes ahead of its setting, or a key that is typed meanwhile would fall on the other one. */
  const unsaved = shallowRef<{ keypad: boolean } | null>(null)
  const keypad = computed(() => (unsaved.value ?? settings.values).keypad)
  const byDice = computed(() => pointsAtRisk(shown.game, { tray: tray.value }))

  async function showKeypad(on: boolean): Promise<void> {
    const choice = (unsaved.value = { keypad: on })
    await settings.change(choice)
    if (unsaved.value === choice) unsaved.value = null
  }

  return proxyRefs({
    tray,
    reading: computed(() => readTray(tray.value, shown.game)),
    keypad,
    showKeypad,
    byDice,
    atRisk: computed(() => (keypad.value ? typedPoints(shown.game, shown.draft.typed) : byDice.value)),
  })
}
