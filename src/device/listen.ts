import { onScopeDispose } from 'vue'

/** Listens for as long as the calling scope lives. */
export function listen(
  target: EventTarget,
  type: string,
  listener: (event: Event) => void,
  capture = false,
): void {
  target.addEventListener(type, listener, capture)
  onScopeDispose(() => target.removeEventListener(type, listener, capture), true)
}
