import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { addDice, addPattern, applyAll, asSeparateRolls, dropDeadDice, EMPTY_TRAY, FACES } from '@/domain'
import { forfeit, planBank, planFarkle, planRoll, PRESETS, readTray, removeLast, toggleDie } from '@/domain'
import { trayBefore, type Game, type PadResult, type Refused, type Tray } from '@/domain'
import { accepted, after, BANK, classicWith, deepFreeze, dice, FARKLE, gameOf } from '../../support/moves'
import { keep, refusalOf, roll, totals } from '../../support/moves'
import { randomRules, seeded } from '../../support/random'

const game = gameOf()
const tapped = (digits: string, at: Game = game, from: Tray = EMPTY_TRAY): Tray =>
  dice(digits).reduce((tray, face) => deepFreeze(accepted(addDice(tray, at, [face])).tray), from)
const actionsOf = (plan: PadResult | Refused) => accepted(plan).actions

describe('the tray', () => {
  it('logs a roll only when it is full, and proposes the best keep', () => {
    expect(actionsOf(planRoll(tapped('15'), game))).toEqual([keep('15')])
    expect(readTray(tapped('251236'), game).lit).toEqual([1, 2])
    expect(actionsOf(planBank(tapped('251236'), game))).toEqual([roll('251236'), keep('15'), BANK])
  })

  it('leaves out a die that is tapped, and removes the last', () => {
    const tray = toggleDie(tapped('251236'), 1)
    expect(readTray(tray, game).keep?.points).toBe(100)
    expect(refusalOf(planRoll(toggleDie(tray, 2), game))).toEqual({ code: 'must-keep' })
    expect(removeLast(tapped('15'))).toEqual(tapped('1'))
  })

  it('stores a shortcut as its combination', () => {
    const { tray } = accepted(addPattern(EMPTY_TRAY, game, 'threePairs'))
    expect(actionsOf(planRoll(tray, game))).toEqual([
      { type: 'keep-pattern', pattern: 'threePairs', dice: [] },
    ])
    expect(removeLast(tray)).toEqual(EMPTY_TRAY)
    expect(refusalOf(addPattern(EMPTY_TRAY, game, 'fullHouse'))).toEqual({ code: 'pattern-off' })
  })

  it('gives a short straight and the sixth die their best reading', () => {
    const tavern = gameOf(PRESETS.tavern)
    const { tray } = accepted(addPattern(EMPTY_TRAY, tavern, 'lowStraight'))
    const worth = (die: string) => readTray(tapped(die, tavern, tray), tavern).keep?.points
    expect(['', '1', '3', '6'].map(worth)).toEqual([500, 600, 500, 1500])
  })

  it('ends the turn on the sixth die when hot dice are disabled', () => {
    const strict = gameOf(classicWith({ hotDice: 'disabled', opening: 2000 }))
    const tray = tapped('123456', strict)
    expect([planRoll(tray, strict), addDice(tray, strict, [1])].map(refusalOf)).toEqual(
      Array(2).fill({ code: 'no-hot-dice' }),
    )
    expect(after(strict, ...actionsOf(planBank(tray, strict))).current).toBe(1)
    expect(forfeit(1500, strict)).toEqual({ code: 'below-opening', short: 500 })
  })
})

describe('slips', () => {
  it('Roll was not pressed between 1 1 and 1', () => {
    expect(readTray(tapped('111'), game).keep?.points).toBe(1000)
    expect(asSeparateRolls(tapped('111'), game)).toMatchObject({
      points: 300,
      actions: [keep('11')],
      tray: tapped('1'),
    })
    expect(asSeparateRolls(tapped('555'), game)?.points).toBe(150)
    for (const tray of [tapped('444'), accepted(addDice(EMPTY_TRAY, game, dice('111'))).tray]) {
      expect(asSeparateRolls(tray, game)).toBeNull()
    }
  })

  it('a die that was left out is not kept by separating the rolls', () => {
    const separate = asSeparateRolls(toggleDie(tapped('5111'), 0), game)
    expect(separate).toMatchObject({ points: 300, actions: [keep('11')] })
  })

  it('a missed tap holds Roll and Bank until it is added or dropped', () => {
    const tray = tapped('144')
    for (const plan of [planRoll, planBank])
      expect(refusalOf(plan(tray, game))).toEqual({ code: 'dead-dice', dice: [4, 4] })
    expect(readTray(tapped('4', game, tray), game).keep?.points).toBe(500)
    expect(dropDeadDice(tray, game)).toEqual(tapped('1'))
  })

  it('a full tray with no score waits for Farkle', () => {
    const tray = tapped('234643')
    expect(refusalOf(planRoll(tray, game))).toEqual({ code: 'tray-is-farkle' })
    expect(actionsOf(planFarkle(tray, game))).toEqual([roll('234643')])
  })

  it('a face after hot dice starts the next roll, and any refused tap says why', () => {
    expect(addDice(tapped('111555'), game, [5])).toMatchObject({
      actions: [roll('111555'), keep('111555')],
      tray: tapped('5'),
    })
    expect(refusalOf(addDice(tapped('123446'), game, [5]))).toEqual({ code: 'tray-full', inHand: 6 })
    expect(refusalOf(addDice(tapped('1155'), game, dice('222')))).toEqual({
      code: 'too-many-dice',
      inHand: 6,
      given: 7,
    })
  })

  it('Roll was pressed, and then the player banks', () => {
    const rolled = after(game, ...actionsOf(planRoll(tapped('111'), game)))
    expect(totals(after(rolled, ...actionsOf(planBank(EMPTY_TRAY, rolled))))).toEqual([1000, 0])
  })

  it('undo brings back a lesser keep, not another that the roll also held', () => {
    const house = gameOf(classicWith({}, { lowStraight: 500, highStraight: 750 }))
    expect(readTray(trayBefore([roll('123456'), keep('5')], house.rules), house).keep?.points).toBe(50)
  })

  it('a farkle called too soon gives its dice back', () => {
    expect(actionsOf(planFarkle(tapped('15'), game))).toEqual([keep('15'), FARKLE])
    for (const digits of ['15', '144', '234643']) {
      expect(trayBefore(actionsOf(planFarkle(tapped(digits), game)), game.rules)).toEqual(tapped(digits))
    }
  })
})

it('plans only what the game accepts, scores what it shows, and comes back the same on undo', () => {
  const games = Array.from({ length: 8 }, (_, seed) => gameOf(randomRules(seeded(seed))))
  const die = fc.record({
    face: fc.constantFrom(...FACES, 1, 5),
    single: fc.boolean(),
    leftOut: fc.constantFrom(false, false, false, true),
  })
  const property = fc.property(
    fc.constantFrom(...games),
    fc.array(die, { maxLength: 6, size: 'max' }),
    (at, faces) => {
      const tray = deepFreeze({ pattern: null, dice: faces })
      expect(applyAll(at, actionsOf(planFarkle(tray, at))).ok).toBe(true)
      const plan = planRoll(tray, at)
      if (!plan.ok) return
      const shown = readTray(tray, at).keep
      expect(after(at, ...plan.actions).turn.points).toBe(shown?.points)
      expect(readTray(trayBefore(plan.actions, at.rules), at).keep).toMatchObject({ points: shown?.points })
    },
  )
  fc.assert(property, { seed: 4, numRuns: 800 })
})
