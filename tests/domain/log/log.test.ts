import { describe, expect, it } from 'vitest'
import { beganEnd, gotOnBoard, newLog, newsOf, playEntry, PRESETS, replay, roundsOf } from '@/domain'
import { isWaiting, lateNotes, summaryOf, totalAfter, undoable, type Log } from '@/domain'
import { act, amend, attempt, change, join, logOf, redo, turnLines, turns, undo } from '../../support/logs'
import { BANK, FARKLE, keep, nameUp, refusalOf, roll, totals, present } from '../../support/moves'
import { seeded } from '../../support/random'

describe('undo and redo', () => {
  it('bring back the dice, the points and the streak after a farkle', () => {
    const before = act(turns(logOf(PRESETS.zilch), 'farkle', 300, 'farkle', 300), keep('15'))
    const log = act(before, FARKLE)
    expect(totals(log.game)).toEqual([-500, 600])
    expect(undo(log).game).toEqual(before.game)
    expect(redo(undo(log)).game).toEqual(log.game)
  })

  it('go from past the end back to the start, and only ever append', () => {
    const played = turns(logOf(), ...Array<number>(40).fill(500))
    let log = played
    while (undoable(log)) log = undo(log)
    expect(log.game).toEqual(played.start)
    while (log.undone.length > 0) log = redo(log)
    expect([log.game, log.game.current, log.entries.length]).toEqual([played.game, null, 120])
  })

  it('have nothing to redo after a new move', () => {
    const log = turns(undo(turns(logOf(), 500)), 300)
    expect(refusalOf(attempt(log, { type: 'redo', target: 'e0' }))?.code).toBe('nothing-to-redo')
    expect(refusalOf(attempt(log, { type: 'undo', target: 'e0' }))?.code).toBe('nothing-to-undo')
  })

  it('take back a digital roll only in practice', () => {
    const rolled = (solo: boolean): Log =>
      act(newLog({ rules: PRESETS.classic, players: ['A', 'B'], dice: 'digital', solo }), roll('123446'))
    expect([undoable(rolled(false)), undoable(rolled(true))?.id]).toEqual([null, 'e0'])
  })
})

describe('replay', () => {
  const setup = { rules: PRESETS.classic, players: ['A', 'B'] }

  it('names the entry that does not fit', () => {
    const { entries } = turns(logOf(), 100, 200, 300)
    expect(replay(setup, entries.toSpliced(1, 1))).toEqual({
      ok: false,
      refusal: { code: 'wrong-turn' },
      at: 1,
    })
  })

  it('lets no entry run on into the next turn', () => {
    const entry = playEntry(logOf(), [keep('1'), BANK, FARKLE], 'e0')
    expect(refusalOf(replay(setup, [entry]))).toEqual({ code: 'wrong-turn' })
  })
})

