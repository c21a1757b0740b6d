// @vitest-environment happy-dom
import { mount } from '@vue/test-utils'
import { expect, it } from 'vitest'
import EffectList from '@/components/sheet/EffectList.vue'
import { effectsOf } from '@/domain'
import { amend, change, insert, join, logOf, turns } from '../support/logs'
import { classicWith } from '../support/moves'

it('says that a correction ends the game before it lists the turns that stop counting', () => {
  const log = turns(logOf(), 500, 600, 700, 800)
  const effects = effectsOf(log, amend(log, 0, 10_000))
  const list = mount(EffectList, { props: { effects, game: log.game, looks: [] } })
  expect(list.findAll('li').map((item) => item.text())).toEqual([
    'The game is over: A wins',
    "A's 700 in round 2 stops counting",
    "B's 800 in round 2 stops counting",
    'A: 1,200 → 10,000',
    'B: 1,400 → 600',
  ])
})

it('says that the result changes, in a game that was over already', () => {
  const log = turns(logOf(), 10_000, 600)
  const effects = effectsOf(log, amend(log, 1, 11_000))
  const list = mount(EffectList, { props: { effects, game: log.game, looks: [] } })
  expect(list.get('li').text()).toBe('The result changes: B wins')
})

it('says first that a finished game now ends sooner', () => {
  const log = turns(logOf(), 500, 600, 700, 800, 9000, 300)
  const effects = effectsOf(log, amend(log, 2, 9500))
  const list = mount(EffectList, { props: { effects, game: log.game, looks: [] } })
  expect(list.get('li').text()).toBe('The game now ends in round 2')
})

it('names a turn that an insert pushes past the end by the place that it has now', () => {
  const log = turns(logOf(classicWith({ rounds: 2 })), 500, 600, 700, 900)
  const effects = effectsOf(log, insert(log, 1, 100))
  const list = mount(EffectList, { props: { effects, game: log.game, looks: [] } })
  expect(list.findAll('li').map((item) => item.text())).toContain("B's 900 in round 2 stops counting")
})

it('says whom a moved end takes out of the game, and whom it brings back', () => {
  const played = turns(logOf(classicWith({}), 'ABC'), 500, 600, 700)
  const log = change(played, join('J', 3), { type: 'leave', player: 'p3' })
  const ended = amend(log, 0, 10_000)
  const aboutSeats = (before, after) =>
    mount(EffectList, { props: { effects: effectsOf(before, after), game: before.game, looks: [] } })
      .findAll('li')
      .map((item) => item.text())
      .filter((text) => text.endsWith('the game'))
  expect(aboutSeats(log, ended)).toEqual(['C is back in the game', 'J is out of the game'])
  expect(aboutSeats(ended, amend(ended, 0, 500))).toEqual(['C is out of the game', 'J is back in the game'])
  expect(aboutSeats(log, amend(log, 0, 550))).toEqual([])
})
