import { describe, expect, it } from 'vitest'
import { newLog, newsOf, type Log, type Rules } from '@/domain'
import { newsText } from '@/text/news'
import { act, amend, change, join, redo, turns, undo } from '../support/logs'
import { classicWith, keep } from '../support/moves'

const table = (rules: Partial<Rules> = {}, players = ['Ana', 'Ben', 'Cy']): Log =>
  newLog({ rules: classicWith(rules), players })

function told(before: Log, step: (log: Log) => Log): string {
  const after = step(before)
  return newsText(newsOf(before, after), after.game)
}

describe('the news of a turn', () => {
  it.each([
    [400, 'Ana banked 400. Total 400. Ben is up.'],
    ['farkle', 'Ana farkled. Ben is up.'],
    ['skip', 'Ana skipped. Ben is up.'],
  ] as const)('tells of %s', (turn, text) => {
    expect(told(table(), (log) => turns(log, turn))).toBe(text)
  })

  it('tells of hot dice, and of no other keep', () => {
    expect(told(table(), (log) => act(log, keep('15')))).toBe('')
    expect(told(act(table(), keep('15')), (log) => act(log, keep('1155')))).toBe('Hot dice! 450 so far.')
  })

  it('warns before a penalty, and tells what it really took', () => {
    const rules = { penalty: { after: 2, points: 1000, floor: 0 } }
    const streak = turns(table(rules, ['Ana', 'Ben']), 600, 50, 'farkle')
    expect(told(streak, (log) => turns(log, 50))).toBe(
      'Ben banked 50. Total 100. Ana is up. One more farkle costs 600.',
    )
    expect(told(turns(streak, 50), (log) => turns(log, 'farkle'))).toBe(
      'Ana farkled and lost 600: two in a row. Total 0. Ben is up.',
    )
  })
})

describe('the news of the end', () => {
  const near = turns(table(), 9000, 9200, 9200)

  it('announces the final turns once, and promises a win only to the last player', () => {
    expect(told(near, (log) => turns(log, 1500))).toBe(
      'Ana banked 1,500. Total 10,500. Final turns! Ana reached the target. Still to play: Ben and Cy. ' +
        'Ben is up. The score to beat is 10,500: 1,300 ties, 1,350 takes the lead.',
    )
    expect(told(turns(near, 1500), (log) => turns(log, 'farkle'))).toBe(
      'Ben farkled. Cy is up. The score to beat is 10,500: 1,300 ties, 1,350 wins.',
    )
  })

  it('calls a tie a tie', () => {
    expect(told(turns(near, 1500, 'farkle'), (log) => turns(log, 1300))).toBe(
      'Cy banked 1,300. Total 10,500. Ana and Cy tie with 10,500!',
    )
  })

  it('speaks to "You" in the second person', () => {
    expect(told(turns(table({}, ['You', 'Pip']), 10_000), (log) => turns(log, 'farkle'))).toBe(
      'Pip farkled. You win with 10,000!',
    )
  })
})

describe('the news of a change', () => {
  const played = turns(table(), 500, 'farkle')

  it('names what is undone and redone', () => {
    expect(told(played, undo)).toBe("Undone: Ben's farkle. Ben is up.")
    expect(told(undo(played), redo)).toBe("Redone: Ben's farkle. Cy is up.")
  })

  it('repeats nothing for a correction, unless it changes how the game stands', () => {
    expect(told(played, (log) => amend(log, 0, 800))).toBe('The sheet is corrected.')
    const over = turns(table(), 10_000, 'farkle', 'farkle')
    expect(told(over, (log) => amend(log, 0, 1000))).toBe('The sheet is corrected. Ana is up.')
  })

  it('welcomes a late joiner', () => {
    expect(told(played, (log) => change(log, join('Di', 3, 1000)))).toBe('Di joined on 1,000.')
  })
})
