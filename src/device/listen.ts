import { onScopeDispose } from 'vue'

/** Listens for as long as the calling scope lives. */
export function listen(target: EventTarget, type: string, listener: (event: Event) => void): void {
  target.addEventListener(type, listener)
  onScopeDispose(() => target.removeEventListener(type, listener), true)
}
