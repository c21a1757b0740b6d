import { computed, type WritableComputedRef } from 'vue'
import { useSession } from './session'
import { useSettings } from './settings'

/** Whether the coach is on. The practice table has a switch of its own, which starts on. */
export function useCoachSwitch(): WritableComputedRef<boolean> {
  const session = useSession()
  const settings = useSettings()
  const key = computed(() => (session.row?.kind === 'practice' ? 'practiceCoach' : 'coach'))
  return computed({
    get: () => settings.values[key.value],
    set: (on) => void settings.change({ [key.value]: on }),
  })
}
