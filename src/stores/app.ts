import { defineStore } from 'pinia'
import { watch } from 'vue'
import { useRoute } from 'vue-router'
import { useInstall } from '@/device/install'
import { useUpdate } from '@/device/update'
import { useNotices } from './notices'

/** Long enough for the last taps of a game that was just left to be stored. */
const SETTLE_MS = 1000

/** Installing and updating. Both have to listen from the moment the page loads. */
export const useApp = defineStore('app', () => {
  const route = useRoute()
  const notices = useNotices()
  const { state: installState, prompt: install } = useInstall()
  const { waiting: updateWaiting, offlineReady, apply: applyUpdate } = useUpdate()

  /** Home holds nothing that a reload would lose, unless a restore, a Retry or an Undo is pending. */
  const isIdle = (): boolean =>
    route.path === '/' && notices.working === 0 && !notices.failure && !notices.offersAction

  watch(
    () => updateWaiting.value && isIdle(),
    (due, _, onCleanup) => {
      if (!due) return
      const timer = setTimeout(() => applyUpdate(isIdle), SETTLE_MS)
      onCleanup(() => clearTimeout(timer))
    },
  )

  const reload = (): void => applyUpdate()

  return { installState, install, updateWaiting, offlineReady, reload }
})