describe('the sheet', () => {
  const log = turns(logOf(PRESETS.boxed), 'farkle', 500, 10_000, 300)

  it('has rounds with running totals and marks', () => {
    expect(
      roundsOf(log).map((round) => Object.values(round.turns).map((line) => totalAfter(present(line)))),
    ).toEqual([
      [0, 500],
      [10_000, 800],
    ])
    expect(turnLines(log).map(gotOnBoard)).toEqual([false, true, true, false])
    expect(turnLines(log).map(beganEnd)).toEqual([false, false, true, false])
  })

  it.each([
    ['before the first turn', [], 'p1', true],
    ["before its player's turn", [50], 'p2', true],
    ["after its player's turn", [50], 'p1', false],
  ])('places an adjustment made %s so that the running totals add up', (_, before, player, isEarly) => {
    const adjusted = change(turns(logOf(), ...before), { type: 'adjust', player, points: 500, note: '' })
    const round = present(roundsOf(turns(adjusted, 50, 50))[0])
    expect([round.early, lateNotes(round)]).toEqual(isEarly ? [round.notes, []] : [[], round.notes])
  })

  it('tells of a join ahead of the first turn of the one who joined', () => {
    const joined = change(turns(logOf(), 50), { type: 'join', seat: 2, entrant: { name: 'Di' } })
    expect(roundsOf(turns(joined, 50))[0]?.early).toEqual([])
    expect(roundsOf(turns(joined, 50, 50))[0]?.early).toMatchObject([{ change: { type: 'join' } }])
  })

  it.each([
    [[], ['join', 'rename']],
    [[50], ['join']],
  ])('keeps a rename with the join before it, unless the turns %j lie between', (between, early) => {
    const joined = change(turns(logOf(), 50), { type: 'join', seat: 2, entrant: { name: 'Di' } })
    const renamed = change(turns(joined, ...between), { type: 'rename', player: 'p1', name: 'Al' })
    expect(roundsOf(turns(renamed, 50, 50))[0]?.early).toMatchObject(
      early.map((type) => ({ change: { type } })),
    )
  })

  it('keeps a return ahead of the join that followed it, and both below a round in which the first came after its player’s turn', () => {
    const joins = (name: string, seat: number) => ({ type: 'join', seat, entrant: { name } }) as const
    const earlyIn = (log: Log) =>
      roundsOf(log)[1]?.early?.map((note) => note.kind === 'table' && note.change.type)
    const away = turns(
      change(turns(logOf(PRESETS.classic, 'ABC'), 50, 50), { type: 'leave', player: 'p1' }),
      50,
      50,
    )
    expect(earlyIn(turns(change(away, { type: 'return', player: 'p1' }, joins('Z', 3)), 50, 50))).toEqual([
      'return',
      'join',
    ])
    expect(earlyIn(turns(change(away, { type: 'sit-out', player: 'p2' }, joins('Z', 3)), 50, 50))).toEqual([])
  })

  it('reads its notes in the order in which they were made', () => {
    const random = seeded(34)
    const pick = (count: number) => Math.floor(random() * count)
    for (let game = 0; game < 200; game++) {
      let played = logOf(PRESETS.classic, 'ABCD')
      for (let step = 0; step < 20 && !isWaiting(played.game); step++) {
        const player = `p${1 + pick(4)}`
        const changes = [
          join(`N${step}`, pick(4)),
          ...(['leave', 'sit-out', 'return'] as const).map((type) => ({ type, player })),
          { type: 'adjust', player, points: 50, note: '' } as const,
          { type: 'rename', player, name: `R${step}` } as const,
        ]
        const tried = attempt(played, changes[pick(changes.length)])
        played = pick(2) && tried.ok ? tried.log : turns(played, 50)
      }
      const read = roundsOf(played).flatMap((round) => [...(round.early ?? []), ...lateNotes(round)])
      expect(read.map((note) => played.lines.indexOf(note))).toEqual(
        played.lines.flatMap((line, at) => (line.kind === 'turn' ? [] : at)),
      )
    }
  })

  it('sums up for a list', () => {
    expect(summaryOf(log)).toMatchObject({ current: null, round: 2, players: [{ rank: 1 }, { rank: 2 }] })
  })
})

describe('news', () => {
  const kinds = (before: Log, after: Log): string[] => newsOf(before, after).map(({ kind }) => kind)
  const start = logOf(PRESETS.zilch, 'ABC')
  const begun = turns(start, 10_000)

  it('tells of hot dice once', () => {
    const hot = act(start, keep('123456'))
    expect(newsOf(start, hot)).toMatchObject([{ kind: 'hot-dice', points: 1500 }])
    expect(kinds(hot, act(hot, roll('123446')))).toEqual([])
    expect(kinds(start, act(start, keep('1')))).toEqual([])
  })

  it('announces the final turns once, and then the result', () => {
    expect(newsOf(start, begun)).toMatchObject([
      { kind: 'turn' },
      { kind: 'final-turns', startedBy: { name: 'A' }, owed: [{ name: 'B' }, { name: 'C' }] },
      { kind: 'up', chase: { toBeat: 10_000 } },
    ])
    const last = turns(begun, 10_000)
    expect(kinds(begun, last)).toEqual(['turn', 'up'])
    expect(newsOf(last, turns(last, 'farkle'))[1]).toMatchObject({ winners: [{ name: 'A' }, { name: 'B' }] })
  })

  it('warns before the farkle that would cost points', () => {
    const before = turns(logOf(PRESETS.zilch), 'farkle', 300, 'farkle')
    expect(newsOf(before, turns(before, 300))[1]).toMatchObject({ kind: 'up', penaltyAtStake: 500 })
  })

  it('repeats nothing after a correction, and says who is up after an undo', () => {
    expect(kinds(begun, amend(begun, 0, 10_500))).toEqual(['changed'])
    expect(kinds(begun, undo(begun))).toEqual(['undone', 'up'])
    const left = change(begun, { type: 'leave', player: 'p2' })
    expect([kinds(begun, left), nameUp(left.game)]).toEqual([['changed', 'up'], 'C'])
  })
})
