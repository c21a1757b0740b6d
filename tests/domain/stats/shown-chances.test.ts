import { expect, it } from 'vitest'
import { PRESETS, type Log } from '@/domain'
import { judgedForShow, raceOf } from '@/domain/stats'
import { percent } from '@/text/format'
import { change, join, logOf, turns } from '../../support/logs'

const lastChances = (log: Log): string[] =>
  judgedForShow(raceOf(log).at(-1), null).chances.map((chance) => percent(chance))

it('is certain only of a result', () => {
  expect(lastChances(turns(logOf(), 900_000))).toEqual(['>99%', '<1%'])
  expect(lastChances(turns(logOf(), 900_000, 'farkle'))).toEqual(['100%', '0%'])
})

it('ends an abandoned game on the chances as they stood', () => {
  const played = turns(logOf(), 500, 300)
  expect(lastChances(change(played, { type: 'end', counts: false }))).toEqual(lastChances(played))
  expect(lastChances(change(played, { type: 'end', counts: true }))).toEqual(['100%', '0%'])
})

it('takes in someone who joined after the last turn, also once the game is abandoned', () => {
  const joined = change(turns(logOf(), 500, 300), join('C', 2, 2000))
  expect(lastChances(joined)).toHaveLength(3)
  expect(lastChances(change(joined, { type: 'end' }))).toEqual(lastChances(joined))
})

it.each([
  ['final-turns', '0%'],
  ['beat-the-leader', '<1%'],
] as const)('gives someone who fell short in their final turn (%s) a chance of %s', (ending, chance) => {
  const played = turns(logOf({ ...PRESETS.classic, ending }, 'ABC'), 900_000, 500)
  expect(lastChances(played)).toEqual(['>99%', chance, '<1%'])
})
