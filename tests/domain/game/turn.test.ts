import { describe, expect, it } from 'vitest'
import { apply, hasHotDice, newGame, availablePiggyback, PRESETS, type Action, type Game } from '@/domain'
import { after, BANK, classicWith, FARKLE, gameOf, keep, nameUp, refusalOf } from '../../support/moves'
import { roll, SKIP, TAKE_OVER, total, totals } from '../../support/moves'

const start = gameOf()
const refusal = (game: Game, action: Action) => refusalOf(apply(game, action))

describe('a turn', () => {
  it('adds up its keeps, banks them and passes the dice', () => {
    const game = after(start, roll('152236'), keep('1'), roll('33346'), keep('333'), BANK)
    expect([totals(game), nameUp(game), game.turn.points]).toEqual([[400, 0], 'B', 0])
  })

  it('ends on a roll that scores nothing, and loses its points', () => {
    expect(nameUp(after(start, roll('234643')))).toBe('B')
    expect(totals(after(start, keep('111'), roll('234')))).toEqual([0, 0])
  })

  it('never combines dice across rolls', () => {
    expect(after(start, keep('11'), roll('1234'), keep('1')).turn.points).toBe(300)
  })

  it('needs a keep from a roll before anything else', () => {
    const game = after(start, keep('111'), roll('523'))
    for (const action of [BANK, FARKLE, roll('111')])
      expect(refusal(game, action)).toEqual({ code: 'must-keep' })
    expect(totals(after(game, keep('5'), BANK))).toEqual([1050, 0])
  })

  it('takes a pattern without inventing its faces', () => {
    const { turn } = after(start, { type: 'keep-pattern', pattern: 'threePairs', dice: [] })
    expect([turn.points, turn.keeps[0]?.dice, hasHotDice(turn)]).toEqual([1500, Array(6).fill(null), true])
  })

  const rolled = after(start, roll('123446'))
  const begun = after(start, keep('111'))
  it.each<[Game, Action, string]>([
    [rolled, keep('11'), 'not-in-roll'],
    [rolled, keep('144'), 'dead-dice'],
    [rolled, keep(''), 'must-keep'],
    [start, BANK, 'nothing-to-bank'],
    [start, roll('12345'), 'wrong-dice-count'],
    [start, roll('123457'), 'not-dice'],
    [start, total(125), 'not-a-step'],
    [start, total(0), 'out-of-range'],
    [start, total(NaN), 'out-of-range'],
    [start, { type: 'keep-pattern', pattern: 'fullHouse', dice: [] }, 'pattern-off'],
    [start, { type: 'dance' } as unknown as Action, 'unknown-action'],
    [begun, keep('1155'), 'too-many-dice'],
    [begun, { type: 'keep-pattern', pattern: 'straight', dice: [] }, 'too-many-dice'],
    [begun, total(500), 'turn-started'],
  ])('refuses wrong move %#', (game, action, code) => {
    expect(refusal(game, action)?.code).toBe(code)
  })

  it('takes only rolled dice when they are digital', () => {
    const game = newGame({ rules: PRESETS.classic, players: ['A', 'B'], dice: 'digital' })
    expect(refusal(game, keep('1'))).toEqual({ code: 'must-roll' })
    for (const action of [FARKLE, SKIP, total(500)])
      expect(refusal(game, action)?.code).toBe('real-dice-only')
  })
})

describe('the least that may be banked', () => {
  it('is the opening, once', () => {
    const game = gameOf(classicWith({ opening: 500 }))
    expect(refusal(after(game, keep('4445')), BANK)).toEqual({ code: 'below-opening', short: 50 })
    expect(refusal(game, total(450))).toEqual({ code: 'below-opening', short: 50 })
    expect(totals(after(game, total(500), FARKLE, total(50)))).toEqual([550, 0])
  })

  it('is the minimum bank, always', () => {
    const game = after(gameOf(PRESETS.dice10000), total(1000), FARKLE)
    expect(refusal(game, total(250))).toEqual({ code: 'below-minimum', short: 50 })
    expect(totals(after(game, total(300)))).toEqual([1300, 0])
  })
})

describe('hot dice', () => {
  const allSix = [keep('15'), roll('5511'), keep('5511')]

  it('may be banked or rolled when optional', () => {
    const game = after(start, ...allSix)
    expect([game.turn.points, game.turn.diceInHand, hasHotDice(game.turn)]).toEqual([450, 6, true])
    expect(totals(after(game, BANK))).toEqual([450, 0])
    expect(after(game, roll('122346'), keep('1')).turn.points).toBe(550)
  })

  it('must be rolled when required, even where a bank would win', () => {
    const game = after(gameOf(classicWith({ hotDice: 'required', target: 500 })), keep('123456'))
    expect(refusal(game, BANK)).toEqual({ code: 'hot-dice-required' })
    expect(totals(after(game, keep('5'), BANK))).toEqual([1550, 0])
  })

  it('bank at once when disabled', () => {
    const game = after(gameOf(classicWith({ hotDice: 'disabled' })), ...allSix)
    expect([totals(game), nameUp(game)]).toEqual([[450, 0], 'B'])
  })

  it('lose points too few to bank when disabled, which is no farkle', () => {
    const first = gameOf({ ...PRESETS.extended, hotDice: 'disabled', opening: 2000 })
    const game = after(first, FARKLE, FARKLE, keep('123456'))
    expect([game.players[0], nameUp(game)]).toMatchObject([{ total: 0, streak: 0, onBoard: false }, 'B'])
  })

  it('come with Nothing', () => {
    const { turn } = after(gameOf(PRESETS.zilch), roll('223466'), keep('223466'))
    expect([turn.points, hasHotDice(turn)]).toEqual([500, true])
  })
})

describe('piggyback', () => {
  const table = gameOf(classicWith({ piggyback: true }), 'ABC')
  const onBoard = after(table, total(50), total(50), total(50))
  const offered = after(onBoard, keep('444'), BANK)

  it('takes over the points and the dice left, and can chain', () => {
    const game = after(offered, TAKE_OVER, roll('123'), keep('1'), BANK, TAKE_OVER)
    expect(game.turn).toMatchObject({ points: 500, diceInHand: 2 })
    expect(totals(after(game, keep('5'), BANK))).toEqual([450, 550, 600])
  })

  it('needs a keep before a bank, and leaves the earlier score standing', () => {
    const game = after(offered, TAKE_OVER)
    expect(refusal(game, BANK)).toEqual({ code: 'only-taken-over' })
    expect(totals(after(game, FARKLE))).toEqual([450, 50, 50])
  })

  it('offers six dice after hot dice', () => {
    expect(availablePiggyback(after(onBoard, keep('123456'), BANK))).toMatchObject({
      points: 1500,
      diceInHand: 6,
    })
  })

  it.each([
    ['without the rule', after(start, total(50), total(50), keep('1'), BANK)],
    ['to a player who is not on the board', after(table, keep('1'), BANK)],
    ['after a typed total', onBoard],
    ['after a farkle', after(offered, FARKLE)],
    ['once the turn has begun afresh', after(offered, keep('1'))],
    ['back to its own player', after(offered, SKIP, SKIP)],
    [
      'when disabled hot dice ended the turn',
      after({ ...onBoard, rules: { ...table.rules, hotDice: 'disabled' } }, keep('123456')),
    ],
  ])('is not offered %s', (_, game) => {
    expect(refusal(game, TAKE_OVER)).toEqual({ code: 'no-offer' })
  })
})
