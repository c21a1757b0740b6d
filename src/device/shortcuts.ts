import { useEventListener } from '@vueuse/core'

/** What a key may stand for, best first: what it types, then what its place types on a US keyboard. */
function namesOf({ key, code, shiftKey }: KeyboardEvent): string[] {
  // AZERTY has its digits under Shift, and a numeric keypad may have Num Lock off.
  const digit = !shiftKey && /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]
  // Latin layouts move their letters about, so only another script goes by place.
  const letter = !/[\p{ASCII}\p{Script=Latin}]/u.test(key) && /^Key(\w)$/.exec(code)?.[1]
  return [key === '+' ? 'Plus' : key, digit, letter].filter((name) => typeof name === 'string')
}

/**
 * A key presses the button that lists it in `aria-keyshortcuts`, so keys and taps cannot drift apart.
 * Keys are left alone in a text field and behind a dialog, and Enter on a control that someone went to.
 */
export function useShortcuts(page: Document = document): void {
  /** Where the focus merely stayed after a click, or while a shortcut was typed. */
  let leftOn: EventTarget | null = null
  useEventListener(page, 'mouseup', () => (leftOn = page.activeElement))
  useEventListener(page, 'focusin', ({ target }) => {
    if (target !== leftOn) leftOn = null
  })

  function buttonFor(event: KeyboardEvent): HTMLElement | undefined {
    const buttons = [...page.querySelectorAll<HTMLElement>('[aria-keyshortcuts]')]
    const keysOf = (button: Element): string[] | undefined =>
      button.getAttribute('aria-keyshortcuts')?.toLowerCase().split(' ')
    return namesOf(event).flatMap((name) =>
      buttons.filter((button) => keysOf(button)?.includes(name.toLowerCase())),
    )[0]
  }

  function press(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey, repeat, target } = event
    const isOn = (selector: string): boolean => target instanceof Element && target.matches(selector)
    if (ctrlKey || metaKey || altKey || isOn('input, select, textarea') || page.querySelector('dialog[open]'))
      return
    // A held Enter is taken too, or it would go on to press the control that has the focus.
    if (key === 'Enter' ? target !== leftOn && isOn('button, a, summary') : repeat) return
    const button = buttonFor(event)
    if (!button) return
    event.preventDefault()
    leftOn = target
    if (!repeat) button.click()
  }

  useEventListener(page, 'keydown', press)
}
