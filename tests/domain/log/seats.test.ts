import { describe, expect, it } from 'vitest'
import { cleanName, isWaiting, leaders, playEntry, PRESETS, rematchOf, standings } from '@/domain'
import type { Change, Log } from '@/domain'
import { act, amend, attempt, change, join, logOf, nextId, orderOfPlay, reorder } from '../../support/evening'
import { sheetOf, turns } from '../../support/evening'
import { BANK, classicWith, FARKLE, keep, nameUp, refusalOf, totals } from '../../support/moves'

const cUp = turns(logOf(PRESETS.classic, 'ABCD'), 100, 200)
const finalTurns = turns(cUp, 10_000)
const leave = (player: string): Change => ({ type: 'leave', player })
const sitOut = (player: string): Change => ({ type: 'sit-out', player })
const refused = (log: Log, made: Change) => refusalOf(attempt(log, made))?.code

describe('joining', () => {
  it.each([
    [0, 'CDJABCDJ'],
    [1, 'CDAJBCDA'],
    [2, 'CDABJCDA'],
    [3, 'CJDABCJD'],
    [4, 'CDJABCDJ'],
  ])('at seat %i, with C up, gives the order %s', (seat, order) => {
    expect(orderOfPlay(change(cUp, join('J', seat)), 8)).toBe(order)
  })

  it('is on the board with a score above 0', () => {
    const { players } = change(logOf(PRESETS.boxed), join('J', 2, 50), join('K', 3)).game
    expect(players.slice(2)).toMatchObject([
      { total: 50, onBoard: true },
      { total: 0, onBoard: false },
    ])
  })

  it('is refused once the end has begun, at a full table, and with bad values', () => {
    expect(refused(finalTurns, join('J', 0))).toBe('end-has-begun')
    expect(refused(logOf(PRESETS.classic, 'ABCDEFGH'), join('J', 0))).toBe('table-full')
    expect([join(' ', 0), join('J', 5), join('J', 0, 25)].map((made) => refused(cUp, made))).toEqual([
      'bad-name',
      'out-of-range',
      'not-a-step',
    ])
  })
})

describe('leaving', () => {
  it('moves the dice only if the leaver held them', () => {
    expect(orderOfPlay(change(cUp, leave('p1')), 4)).toBe('CDBC')
    expect(orderOfPlay(change(cUp, leave('p3')), 4)).toBe('DABD')
  })

  it('stays on the sheet, unranked, with any half-played turn', () => {
    const log = change(act(cUp, keep('1')), leave('p3'), leave('p2'))
    expect(standings(log.game).map(({ rank }) => rank)).toEqual([1, null, null, 2])
    expect(log.lines).toContainEqual(
      expect.objectContaining({ kind: 'unfinished', player: 'p3', points: 100 }),
    )
    expect(log.game.turn.points).toBe(0)
  })

  it('gives up a final turn, and the rest go on even without the leader', () => {
    expect(orderOfPlay(change(finalTurns, leave('p1')), 9)).toBe('DB')
    const log = change(finalTurns, leave('p3'))
    expect(orderOfPlay(log, 9)).toBe('DAB')
    expect(leaders(turns(log, 50, 50, 50).game)).toMatchObject([{ name: 'B' }])
  })

  it('makes a game of one wait for another', () => {
    const log = change(logOf(), leave('p2'))
    expect(isWaiting(log.game)).toBe(true)
    expect(refused(log, playEntry(log, [FARKLE], nextId(log)))).toBe('waiting-for-players')
    expect([refused(log, leave('p1')), refused(log, leave('p2'))]).toEqual(['last-player', 'unknown-player'])
    expect(orderOfPlay(change(log, join('J', 2)), 3)).toBe('AJA')
  })
})

describe('sitting out', () => {
  it('writes skips, which can be filled in, until the player returns', () => {
    const log = turns(change(cUp, sitOut('p4')), 300)
    expect(sheetOf(log)).toBe('A 100, B 200, C 300, D skip')
    expect(totals(amend(log, 3, 400).game)).toEqual([100, 200, 300, 400])
    expect(orderOfPlay(change(log, { type: 'return', player: 'p4' }), 4)).toBe('ABCD')
  })

  it('uses up a final turn', () => {
    expect(orderOfPlay(change(finalTurns, sitOut('p1')), 9)).toBe('DB')
  })
})

describe('reordering', () => {
  it('keeps whoever is up, and gives everyone one turn in the round', () => {
    expect(orderOfPlay(change(cUp, reorder(3, 1, 4, 2)), 6)).toBe('CDBCAD')
  })

  it('changes nothing in the final turns', () => {
    expect(orderOfPlay(change(finalTurns, reorder(4, 3, 2, 1)), 9)).toBe('DAB')
  })

  it('needs every player once', () => {
    expect(refused(cUp, reorder(1, 1, 2, 3))).toBe('bad-order')
  })
})

describe('other changes at the table', () => {
  it('let two people share a name', () => {
    const log = turns(change(logOf(), { type: 'rename', player: 'p2', name: 'A' }), 100, 200)
    expect(standings(log.game)).toMatchObject([
      { name: 'A', total: 100 },
      { name: 'A', total: 200 },
    ])
    expect(cleanName(' Zoe\u0308\u200b \n Li ')).toBe('Zoë Li')
    expect(cleanName('W'.repeat(60))).toBe('W'.repeat(40))
    expect(cleanName(`${'W'.repeat(38)} 🎲`)).toBe('W'.repeat(38))
  })

  it.each<[string, Change]>([
    ['an adjustment', { type: 'adjust', player: 'p1', points: 10_000, note: 'Carried over' }],
    ['a lower target', { type: 'rules', rules: classicWith({ target: 500 }) }],
  ])('begin no end with %s: only a bank does', (_, made) => {
    const log = turns(change(turns(logOf(), 600), made), 'farkle', 'farkle', 'farkle')
    expect(log.game.finalTurns).toBeNull()
    expect(turns(log, 50).game.finalTurns?.startedBy).toBe('p1')
  })

  it('bring new rules from the next turn on', () => {
    const log = change(act(logOf(), keep('1')), { type: 'rules', rules: PRESETS.extended })
    expect(totals(act(act(log, keep('111'), BANK), keep('111'), BANK).game)).toEqual([1100, 300])
  })

  it('end a game early with its standings', () => {
    const log = change(cUp, { type: 'end' })
    expect([nameUp(log.game), leaders(log.game)]).toMatchObject([null, [{ name: 'B' }]])
    expect(refused(log, leave('p1'))).toBe('game-over')
  })

  it('carry into a rematch, which the next seat starts', () => {
    const { players } = rematchOf(change(cUp, leave('p2'), join('J', 4, 500)))
    expect(players).toEqual([...'CDJA'].map((name) => ({ name })))
  })
})
