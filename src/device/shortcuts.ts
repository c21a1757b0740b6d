import { listen } from './listen'

/**
 * A key presses the button that lists it in `aria-keyshortcuts`, so keys and taps cannot drift apart.
 * Keys are left alone in a text field and behind a dialog.
 */
export function useShortcuts(page: Document = document): void {
  listen(page, 'keydown', (event) => {
    const { key, ctrlKey, metaKey, altKey, repeat, target } = event as KeyboardEvent
    const typing = target instanceof Element && target.matches('input, select, textarea')
    if (ctrlKey || metaKey || altKey || repeat || typing || page.querySelector('dialog[open]')) return
    const name = key === '+' ? 'plus' : key.toLowerCase()
    const button = Array.from(page.querySelectorAll<HTMLElement>('[aria-keyshortcuts]')).find(
      (control) => control.getAttribute('aria-keyshortcuts')?.toLowerCase() === name,
    )
    if (!button) return
    event.preventDefault()
    button.click()
  })
}
