import { describe, expect, it } from 'vitest'
import { sheetCsv } from '@/components/history/sheet-csv'
import { callsFor, effectsOf, isSameResult, resultOfCall, roundsOf, seatsToJoin } from '@/domain'
import type { EndingCall, HouseCall, Log, TurnLine } from '@/domain'
import { rowNotes } from '@/text/print'
import { cellRemarks, cellText, CORRECTION, effectText, noteText } from '@/text/sheet'
import { act, amend, change, join, logOf, turnLines, turns } from '../support/logs'
import { BANK, classicWith, present } from '../support/moves'

const WILD: HouseCall = { name: '=Wild', does: 'score', points: 750, dice: 2 }
const DROPPED: EndingCall = { name: 'Dropped', does: 'farkle' }
const ZONK: EndingCall = { name: '007', does: 'cost', points: 500 }
const SIXES: EndingCall = { name: 'Six 6s', does: 'win' }

const withCalls = logOf(classicWith({ calls: [WILD, DROPPED, ZONK, SIXES] }))
const called = (log: Log, call: HouseCall): Log =>
  call.does === 'score' ? act(log, { type: 'call', call }, BANK) : act(log, { type: 'call', call })
const last = (log: Log): TurnLine => present(turnLines(log).at(-1))
const stated = (before: Log, after: Log): string[] =>
  effectsOf(before, after).map((effect) => effectText(effect, before.game))

const exact = logOf(classicWith({ exactTarget: true }))
const playOff = turns(logOf(classicWith({ rounds: 1, ties: 'play-off' })), 500, 500, 100)
const reopening = logOf(classicWith({ reopenAtZero: true, penalty: { after: 1, points: 500, floor: 0 } }))

describe('a cell', () => {
  it.each([
    [called(withCalls, WILD), '=Wild', 'A, round 1: 750 (=Wild), total 750'],
    [called(withCalls, DROPPED), 'Dropped', 'A, round 1: Farkle (Dropped), total 0'],
    [called(withCalls, ZONK), '007', 'A, round 1: -500 (007), total -500'],
    [called(withCalls, SIXES), 'Six 6s', 'A, round 1: Wins (Six 6s), total 0'],
    [amend(called(withCalls, ZONK), 0, 50), '', 'A, round 1: 50, was -500 (007), total 50'],
    [turns(exact, 10_050), 'too far', 'A, round 1: 10,050, not counted, past the target, total 0'],
    [playOff, 'play-off', 'A, round 2: 100, play-off, total 600'],
    [
      turns(reopening, 500, 50, 'farkle'),
      'penalty, off the board',
      'A, round 2: Farkle, penalty 500, off the board, total 0',
    ],
    [
      turns(logOf(classicWith({ ending: 'beat-the-leader' })), 10_000, 10_050),
      'new leader',
      'B, round 1: 10,050, total 10,050',
    ],
  ])('%#: has its remarks, and is read in full', (log, remarks, text) => {
    expect([cellRemarks(last(log)), cellText(last(log))]).toEqual([remarks, text])
  })
})

describe('a correction', () => {
  it('says which later turn it carries past an exact target', () => {
    const log = turns(exact, 9000, 50, 900)
    expect(stated(log, amend(log, 0, 9500))).toEqual([
      "A's 900 in round 2 goes past the target, and scores nothing",
      'A: 9,900 → 9,500',
    ])
  })

  it('calls a renamed player by their new name throughout', () => {
    const played = turns(logOf(classicWith({ ending: 'immediate' })), 500, 700)
    const log = change(played, { type: 'rename', player: last(played).player, name: 'Cy' })
    expect(CORRECTION.title(last(log), log.game)).toBe("Cy's turn, round 1")
    expect(stated(log, amend(log, 0, 10_000))).toEqual(
      expect.arrayContaining(["Cy's 700 in round 1 stops counting", 'Cy: 700 → 0']),
    )
  })

  it('names a house call that stops counting', () => {
    const log = called(turns(withCalls, 50), ZONK)
    const won = change(log, {
      type: 'amend',
      turn: present(turnLines(log)[0]).id,
      result: resultOfCall(SIXES),
    })
    expect(stated(log, won)).toContain("B's house call in round 1 stops counting")
    expect(CORRECTION.now(last(won))).toBe('Now: -500 (007), not counted: after the end of the game')
  })

  it('offers the calls of the turn, and those added since', () => {
    const log = turns(logOf(classicWith({ calls: [WILD, ZONK] })), 50)
    const { game } = change(log, {
      type: 'rules',
      rules: classicWith({ calls: [{ ...ZONK, points: 50 }, SIXES] }),
    })
    expect(callsFor(last(log), game)).toEqual([ZONK, SIXES])
  })

  it('tells a called farkle from a plain one', () => {
    expect(isSameResult(resultOfCall(DROPPED), { kind: 'farkle' })).toBe(false)
    expect(isSameResult(resultOfCall(ZONK), { call: '007', points: 500, kind: 'cost' })).toBe(true)
  })
})

