import { describe, expect, it } from 'vitest'
import { isTurn, PRESETS, summaryOf } from '@/domain'
import { sharedResultText } from '@/text/history'
import { leaversText } from '@/text/review'
import { noteText } from '@/text/sheet'
import { sheetRows } from '@/text/sheet-rows'
import { amend, change, join, logOf, reorder, turns } from '../support/logs'

const three = logOf(PRESETS.classic, 'ABC')

describe('after a correction has ended the game before a join and a leave', () => {
  const moves = [join('J', 3, 3000), { type: 'leave', player: 'p3' } as const, reorder(2, 1, 3, 4)]
  const log = amend(change(turns(three, 100, 200, 300), ...moves), 0, 10_000)

  it('the sheet says that neither counts', () => {
    expect(log.lines.flatMap((line) => (isTurn(line) ? [] : noteText(line)))).toEqual([
      'J joined too late to count',
      'C left · not counted',
      'Seats are now B, A, C, J',
    ])
  })

  it('the review, the shared text and the spreadsheet say that the joiner came too late', () => {
    expect(leaversText(log)).toBe('J joined too late to count.')
    expect(sharedResultText(summaryOf(log), '')).toMatch(/J 3,000\s·\stoo late/)
    expect(sheetRows(log)).toContainEqual([2, 'J', 'Joined', 3000, null, 3000, 'too late'])
  })
})

it('says that a return does not count, once the final turns began before it', () => {
  const away = turns(change(turns(three, 100, 200, 300), { type: 'leave', player: 'p3' }), 400)
  const back = change(away, { type: 'return', player: 'p3' })
  const notes = (log) => log.lines.flatMap((line) => (isTurn(line) ? [] : noteText(line)))
  expect(notes(back)).toEqual(['C left', 'C came back'])
  expect(notes(amend(back, 3, 10_000))).toEqual(['C left', 'C came back · not counted'])
  expect(sheetRows(amend(back, 3, 10_000))).toContainEqual([
    2,
    'C',
    'Returned',
    null,
    null,
    null,
    'not counted',
  ])
  expect(notes(amend(back, 0, 10_000))).toEqual(['C left · not counted', 'C came back · not counted'])
})

describe('the shared text says why someone has no rank', () => {
  const round = turns(three, 100, 200, 300)

  it('they left, though they came back too late', () => {
    const away = turns(change(round, { type: 'leave', player: 'p3' }), 400, 500)
    const log = amend(change(away, { type: 'return', player: 'p3' }), 3, 10_000)
    expect(sharedResultText(summaryOf(log), '')).toMatch(/C 300\s\(left\)/)
  })

  it('they joined too late, though they left again', () => {
    const log = amend(change(round, join('J', 3), { type: 'leave', player: 'p4' }), 0, 10_000)
    expect(sharedResultText(summaryOf(log), '')).toMatch(/J 0\s·\stoo late/)
  })
})

it('names a leader whose leaving decided the game', () => {
  const left = change(turns(three, 9000, 11_000), { type: 'leave', player: 'p2' })
  expect(leaversText(turns(left, 500, 500))).toBe('B left.')
})
