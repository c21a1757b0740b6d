// @vitest-environment happy-dom
import { beforeEach, expect, it, onTestFinished } from 'vitest'
import { useShortcuts } from '@/device/shortcuts'
import { inScope } from './support'

let pressed: string[]
let stop: () => void

beforeEach(() => {
  pressed = []
  document.body.innerHTML = `<button id="bank" aria-keyshortcuts="B"></button> <input /> <dialog></dialog>
    <button id="plus" aria-keyshortcuts="Plus"></button> <button aria-keyshortcuts="R" disabled></button>`
  document.body.onclick = ({ target }) => pressed.push((target as Element).id)
  stop = inScope(useShortcuts).stop
  onTestFinished(stop)
})

/** Whether the key was left to the browser. */
const press = (key: string, more: KeyboardEventInit = {}, on = 'body'): boolean | undefined =>
  document
    .querySelector(on)
    ?.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true, ...more }))

it('presses the enabled button that lists the key, in either case', () => {
  expect(['b', 'B', '+', 'x'].map((key) => press(key))).toEqual([false, false, false, true])
  press('r')
  expect(pressed).toEqual(['bank', 'bank', 'plus'])
})

it.each(['ctrlKey', 'metaKey', 'altKey', 'repeat'])('leaves a key with %s alone', (flag) => {
  expect([press('b', { [flag]: true }), pressed]).toEqual([true, []])
})

it('leaves keys alone in a field, behind a dialog, and once its screen is gone', () => {
  const dialog = document.querySelector('dialog') as Element
  press('b', {}, 'input')
  dialog.toggleAttribute('open')
  press('b')
  dialog.toggleAttribute('open')
  stop()
  press('b')
  expect(pressed).toEqual([])
})
