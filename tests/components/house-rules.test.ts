// @vitest-environment happy-dom
import { mount } from '@vue/test-utils'
import { createPinia } from 'pinia'
import { expect, it } from 'vitest'
import GoalFields from '@/components/editor/GoalFields.vue'
import StatusLine from '@/components/game/StatusLine.vue'
import SheetCell from '@/components/sheet/SheetCell.vue'
import TurnDialog from '@/views/game/TurnDialog.vue'
import { CALLS } from '../support/house-calls'
import { act, amend, logOf, turnLines, turns } from '../support/logs'
import { BANK, call, classicWith, present, withCalls } from '../support/moves'

it('strikes out a corrected turn with the name of its call', () => {
  const log = amend(amend(act(logOf(withCalls()), call(CALLS.run), BANK), 0, 450), 0, 500)
  const cell = mount(SheetCell, { props: { line: present(turnLines(log)[0]), name: 'A', editable: false } })
  expect(cell.findAll('s').map((old) => old.text())).toEqual(['400 (Run of four)', '450'])
})

it.each([CALLS.fine, CALLS.dropped, CALLS.sixes])('opens the correction of $name on that call', (made) => {
  const log = act(logOf(withCalls()), call(made))
  const dialog = mount(TurnDialog, {
    props: { log, turn: present(turnLines(log)[0]).id },
    global: { plugins: [createPinia()], stubs: { ChangeDialog: { template: '<div><slot /></div>' } } },
  })
  const chosen = dialog.findAll('label').filter((label) => label.element.querySelector('input')?.checked)
  expect(chosen.map((label) => label.text())).toEqual([made.name])
})

it('leaves the exact points to the banner in the final turns', () => {
  const near = turns(logOf(classicWith({ exactTarget: true })), 9500, 9000)
  expect(mount(StatusLine, { props: { log: near } }).text()).toContain('Exactly 500 wins')
  expect(mount(StatusLine, { props: { log: turns(near, 500) } }).text()).not.toContain('Exactly')
})

it('goes back to the target from before it was spoilt, on a change to fixed rounds', async () => {
  const fields = mount(GoalFields, { props: { rules: classicWith({ target: 5000 }) } })
  for (const target of [500, 50]) await fields.setProps({ rules: classicWith({ target }) })
  await present(fields.findAll('input[type=radio]')[2]).setValue()
  expect(fields.emitted('change')).toEqual([[{ rounds: 10, exactTarget: false, target: 5000 }]])
})
