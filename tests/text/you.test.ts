import { expect, it } from 'vitest'
import { newLog, PRESETS, roundsOf } from '@/domain'
import { SEATS } from '@/text/keeper'
import { noteText } from '@/text/sheet'
import { change } from '../support/logs'

it.each([
  ['You', 'You are now Zoë', 'You come back to the same seat, with 50.'],
  ['Ana', 'Ana is now Zoë', 'Ana comes back to the same seat, with 50.'],
])('makes the verb agree with %s', (name, renamed, back) => {
  const log = change(newLog({ rules: PRESETS.classic, players: [name, 'Ben'] }), {
    type: 'rename',
    player: 'p1',
    name: 'Zoë',
  })
  expect(roundsOf(log).flatMap(({ notes }) => notes.map(noteText))).toEqual([renamed])
  expect(SEATS.comesBack({ name, total: 50 })).toBe(back)
})

it.each(['You', 'Ana'])('notes that %s swapped names, since both seats change', (name) => {
  const swap = { type: 'rename', player: 'p1', name: 'Ben', swapsWith: 'p2' } as const
  const log = change(newLog({ rules: PRESETS.classic, players: [name, 'Ben'] }), swap)
  expect(roundsOf(log).flatMap(({ notes }) => notes.map(noteText))).toEqual([`${name} and Ben swapped names`])
})
