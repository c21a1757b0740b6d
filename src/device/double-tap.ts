import { listen } from './listen'

/** Longer than the gap in a double tap, shorter than the one in a deliberate run of farkles. */
export const DOUBLE_TAP_MS = 400
/** How far a finger drifts between the two halves of a double tap. */
const DRIFT_PX = 24

/**
 * Swallows the second half of a double tap on any control marked `data-once`, also when the first
 * half has put something else under the finger. Any other control works at once.
 */
export function useDoubleTapGuard(page: Document = document): void {
  let first: { control: Element; event: MouseEvent } | null = null

  function repeats(event: MouseEvent, control: Element | null): boolean {
    if (!first || event.timeStamp - first.event.timeStamp > DOUBLE_TAP_MS) return false
    // A click made by a key has no detail, and no place.
    const pointed = event.detail > 0 && first.event.detail > 0
    const drift = Math.hypot(event.clientX - first.event.clientX, event.clientY - first.event.clientY)
    return control === first.control || (pointed && drift <= DRIFT_PX && !first.control.isConnected)
  }

  function guard(event: MouseEvent): void {
    const control = (event.target as Element).closest('[data-once]')
    if (repeats(event, control)) {
      event.preventDefault()
      event.stopPropagation()
    } else {
      first = control && { control, event }
    }
  }

  listen(page, 'click', (event) => guard(event as MouseEvent), true)
}
