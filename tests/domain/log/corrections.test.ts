import { describe, expect, it } from 'vitest'
import { effectsOf, PRESETS, rankOf, rematchOf, roundsOf, type Log } from '@/domain'
import {
  act,
  amend,
  attempt,
  change,
  insert,
  join,
  logOf,
  oldChange,
  orderOfPlay,
  reorder,
} from '../../support/logs'
import { sheetOf, shortOf, turnLines, turns, undo } from '../../support/logs'
import {
  BANK,
  classicWith,
  keep,
  nameUp,
  refusalOf,
  roll,
  TAKE_OVER,
  totals,
  present,
} from '../../support/moves'

const three = logOf(PRESETS.classic, 'ABC')
const kinds = (before: Log, after: Log): string[] => effectsOf(before, after).map(({ kind }) => kind)

describe('changing a turn', () => {
  it('works the totals out again, and the same player is up', () => {
    const before = turns(logOf(), 500, 'farkle', 300, 'farkle', 400, 'farkle', 200)
    const log = amend(before, 2, 800)
    expect([totals(log.game), nameUp(log.game)]).toEqual([[1900, 0], 'B'])
    expect(effectsOf(before, log)).toMatchObject([{ kind: 'total', from: 1400, player: { total: 1900 } }])
  })

  it('keeps every old value, and can be undone', () => {
    const log = amend(amend(turns(logOf(), 300), 0, 'farkle'), 0, 'skip')
    expect(turnLines(log)[0]?.replaced.map(shortOf)).toEqual([300, 'farkle'])
    expect(sheetOf(undo(undo(log)))).toBe('A 300')
  })

  it('marks banks that fall below the opening, which are no farkles', () => {
    const before = turns(logOf(PRESETS.boxed), 500, 'farkle', 300)
    const log = amend(before, 0, 450)
    expect(sheetOf(log)).toBe('(A 450), B farkle, (A 300)')
    expect(log.game.players[0]).toMatchObject({ total: 0, streak: 0, onBoard: false })
    expect(kinds(before, log)).toEqual(['stops-counting', 'stops-counting', 'total'])
    expect(kinds(log, amend(log, 0, 500))).toEqual(['counts-again', 'counts-again', 'total'])
  })

  it('reopens a game that a slip ended', () => {
    const before = turns(logOf(), 6000, 'farkle', 5000, 'farkle')
    const log = amend(before, 2, 500)
    expect([before.game.current, totals(log.game), nameUp(log.game)]).toEqual([null, [6500, 0], 'A'])
    expect(kinds(before, log)).toEqual(['game-reopens', 'up', 'total'])
  })

  it('keeps the turns after an earlier end on the sheet', () => {
    const before = act(turns(logOf(), 500, 300, 400, 200), keep('1'))
    const log = amend(before, 0, 10_000)
    expect(sheetOf(log)).toBe('A 10000, B 300, (A 400), (B 200)')
    expect(log.lines.at(-1)).toMatchObject({ kind: 'unfinished', player: 'p1', points: 100 })
    expect(kinds(before, log)).toEqual([
      'stops-counting',
      'stops-counting',
      'result',
      'turn-in-play',
      'total',
      'total',
    ])
  })

  it('begins and calls off the final turns', () => {
    const before = turns(three, 500)
    const log = amend(before, 0, 10_000)
    expect(kinds(before, log)).toEqual(['final-turns', 'total'])
    expect(kinds(log, amend(log, 0, 500))).toEqual(['final-turns-off', 'total'])
  })

  it('brings and lifts a penalty', () => {
    const before = turns(logOf(PRESETS.zilch), 'farkle', 300, 300, 300, 'farkle')
    const log = amend(before, 2, 'farkle')
    expect([totals(log.game), kinds(before, log)]).toEqual([
      [-500, 600],
      ['penalty-falls', 'total'],
    ])
    expect(kinds(log, amend(log, 2, 'skip'))).toEqual(['penalty-lifted', 'total'])
  })

  it('tells of a penalty by whom it falls on, when entries move on to other players', () => {
    const penalties = (before: Log, after: Log) =>
      effectsOf(before, after).flatMap((effect) =>
        effect.kind.startsWith('penalty') ? `${effect.kind} ${effect.line.player} ${effect.line.round}` : [],
      )
    const F = 'farkle'
    const stays = turns(logOf(PRESETS.zilch, 'ABC'), 500, F, 300, 300, F, 300, F, F)
    expect(totals(insert(stays, 5, 700).game)[1]).toBe(-500)
    expect(penalties(stays, insert(stays, 5, 700))).toEqual([])
    const lifted = turns(logOf(PRESETS.zilch, 'ABC'), 500, F, 300, 300, F, 300, 400, F)
    expect(penalties(lifted, insert(lifted, 5, 700))).toEqual(['penalty-lifted p2 3'])
  })

  it('leaves the turn in play alone', () => {
    const log = amend(act(turns(logOf(), 500), keep('15')), 0, 600)
    expect([nameUp(log.game), log.game.turn.points]).toEqual(['B', 150])
  })

  it('refuses bad points and unknown turns', () => {
    const log = turns(logOf(), 500)
    const code = (turn: string, points: number) =>
      refusalOf(attempt(log, { type: 'amend', turn, result: { kind: 'bank', points } }))?.code
    expect([code('e0', 125), code('e0', -50), code('e9', 50)]).toEqual([
      'not-a-step',
      'out-of-range',
      'unknown-turn',
    ])
  })
})

