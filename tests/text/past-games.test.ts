import { expect, it } from 'vitest'
import { newLog, PRESETS, summaryOf, type Log } from '@/domain'
import { careersOf, talliesOf } from '@/domain/stats'
import { withDots } from '@/text/format'
import { headline } from '@/text/history'
import { PLAYERS } from '@/text/history-players'
import { HOME_LINES } from '@/text/home'
import { sharedPaperText } from '@/text/paper'
import { person, setupOf } from '../support/history-sample'
import { change, logOf, turns } from '../support/logs'
import { classicWith } from '../support/moves'

const rules = classicWith({ rounds: 2, ties: 'play-off' })

it.each<[Log, string, string]>([
  [turns(logOf(), 50), 'In play, round 1', 'Round 1 · B is up'],
  [turns(logOf(rules), 50, 100), 'In play, round 2 of 2', 'Round 2 of 2 · A is up'],
  [turns(logOf(rules), 50, 50, 50, 50), 'In a play-off', 'Play-off · A is up'],
  [turns(logOf(rules, 'A'), 50), 'In play, round 2 of 2', 'Round 2 of 2'],
])('says where an open game stands, in History and on Home (%#)', (log, inHistory, onHome) => {
  const summary = summaryOf(log)
  const where = withDots([HOME_LINES.round(summary), HOME_LINES.up(summary)])
  expect([headline(summary), where]).toEqual([inHistory, onHome])
})

it('calls a game alone a score, and no win', () => {
  const alone = turns(newLog(setupOf([person('Ana')], { rules })), 500, 700)
  const duel = turns(newLog(setupOf(['Ana', 'Ben'].map(person), { rules })), 500, 50, 50, 50)
  const record = (...logs: Log[]): string =>
    PLAYERS.record(careersOf(logs.map(talliesOf), (id) => id).get('ana'))
  expect([alone, duel].map((log) => headline(summaryOf(log)))).toEqual(['Ana scored 1,200', 'Ana won'])
  expect(headline(summaryOf(change(logOf(rules, 'A'), { type: 'end' })))).toBe('Ended early')
  const both = careersOf([alone, duel].map(talliesOf), (id) => id).get('ana')
  expect(PLAYERS.headline(both)).toBe('Won 1 of 1 game')
  expect([record(alone), record(alone, duel)]).toEqual(['1 game alone', '2 games · 1 win · 1 alone'])
  const tie = turns(newLog(setupOf(['Ana', 'Ben'].map(person), { rules })), 50, 50, 50, 50)
  expect(record(duel, tie)).toBe('2 games · 2 wins (1 shared)')
})

it('names the last table, and counts the rest of a large one', () => {
  expect(HOME_LINES.table(summaryOf(logOf(rules, 'ABC')), false)).toBe('A, B and C')
  expect(HOME_LINES.table(summaryOf(logOf(rules, 'ABCDEF')), true)).toBe(
    'A, B and 4 more players, with digital dice',
  )
})

it('counts the players whose names would not fit on Play again', () => {
  const players = ['Grandma Joan', 'Christopher', 'Christina', 'Tom']
  const summary = summaryOf(newLog({ rules: PRESETS.classic, players }))
  expect(HOME_LINES.table(summary, false)).toBe('Grandma Joan and 3 more players')
})

it('shares a result from paper best first, with the totals that it has', () => {
  const players = [
    { name: 'Cy', total: null, won: false },
    { name: 'Ben', total: 9500, won: false },
    { name: 'Ana', total: 10_200, won: true },
  ]
  expect(sharedPaperText({ id: 'r', day: '2024-03-09', players, note: 'At the lake' }).split('\n')).toEqual([
    'Farkle Table: Ana won',
    'Ana 10,200',
    'Ben 9,500',
    'Cy',
    '9 Mar 2024',
    'At the lake',
  ])
})
