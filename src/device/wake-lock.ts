import { useDocumentVisibility, useEventListener } from '@vueuse/core'
import { onScopeDispose, shallowRef, watch, type Ref } from 'vue'
import { isIos, isStandalone } from './platform'

export interface WakeLock {
  supported: boolean
  /** Whether the screen really is being kept awake: a browser may refuse. */
  active: Readonly<Ref<boolean>>
  /** Whether the browser turned down the last request. */
  refused: Readonly<Ref<boolean>>
}

/** Before iOS 18.4 a home-screen app is granted the lock, and its screen sleeps all the same. */
function isIgnored(win: Window): boolean {
  if (!isIos(win.navigator) || !isStandalone(win)) return false
  const [, major, minor] =
    /(?:Version\/|(?:iPhone|CPU) OS )(\d+)[._](\d+)/.exec(win.navigator.userAgent) ?? []
  return Number(major) < 18 || (Number(major) === 18 && Number(minor) < 4)
}

/** VueUse's wake lock does not catch a refusal. */
export function useWakeLock(wanted: Readonly<Ref<boolean>>, win: Window = window): WakeLock {
  const active = shallowRef(false)
  const refused = shallowRef(false)
  const wakeLock = win.navigator.wakeLock
  if (!wakeLock || isIgnored(win)) return { supported: false, active, refused }

  const visibility = useDocumentVisibility({ document: win.document })
  let held: WakeLockSentinel | undefined
  let asking = false
  let disposed = false
  const needed = (): boolean => wanted.value && visibility.value !== 'hidden' && !disposed

  async function acquire(): Promise<void> {
    asking = true
    held = await wakeLock.request('screen').catch(() => undefined)
    asking = false
    refused.value = !held
    if (!held) return
    const sentinel = held
    sentinel.addEventListener('release', () => {
      if (held === sentinel) forget()
    })
    active.value = true
    if (!needed()) release()
  }

  function forget(): void {
    held = undefined
    active.value = false
  }

  function release(): void {
    held?.release().catch(() => undefined)
    forget()
  }

  function sync(): void {
    if (!needed()) release()
    else if (!held && !asking) void acquire()
  }

  watch([wanted, visibility], sync, { immediate: true })
  // WebKit grants the lock only after a tap, so every tap is another chance.
  useEventListener(win.document, 'click', sync)
  onScopeDispose(() => {
    disposed = true
    release()
  }, true)

  return { supported: true, active, refused }
}