describe('a piggyback', () => {
  const banked = act(
    turns(logOf(classicWith({ piggyback: true, opening: 500 })), 500, 500),
    keep('666'),
    BANK,
  )
  const taken = act(banked, TAKE_OVER, keep('1'))

  it('follows the bank that it took over', () => {
    expect(amend(taken, 2, 800).game.turn.points).toBe(900)
    expect(totals(amend(act(taken, BANK), 2, 800).game)).toEqual([1300, 1400])
    expect(totals(amend(act(taken, BANK), 2, 'farkle').game)).toEqual([500, 600])
  })

  it('keeps a value that was set by hand', () => {
    expect(totals(amend(amend(act(taken, BANK), 3, 250), 2, 800).game)).toEqual([1300, 750])
  })

  it('does not open for a player who turns out not to be on the board', () => {
    expect(sheetOf(amend(act(taken, BANK), 1, 'farkle'))).toBe('A 500, B farkle, A 600, (B 100)')
  })

  it('is named by its points on the sheet when it stops counting, and a corrected turn by its new ones', () => {
    const log = act(taken, BANK)
    const stopped = (after) =>
      effectsOf(log, after).flatMap((effect) => (effect.kind === 'stops-counting' ? effect.line.outcome : []))
    expect(stopped(amend(log, 1, 'farkle'))).toEqual([{ kind: 'bank', points: 700 }])
    expect(stopped(amend(log, 1, 200))).toEqual([200, 700].map((points) => ({ kind: 'bank', points })))
  })
})

describe('inserting a missed turn', () => {
  it('shifts the later entries to the right players', () => {
    const before = turns(three, 100, 300, 'farkle', 500)
    const log = insert(before, 1, 200)
    expect([sheetOf(log), nameUp(log.game)]).toEqual(['A 100, B 200, C 300, A farkle, B 500', 'C'])
    expect(effectsOf(before, log)[0]).toEqual({ kind: 'turns-move', count: 3 })
    expect(sheetOf(undo(log))).toBe(sheetOf(before))
  })

  it('hands on the turn in play too', () => {
    const log = insert(act(turns(three, 100), keep('15')), 0, 200)
    expect(sheetOf(act(log, BANK))).toBe('A 200, B 100, C 150')
  })

  it('keeps new rules waiting for the turn in play', () => {
    const rolled = act(turns(three, 100), roll('223344'))
    const log = insert(change(rolled, { type: 'rules', rules: PRESETS.simple }), 0, 200)
    const { game } = act(log, keep('223344'), BANK)
    expect([totals(game), game.rules]).toEqual([[200, 100, 1500], PRESETS.simple])
  })

  it('follows the seats as they were at each turn', () => {
    const before = turns(change(turns(three, 100, 200), { type: 'leave', player: 'p3' }), 300)
    const inFormat1 = oldChange(before, { type: 'insert', turn: 'e0', result: { kind: 'bank', points: 50 } })
    expect(sheetOf(inFormat1)).toBe('A 50, B 100, A 200, B 300')
    expect(sheetOf(insert(before, 0, 50))).toBe('A 50, B 100, C 200, A 300')
  })

  it('leaves a skip with its player', () => {
    expect(sheetOf(insert(turns(three, 100, 'skip', 300), 0, 50))).toBe('A 50, B skip, C 100, A 300')
  })

  it('fills in a skip that is in its place, and hands nobody else a skip', () => {
    const before = turns(change(three, { type: 'sit-out', player: 'p2' }), 100, 300)
    expect(sheetOf(insert(before, 1, 50))).toBe('A 100, B 50, C 300')
  })

  it('keeps an entry that is pushed past the end', () => {
    expect(sheetOf(insert(turns(logOf(), 100, 10_000, 300), 2, 50))).toBe('A 100, B 10000, A 50, (B 300)')
  })
})

