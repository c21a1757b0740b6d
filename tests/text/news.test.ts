import { describe, expect, it } from 'vitest'
import { lastEntered, newLog, newsOf, undoable, type HouseCall, type Log, type Rules } from '@/domain'
import { newsText, penaltyWarning, turnText, undoLabel } from '@/text/news'
import { act, amend, change, join, redo, turnLines, turns, undo } from '../support/logs'
import { classicWith, keep, present } from '../support/moves'

const table = (rules: Partial<Rules> = {}, players = ['Ana', 'Ben', 'Cy']): Log =>
  newLog({ rules: classicWith(rules), players })

function told(before: Log, step: (log: Log) => Log): string {
  const after = step(before)
  return newsText(newsOf(before, after), after.game)
}

it('names both players who swap names', () => {
  expect(
    told(table(), (log) => change(log, { type: 'rename', player: 'p1', name: 'Ben', swapsWith: 'p2' })),
  ).toBe('Ana and Ben swapped names.')
})

describe('the news of a turn', () => {
  it.each([
    [400, 'Ana banked 400. Total 400. Ben is up.'],
    ['farkle', 'Ana farkled. Ben is up.'],
    ['skip', 'Ana skipped. Ben is up.'],
  ] as const)('tells of %s', (turn, text) => {
    expect(told(table(), (log) => turns(log, turn))).toBe(text)
  })

  it('cuts names so that they still differ', () => {
    const log = turns(table({}, ['Grandma Joan', 'Grandma Josephine', 'Christopher']), 50, 50, 50)
    expect(turnLines(log).map((line) => turnText(line, 9))).toEqual([
      'Gran…Joan banked 50',
      'Josephine banked 50',
      'Christop… banked 50',
    ])
  })

  it('tells of hot dice, and of no other keep', () => {
    expect(told(table(), (log) => act(log, keep('15')))).toBe('')
    expect(told(act(table(), keep('15')), (log) => act(log, keep('1155')))).toBe('Hot dice! 450 so far.')
  })

  it('warns before a penalty, and tells what it really took', () => {
    const rules = { penalty: { after: 2, points: 1000, floor: 0 } }
    const streak = turns(table(rules, ['Ana', 'Ben']), 600, 50, 'farkle')
    expect(told(streak, (log) => turns(log, 50))).toBe(
      'Ben banked 50. Total 100. Ana is up. One more farkle costs Ana 600.',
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

const TWO = ['Ana', 'Ben']
const next = (turn: number | 'farkle') => (log: Log) => turns(log, turn)

describe('the news of fixed rounds', () => {
  it('calls the last round once, and says how each player stands in it', () => {
    const first = turns(table({ rounds: 2 }, TWO), 500)
    expect(told(first, next(300))).toBe('Ben banked 300. Total 300. Last round! Ana is up. Ana leads by 200.')
    expect(told(turns(first, 300), next('farkle'))).toBe(
      'Ana farkled. Ben is up. The score to beat is 500: 200 ties, 250 wins.',
    )
  })

  it('counts the rounds for someone alone, who finishes and does not win', () => {
    const alone = table({ rounds: 3 }, ['Ana'])
    expect(told(alone, next(500))).toBe('Ana banked 500. Total 500. Round 2 of 3.')
    expect(told(turns(alone, 500), next('farkle'))).toBe('Ana farkled. Last round!')
    expect(told(turns(alone, 500, 50), next('farkle'))).toBe('Ana farkled. Ana finishes with 550!')
  })

  it('tells a play-off from the one after it', () => {
    const level = turns(table({ rounds: 1, ties: 'play-off' }, TWO), 500)
    expect(told(level, next(500))).toContain('Play-off! Ana and Ben are level, and each has one more turn.')
    expect(told(turns(level, 500), next(100))).toContain('100 ties, 150 wins.')
    expect(told(turns(level, 500, 100), next(100))).toContain('Another play-off between Ana and Ben.')
  })
})

describe('the news of an exact target', () => {
  const near = turns(table({ exactTarget: true }, TWO), 9650)

  it('says what lands', () => {
    expect(told(near, next(9000))).toBe('Ben banked 9,000. Total 9,000. Ana is up. Exactly 350 wins.')
    expect(told(turns(near, 9000), next(350))).toContain('The score to match is 10,000: exactly 1,000 ties.')
  })

  it('tells of an overshoot, which Undo calls a turn', () => {
    const before = turns(near, 'farkle')
    const over = act(before, keep('444'))
    expect(told(before, () => over)).toBe(
      'Ana went 50 past the target. No points. The total stays at 9,650. Ben is up.',
    )
    expect(undoLabel(present(undoable(over)), over.game)).toEqual({ start: "Ana's", end: 'turn' })
    expect(told(over, undo)).toBe("Undone: Ana's turn. Ana is up. Exactly 350 wins.")
  })
})

describe('the news of other endings and penalties', () => {
  it('warns a chaser of the one roll', () => {
    expect(told(table({ finalTurn: 'one-roll' }, TWO), next(10_000))).toContain('Ben is up. One roll only.')
  })

  it('promises no win for a lead that everyone may answer', () => {
    const start = table({ ending: 'beat-the-leader' }, TWO)
    expect(told(start, next(10_000))).toContain('10,000 ties, 10,050 takes the lead.')
    expect(told(turns(start, 10_000), next(10_500))).toContain('Ben takes the lead! One more turn for Ana.')
  })

  it('says who is off the board again', () => {
    const rules = { opening: 500, reopenAtZero: true, penalty: { after: 1, points: 500, floor: 0 } }
    expect(told(turns(table(rules, TWO), 500, 'skip'), next('farkle'))).toBe(
      'Ana farkled and lost 500. Total 0. Ana has to get on the board again. Ben is up.',
    )
  })
})

describe('the news of a house call', () => {
  const name = 'Zonk'
  const called = (call: HouseCall, rules: Partial<Rules> = {}): [Log, Log] => {
    const before = table({ ...rules, calls: [call] }, TWO)
    return [before, act(before, { type: 'call', call })]
  }

  it.each<[HouseCall, string]>([
    [{ name, does: 'score', points: 750, dice: 2 }, 'Zonk: 750 for Ana.'],
    [{ name, does: 'score', points: 750, dice: 6 }, 'Zonk: 750 for Ana. Hot dice! 750 so far.'],
    [{ name, does: 'farkle' }, 'Ana farkled: Zonk. Ben is up.'],
    [{ name, does: 'cost', points: 500 }, 'Ana lost 500: Zonk. Total -500. Ben is up.'],
    [{ name, does: 'cost', points: 0 }, 'Ana scored nothing: Zonk. Total 0. Ben is up.'],
    [{ name, does: 'win' }, 'Ana got Zonk. Ana wins the game!'],
  ])('tells of %j, and of its undoing', (call, text) => {
    const [before, after] = called(call)
    expect(told(before, () => after)).toBe(text)
    expect(told(after, undo)).toContain("Undone: Ana's house call.")
  })

  it('names a call that brings the penalty', () => {
    const [before, after] = called(
      { name, does: 'farkle' },
      { penalty: { after: 1, points: 500, floor: null } },
    )
    expect(told(before, () => after)).toContain('Zonk! Ana farkled and lost 500. Total -500.')
    expect(turnText(present(lastEntered(after.lines)))).toBe('Ana farkled and lost 500: Zonk')
  })
})

it.each([
  ['Ana', 'One more farkle costs Ana 500'],
  ['You', 'One more farkle costs you 500'],
  ['Player 2', 'One more farkle and Player 2 loses 500'],
])('warns %s of the penalty without running a name into the figure', (name, text) => {
  expect(penaltyWarning(500, { name }).replace(/\s/g, ' ')).toBe(text)
})
