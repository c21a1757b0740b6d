import { describe, expect, it } from 'vitest'
import { cleanName, isWaiting, leaders, playEntry, PRESETS, rematchOf, standings, winners } from '@/domain'
import { roundsOf, type Change, type Log } from '@/domain'
import { act, amend, attempt, change, join, logOf, nextId, orderOfPlay, reorder } from '../../support/logs'
import { oldChange, sheetOf, turns } from '../../support/logs'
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
    expect(refused(logOf(PRESETS.classic, 'ABCDEFGHIJKL'), join('J', 0))).toBe('table-full')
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

describe('a leaver who comes back', () => {
  const back = (player: string): Change => ({ type: 'return', player })

  it('is the same player, with their total', () => {
    const log = change(turns(change(cUp, leave('p2')), 300), back('p2'))
    expect(log.game.players.map(({ name, total, status }) => `${name} ${total} ${status}`)).toEqual([
      'A 100 playing',
      'B 200 playing',
      'C 300 playing',
      'D 0 playing',
    ])
  })

  it('plays when they would have if they had sat out, whenever they go and come', () => {
    const farkles = (log: Log, count: number) => turns(log, ...Array<'farkle'>(count).fill('farkle'))
    for (const player of ['p1', 'p2', 'p3', 'p4'])
      for (let before = 0; before < 5; before++)
        for (let away = 0; away < 7; away++) {
          const [left, satOut] = [leave, sitOut].map((goes) => {
            const log = change(
              farkles(change(farkles(logOf(PRESETS.classic, 'ABCD'), before), goes(player)), away),
              back(player),
            )
            return [orderOfPlay(log, 6), ...[0, 1, 2, 3].map((more) => farkles(log, more).game.round)]
          })
          expect(left, `${player} after ${before}, for ${away}`).toEqual(satOut)
        }
  })

  it('is refused once the end has begun, and at a full table', () => {
    expect(refused(change(finalTurns, leave('p1')), back('p1'))).toBe('end-has-begun')
    const full = change(logOf(PRESETS.classic, 'ABCDEFGHIJKL'), leave('p2'), join('J', 0))
    expect(refused(full, back('p2'))).toBe('table-full')
  })
})

describe('sitting out', () => {
  it('keeps the turn in play at a table of two', () => {
    const log = change(act(logOf(), keep('555')), sitOut('p1'), { type: 'return', player: 'p1' })
    expect(totals(act(log, BANK).game)).toEqual([500, 0])
    expect(oldChange(act(logOf(), keep('555')), sitOut('p1')).game.turn.points).toBe(0)
  })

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
    expect(orderOfPlay(change(cUp, reorder(3, 1, 4, 2)), 6)).toBe('CDADBC')
  })

  it('leaves the note of a rename behind a note that still has the old name', () => {
    const log = turns(
      change(cUp, reorder(1, 2, 4, 3), { type: 'rename', player: 'p4', name: 'Di' }),
      100,
      100,
    )
    expect(roundsOf(log)[0]).toMatchObject({
      early: [],
      notes: [{ change: { type: 'reorder' } }, { change: { type: 'rename' } }],
    })
  })

  it.each([reorder(1, 2, 4, 3), { type: 'rename', player: 'p4', name: 'Di' } as const])(
    'keeps the note of a $type ahead of a later one about sitting out',
    (first) => {
      const log = turns(change(cUp, first, { type: 'sit-out', player: 'p4' }), 100, 100)
      expect(roundsOf(log)[0]?.early).toMatchObject([
        { change: { type: first.type } },
        { change: { type: 'sit-out' } },
      ])
    },
  )

  it('begins the next round with whoever began this one', () => {
    expect(orderOfPlay(change(cUp, reorder(1, 2, 4, 3)), 10)).toBe('CDABDCABDC')
  })

  it('passes the start on to the next seat if the starter leaves', () => {
    expect(orderOfPlay(change(cUp, reorder(1, 2, 4, 3), leave('p1')), 5)).toBe('CDBDC')
  })

  it('brings nobody round early, for any two reorders at any point of a round', () => {
    const orders = (left: number[]): number[][] =>
      left.length === 0
        ? [[]]
        : left.flatMap((one) => orders(left.filter((n) => n !== one)).map((rest) => [one, ...rest]))
    const all = orders([1, 2, 3, 4])
    for (const played of [0, 1, 2, 3]) {
      const log = turns(logOf(PRESETS.classic, 'ABCD'), ...Array<number>(played).fill(100))
      for (const [one, two] of all.flatMap((first) => all.map((second) => [first, second] as const))) {
        const order =
          'ABCD'.slice(0, played) + orderOfPlay(change(log, reorder(...one), reorder(...two)), 8 - played)
        const rounds = [order.slice(0, 4), order.slice(4)].map((round) => [...round].sort().join(''))
        expect([order[played], order[4], ...rounds]).toEqual(['ABCD'[played], 'A', 'ABCD', 'ABCD'])
      }
    }
  })

  it('owes the final turns in the order in which they would have come', () => {
    expect(orderOfPlay(turns(change(cUp, reorder(1, 2, 4, 3)), 100, 10_000), 9)).toBe('ABC')
  })

  it('keeps the order of play of a format 1 entry', () => {
    expect(orderOfPlay(oldChange(cUp, reorder(1, 2, 4, 3)), 6)).toBe('CDCABD')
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

  it.each<[string, Log, boolean | undefined, string[]]>([
    ['at 0 to 0', logOf(), undefined, []],
    ['at 0 to 0 after a round', turns(logOf(), 'farkle', 'farkle'), undefined, []],
    ['before someone has had a turn', cUp, undefined, []],
    ['when someone has only been skipped', turns(logOf(), 100, 'skip'), undefined, []],
    ['as abandoned', turns(logOf(), 100, 50), false, []],
    ['as counting', turns(logOf(), 100, 50), true, ['A']],
    ['in format 1', turns(logOf(), 100, 50), undefined, ['A']],
  ])('name only real winners of a game ended %s', (_, log, counts, names) => {
    const { game } = change(log, { type: 'end', counts })
    expect([winners(game).map(({ name }) => name), game.abandoned]).toEqual([names, names.length === 0])
  })

  it('let the table count an abandoned game, if everyone has had a turn', () => {
    const [abandon, count] = [false, true].map((counts): Change => ({ type: 'end', counts }))
    const counted = change(turns(logOf(), 100, 50), abandon, count)
    expect([winners(counted.game), winners(change(counted, abandon).game)]).toMatchObject([
      [{ name: 'A' }],
      [],
    ])
    expect([refused(change(cUp, abandon), count), refused(counted, count)]).toEqual([
      'no-result',
      'game-over',
    ])
  })

  it.each(['\u3164', '\u2800', '\u200d\u200c', '\u2060\ufe0f', '\u0301', '\u{e0041}', '\u00ad'])(
    'take no name that cannot be seen: %j',
    (name) => expect(cleanName(name)).toBe(''),
  )

  it.each(['👩‍👧', 'می‌خواهم', 'Zoë', '李'])('keep the name %s whole', (name) =>
    expect(cleanName(name)).toBe(name),
  )

  it('carry into a rematch, which the next seat starts', () => {
    const { players } = rematchOf(change(cUp, leave('p2'), join('J', 4, 500)))
    expect(players).toEqual([...'CDJA'].map((name) => ({ name })))
  })

  it('carry someone who sits out into a rematch, which does not wait for them to start it', () => {
    const { players } = rematchOf(change(cUp, { type: 'sit-out', player: 'p2' }))
    expect(players).toEqual([...'CDAB'].map((name) => ({ name })))
  })
})