describe('a correction that moves the end', () => {
  it('costs nobody a turn when the seats were changed in that round', () => {
    const ended = turns(change(turns(three, 100), reorder(2, 1, 3)), 10_000, 'farkle', 'farkle')
    const [first] = roundsOf(amend(ended, 1, 1000))
    expect(Object.keys(present(first).turns).sort()).toEqual(['p1', 'p2', 'p3'])
  })

  it('leaves someone who joined after it on the sheet, unranked', () => {
    const log = amend(turns(change(turns(logOf(), 500), join('J', 2)), 100, 200), 0, 10_000)
    expect(sheetOf(log)).toBe('A 10000, B 100, (J 200)')
    expect(log.game.players.map((player) => rankOf(log.game, player))).toEqual([1, 2, null])
  })

  it.each([0, 1, 2])('leaves the turns of a joiner in seat %i in their rounds', (seat) => {
    const played = turns(change(turns(logOf(), 500, 100), join('J', seat)), 100, 200, 300, 400, 500, 600)
    const cells = (log) => roundsOf(log).map((round) => [round.number, Object.keys(round.turns)])
    expect(cells(amend(played, 0, 10_000))).toEqual(cells(played))
  })

  const leave = (player) => ({ type: 'leave', player }) as const
  it.each([
    ['joiner', change(turns(three, 500), join('J', 1), leave('p1'))],
    ['returner', change(turns(three, 500, 100), leave('p2'), { type: 'return', player: 'p2' }, leave('p1'))],
  ])('leaves the turns of a %s in their rounds after the starter left', (_who, seated) => {
    const played = turns(seated, 100, 200, 300, 400, 500, 600)
    const cells = (log) => roundsOf(log).map((round) => [round.number, Object.keys(round.turns)])
    const ended = amend(played, 0, 10_000)
    expect(cells(ended)).toEqual(cells(played))
    expect(cells(amend(ended, 0, 11_000))).toEqual(cells(played))
  })

  it.each([
    ['a join', [join('J', 3)], 'BCJA'],
    ['a join and a leave', [join('J', 3), leave('p4')], 'BCA'],
    ['a leave', [leave('p3')], 'BA'],
    ['a leave and a return', [leave('p3'), { type: 'return', player: 'p3' } as const], 'BCA'],
  ])('has a rematch for those who are at the table after %s', (_case, moves, names) => {
    const log = amend(change(turns(three, 100, 200, 300), ...moves), 0, 10_000)
    expect(log.game.current).toBeNull()
    expect(rematchOf(log).players.map(({ name }) => name)).toEqual([...names])
  })

  it('gives a skip to a joiner whom the final turns passed over, if those are called off', () => {
    const tooLate = amend(change(turns(three, 100, 200), join('J', 3)), 1, 10_000)
    const log = amend(turns(tooLate, 300, 400), 1, 200)
    expect([sheetOf(log), nameUp(log.game)]).toEqual(['A 100, B 200, C 300, J skip, A 400', 'B'])
  })

  it('does not count an entry that was shifted on to a leaver, or let it upset the round', () => {
    const left = change(turns(three, 100, 200, 300), { type: 'leave', player: 'p1' })
    const ended = amend(left, 0, 10_000)
    const turn = turnLines(ended)[2].id
    const over = oldChange(ended, { type: 'insert', turn, result: { kind: 'bank', points: 50 } })
    const reopened = amend(over, 0, 100)
    expect([sheetOf(reopened), orderOfPlay(reopened, 3)]).toEqual(['A 100, B 200, C 50, (A 300)', 'BCB'])
  })

  it('never leaves the game without a winner', () => {
    const gone = ['p1', 'p2'].map((player) => ({ type: 'leave', player }) as const)
    const log = amend(change(turns(logOf(), 500), join('J', 2), ...gone), 0, 10_000)
    expect(log.game.players.map((player) => rankOf(log.game, player))).toContain(1)
    expect(orderOfPlay(log, 3)).toBe('B')
  })
})
