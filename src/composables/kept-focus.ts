import { watch } from 'vue'

/**
 * A button that is disabled or removed drops the keyboard's focus. Whenever `ready` changes to
 * something truthy, this gives a dropped focus to the first of `targets` that is on the page.
 */
export function useKeptFocus(ready: () => unknown, targets: string[]): void {
  watch(
    ready,
    (now) => {
      if (!now || !document.activeElement?.matches('body, :disabled')) return
      const [target] = targets.flatMap((selector) => document.querySelector<HTMLElement>(selector) ?? [])
      target?.focus({ preventScroll: true })
    },
    { flush: 'post' },
  )
}
