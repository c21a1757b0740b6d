// @vitest-environment happy-dom
import { beforeEach, expect, it, onTestFinished } from 'vitest'
import { useShortcuts } from '@/device/shortcuts'
import { inScope } from './support'

let pressed: string[]
let stop: () => void

beforeEach(() => {
  pressed = []
  document.body.innerHTML = `<button id="bank" aria-keyshortcuts="B Enter"></button> <input /> <dialog></dialog>
    <button id="plus" aria-keyshortcuts="Plus"></button> <button aria-keyshortcuts="R" disabled></button>
    <button id="one" aria-keyshortcuts="1"></button>`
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

it.each([
  ['AZERTY without Shift', { key: '&', code: 'Digit1' }, ['one']],
  ['AZERTY with Shift', { key: '1', code: 'Digit1', shiftKey: true }, ['one']],
  ['a numeric keypad without Num Lock', { key: 'End', code: 'Numpad1' }, ['one']],
  ['Persian', { key: '۱', code: 'Digit1' }, ['one']],
  ['Russian', { key: 'и', code: 'KeyB' }, ['bank']],
  ['Greek with Caps Lock', { key: 'Β', code: 'KeyB' }, ['bank']],
  ['Dvorak, by its letter', { key: 'b', code: 'KeyN' }, ['bank']],
  ['Dvorak, not by its place', { key: 'x', code: 'KeyB' }, []],
  ['Turkish F, not by its place', { key: 'ç', code: 'KeyB' }, []],
  ['Swiss, whose plus is over the 1', { key: '+', code: 'Digit1', shiftKey: true }, ['plus']],
  ['US, where Shift makes no digit', { key: '!', code: 'Digit1', shiftKey: true }, []],
])('reads a key on %s', (_, event, expected) => {
  press(event.key, event)
  expect(pressed).toEqual(expected)
})

it('gives Enter to its shortcut after typing, once, wherever the focus was left', () => {
  document.getElementById('one')?.focus()
  press('1', {}, '#one')
  expect([press('Enter', {}, '#one'), press('Enter', { repeat: true }, '#one')]).toEqual([false, false])
  expect(pressed).toEqual(['one', 'bank'])
})

it('leaves Enter to a button that the focus was moved to', () => {
  press('1', {}, '#one')
  for (const id of ['plus', 'one']) {
    document.getElementById(id)?.focus()
    expect(press('Enter', {}, `#${id}`)).toBe(true)
  }
  expect(pressed).toEqual(['one'])
})