it('offers a joiner in the last round only the seats that get a turn', () => {
  const log = logOf(classicWith({ rounds: 2 }), 'ABC')
  expect(seatsToJoin(turns(log, 50, 50).game)).toEqual([0, 1, 2, 3])
  expect(seatsToJoin(turns(log, 50, 50, 50, 50).game)).not.toContain(1)
  expect(seatsToJoin(turns(log, 50, 50, 50, 50).game)).toEqual(expect.arrayContaining([2, 3]))
})

describe('the CSV', () => {
  const rows = (log: Log): string[] => sheetCsv(log, ',').split('\r\n').slice(1, -3)

  it('has each kind of call, with points that add up and names that stay text', () => {
    expect(rows([WILD, DROPPED, ZONK, SIXES].reduce(called, withCalls))).toEqual([
      '1,A,Bank,750,,750,House call: =Wild',
      '1,B,Farkle,0,,0,House call: Dropped',
      '2,A,House call,-500,,250,House call: 007',
      '2,B,House call,0,,0,"House call: Six 6s; Wins the game"',
    ])
  })

  it.each([
    [playOff, '2,A,Bank,100,,600,Play-off 1'],
    [turns(exact, 10_050), '1,A,Bank,0,,0,Not counted: 10050 went past the target'],
    [turns(reopening, 500, 50, 'farkle'), '2,A,Farkle,0,-500,0,Off the board again'],
  ])('%#: notes what was special about a turn', (log, row) => {
    expect(rows(log).at(-1)).toBe(row)
  })
})

it('says that a join no longer counts once a correction has ended the game before it', () => {
  const notes = ({ lines }: Log) => lines.flatMap((line) => (line.kind === 'turn' ? [] : noteText(line)))
  const joined = turns(change(turns(logOf(), 1000, 600), join('Eve', 2)), 700)
  expect(notes(joined)).toEqual(['Eve joined'])
  expect(notes(amend(joined, 0, 10_000))).toEqual(['Eve joined too late to count'])
})

it.each([[[true]], [[false]], [[false, true, false]]])(
  'says that an early end no longer applies once a correction has finished the game (counts: %j)',
  (counts) => {
    const notes = (log: Log) => roundsOf(log).flatMap((round) => round.notes.map(noteText))
    const played = turns(logOf(), 1000, 600)
    const ended = change(played, ...counts.map((one) => ({ type: 'end' as const, counts: one })))
    const finished = amend(ended, 0, 10_000)
    const words = 'The game reached its own end, so the early end no longer applies'
    expect(stated(ended, finished)).toContain(words)
    expect(notes(finished)).toEqual([words])
    expect(sheetCsv(finished)).not.toMatch(/ended early|counted/i)
    expect(notes(amend(finished, 0, 1000))).toEqual(notes(ended))
    expect(stated(ended, amend(ended, 0, 2000))).not.toContain(words)
  },
)

it('prints the total that an adjustment leaves', () => {
  const log = change(turns(logOf(), 350), { type: 'adjust', player: 'p1', points: -100, note: '' })
  expect(rowNotes(roundsOf(log)[0], [])).toEqual([expect.stringMatching(/100 · total 250$/)])
})
