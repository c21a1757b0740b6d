import { defineStore } from 'pinia'
import { useInstall } from '@/device/install'
import { useUpdate } from '@/device/update'

/** Installing and updating. Both have to listen from the moment the page loads. */
export const useApp = defineStore('app', () => {
  const { state: installState, prompt: install } = useInstall()
  const { waiting: updateWaiting, offlineReady, apply: applyUpdate } = useUpdate()

  function reload(): void {
    if (updateWaiting.value) applyUpdate()
    else location.reload()
  }

  return { installState, install, updateWaiting, offlineReady, reload }
})
