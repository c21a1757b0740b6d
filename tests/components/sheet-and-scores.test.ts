// @vitest-environment happy-dom
import ScoreTile from '@/components/game/ScoreTile.vue'
import { mount } from '@vue/test-utils'
import { expect, it } from 'vitest'
import BigScores from '@/components/big/BigScores.vue'
import ScoreSheet from '@/components/sheet/ScoreSheet.vue'
import { change, logOf, reorder, turns } from '../support/logs'
import { classicWith } from '../support/moves'

it('gives no row to a round that the game ended before', () => {
  const roundsIn = (log) =>
    mount(ScoreSheet, { props: { log, looks: [] } })
      .findAll('tbody [role=rowheader]')
      .map((head) => head.text())
  const log = turns(logOf(), 500, 600)
  expect(roundsIn(log)).toEqual(['1', '2'])
  expect(roundsIn(change(log, { type: 'end', counts: true }))).toEqual(['1'])
})

it('marks in the big view who is not on the board', () => {
  const { game } = turns(logOf(classicWith({ opening: 500 }), 'ABC'), 600, 'farkle')
  const rows = mount(BigScores, { props: { game, looks: [] } }).findAll('li')
  expect(rows.map((row) => row.get('[role=img]').attributes('aria-label'))).toEqual([
    'leads',
    'not on the board',
    'not on the board',
  ])
})

it.each(['row', 'card', 'small'])('keeps the lock on a %s tile beside the chance to win', (kind) => {
  const flags = ['counts', 'up', 'leads', 'owed', 'away', 'isTight', 'isTall'].map((flag) => [flag, false])
  const props = {
    ...Object.fromEntries(flags),
    kind,
    total: 0,
    share: 0,
    farkles: 0,
    chance: 0.2,
    note: 'not on yet',
    unseen: '',
    name: undefined,
    look: undefined,
    cpu: undefined,
  }
  const icons = (offBoard) =>
    mount(ScoreTile, { props: { ...props, offBoard } }).findAll('.score-notes svg').length
  expect([icons(true), icons(false)]).toEqual([1, 0])
})

it('notes only the last of several seat orders in a row', () => {
  const moved = change(turns(logOf(classicWith({}), 'ABC'), 500), reorder(1, 3, 2), reorder(3, 1, 2))
  const log = change(turns(moved, 300), reorder(3, 2, 1))
  const notes = mount(ScoreSheet, { props: { log, looks: [] } })
    .text()
    .match(/Seats are now \w, \w, \w/g)
  expect(notes).toEqual(['Seats are now C, A, B', 'Seats are now C, B, A'])
})

it('gives no seat to someone who has left', () => {
  const left = change(turns(logOf(classicWith({}), 'ABC'), 500), { type: 'leave', player: 'p3' })
  const sheet = mount(ScoreSheet, { props: { log: change(left, reorder(2, 3, 1)), looks: [] } })
  expect(sheet.findAll('.sheet-note').at(-1).text()).toBe('Seats are now B, A')
})
