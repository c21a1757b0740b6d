import { expect, it } from 'vitest'
import { eveningOf, inOrderOfPlay, isDay, scoresIn, stageOf, type Period, type Score } from '@/domain/book'
import { onPaper, scoreOf, sprint } from '../../support/scores'

const at = (time: string): number => new Date(`2024-03-${time}`).getTime()
const WON = sprint([1000])
const SCORES: Score[] = [
  ...['09T01:00', '09T20:00', '10T03:59', '10T04:00'].map((time) => scoreOf(WON, time, at(time))),
  onPaper('a*, b', '2024-03-09', 'paper'),
  { ...scoreOf(WON, 'moved', at('09T21:00')), day: '2024-03-10' },
]
const NINTH = { from: '2024-03-09', to: '2024-03-09' }

it.each<[Period, string]>([
  [{}, 'paper 09T01:00 09T20:00 moved 10T03:59 10T04:00'],
  [NINTH, 'paper 09T01:00 09T20:00'],
  [{ ...NINTH, byEvenings: true }, 'paper 09T20:00 10T03:59'],
  [{ from: '2024-03-10' }, 'moved 10T03:59 10T04:00'],
  [{ from: '2024-03-10', to: '2024-03-09' }, ''],
])('%o takes in %s', (period, ids) => {
  const found = scoresIn(inOrderOfPlay(SCORES), period)
  expect(found.map(({ id }) => id).join(' ')).toBe(ids)
})

it.each([
  ['09T03:00', '2024-03-08', 'to-come'],
  ['09T04:00', '2024-03-09', 'running'],
  ['10T03:59', '2024-03-09', 'running'],
  ['10T04:00', '2024-03-10', 'over'],
])('at %s it is the evening of %s, and a season of the 9th is %s', (time, evening, stage) => {
  expect([eveningOf(at(time)), stageOf(NINTH, at(time))]).toEqual([evening, stage])
})

it.each([
  ['09T12:00', '09T01:00 paper 09T20:00 10T03:59'],
  ['09T22:00', '09T01:00 09T20:00 paper 10T03:59'],
  ['12T12:00', '09T01:00 09T20:00 paper 10T03:59'],
])('puts a result for the 9th that was entered at %s where History has it', (entered, ids) => {
  const paper = { ...onPaper('a*, b', '2024-03-09', 'paper'), time: at(entered) }
  expect(
    inOrderOfPlay([paper, ...SCORES.slice(0, 3)])
      .map(({ id }) => id)
      .join(' '),
  ).toBe(ids)
})

it('knows a day from other text', () => {
  const texts = ['2024-02-29', '2023-02-29', '2024-13-01', '20240-01-01', '', 'undefined']
  expect(texts.filter(isDay)).toEqual(['2024-02-29'])
})
