// @vitest-environment happy-dom
import { beforeEach, expect, it, onTestFinished } from 'vitest'
import { DOUBLE_TAP_MS, useDoubleTapGuard } from '@/device/double-tap'
import { inScope } from './support'

let pressed: string[]

beforeEach(() => {
  pressed = []
  document.body.innerHTML = `<button id="farkle"></button> <button id="bank"></button>
    <button id="die" data-repeats></button>`
  document.body.onclick = ({ target }) => pressed.push((target as Element).id)
  // Until it is removed, the control that was last pressed lies under the finger.
  document.elementFromPoint = () => document.getElementById(pressed.at(-1) ?? '')
  onTestFinished(inScope(useDoubleTapGuard).stop)
})

function click(id: string, timeStamp: number, where: MouseEventInit = { detail: 1, clientX: 0 }): void {
  const event = new MouseEvent('click', { bubbles: true, cancelable: true, ...where })
  document.getElementById(id)?.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: timeStamp }))
}

it('counts a double tap once, and a deliberate run in full', () => {
  for (const at of [0, 150, DOUBLE_TAP_MS + 1, 2 * DOUBLE_TAP_MS + 2]) click('farkle', at)
  expect(pressed).toEqual(['farkle', 'farkle', 'farkle'])
})

it('lets another control work at once, and one that repeats twice', () => {
  for (const [at, id] of ['farkle', 'bank', 'die', 'die', 'bank'].entries()) click(id, at)
  expect(pressed).toEqual(['farkle', 'bank', 'die', 'die', 'bank'])
})

it.each([
  ['under the finger', { detail: 2, clientX: 10 }, ['bank']],
  ['elsewhere', { detail: 1, clientX: 100 }, ['bank', 'die']],
  ['by key', { detail: 0, clientX: 0 }, ['bank', 'die']],
])('judges a second tap %s after the first has changed the screen', (_, where, counted) => {
  click('bank', 0)
  document.getElementById('bank')?.remove()
  click('die', 100, where)
  expect(pressed).toEqual(counted)
})

it('counts a second tap on a control that has moved away from the first', () => {
  click('bank', 0)
  document.elementFromPoint = () => document.getElementById('farkle')
  click('farkle', 100)
  click('bank', 200, { detail: 1, clientX: 100 })
  expect(pressed).toEqual(['bank', 'bank'])
})
