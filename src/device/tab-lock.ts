import { useDocumentVisibility, useEventListener } from '@vueuse/core'
import { computed, onScopeDispose, ref, watch, type Ref } from 'vue'

/**
 * Whether this is the tab in use, of those showing the same thing: the visible one that was opened or
 * touched last. Without Web Locks, as on plain http, every visible tab counts as in use.
 */
export function useTabInUse(name: string, win: Window = window): Readonly<Ref<boolean>> {
  const visibility = useDocumentVisibility({ document: win.document })
  const visible = computed(() => visibility.value !== 'hidden')
  const locks = win.navigator.locks as LockManager | undefined
  if (!locks) return visible

  const inUse = ref(false)
  let claim: AbortController | undefined

  function release(): void {
    claim?.abort()
    inUse.value = false
  }

  const request = (steal: boolean): void => {
    release()
    const { signal } = (claim = new AbortController())
    const hold = (): Promise<unknown> | undefined => {
      if (signal.aborted) return
      inUse.value = true
      return new Promise((resolve) => signal.addEventListener('abort', resolve))
    }
    locks.request(name, steal ? { steal } : { signal }, hold).catch((error: Error) => {
      if (signal.aborted) return
      // A tab whose lock was taken waits in line for it. A browser that refuses locks plays on.
      if (error.name === 'AbortError') request(false)
      else inUse.value = true
    })
  }

  watch(visible, (shown) => (shown ? request(true) : release()), { immediate: true })
  useEventListener(win, ['pointerdown', 'keydown', 'focus'], () => inUse.value || request(true))
  onScopeDispose(release)
  return inUse
}
