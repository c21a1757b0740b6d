import { describe, expect, it } from 'vitest'
import { newLog, PRESETS, type Log } from '@/domain'
import { careersOf, farkleRate, meanTurn, newCareer, talliesOf } from '@/domain/stats'
import { act, amend, change, logOf, turns, undo, type Short } from '../../support/logs'
import { person, setupOf } from '../../support/history-sample'
import { BANK, classicWith, FARKLE, keep, TAKE_OVER } from '../../support/moves'

describe('a tally', () => {
  it('counts farkles as turns, but not skips or what was undone', () => {
    const log = undo(turns(logOf(), 400, 'skip', 'farkle', 50, 1000, 5000))
    expect(talliesOf(log)).toMatchObject([
      { turns: 3, banked: 1400, bestTurn: 1000, farkles: 1, rank: 1 },
      { turns: 1, banked: 50, bestTurn: 50, farkles: 0, rank: 2 },
    ])
  })

  it('follows a run of farkles through a penalty and a skip', () => {
    const mine: Short[] = ['farkle', 'farkle', 'farkle', 'skip', 'farkle', 300, 'farkle']
    const log = turns(logOf(PRESETS.zilch), ...mine.flatMap((turn) => [turn, 300]))
    expect(talliesOf(log)[0]).toMatchObject({ longestStreak: 4, banked: 300 })
  })

  it('counts hot dice in a turn that farkled, and after a piggyback', () => {
    let log = act(
      logOf(classicWith({ piggyback: true })),
      keep('123456'),
      keep('111'),
      keep('555'),
      keep('1'),
      FARKLE,
    )
    log = act(act(turns(log, 50), keep('1111'), BANK), TAKE_OVER, keep('15'), BANK)
    expect(talliesOf(log).map(({ hotDice }) => hotDice)).toEqual([2, 1])
    expect(talliesOf(amend(log, 0, 100))[0]?.hotDice).toBe(0)
  })

  it('drops the turns that a correction put after the end', () => {
    const log = amend(turns(logOf(PRESETS.tavern), 50, 100, 200), 0, 4000)
    expect(talliesOf(log).map((tally) => tally.turns)).toEqual([1, 0])
  })
})

describe('a career', () => {
  const setup = setupOf([person('Ana'), person('Ben'), { name: 'Rook', cpu: 'hard' }], {
    rules: classicWith({ target: 500 }),
  })
  const game = (...played: Short[]): Log => turns(newLog(setup), ...played)
  const games = [game(500, 500, 50), game(600, 'farkle', 50), game('farkle', 500, 900, 100)].map(talliesOf)

  it('tells wins from shared wins, and keeps a record against each opponent', () => {
    const ana = careersOf(games, (id) => id).get('ana') ?? newCareer()
    expect(ana).toMatchObject({ games: 3, wins: 1, sharedWins: 1, bestTurn: 600 })
    expect([meanTurn(ana), farkleRate(ana)]).toEqual([300, 0.25])
    expect([...ana.againstPeople]).toEqual([['ben', { ahead: 1, level: 1, behind: 1 }]])
    expect([...ana.againstCpus]).toEqual([['hard', { ahead: 2, level: 0, behind: 1 }]])
  })

  it('counts a game once for merged players who sat in it together', () => {
    const both = careersOf(games, () => 'ana').get('ana') ?? newCareer()
    expect(both).toMatchObject({ games: 3, wins: 2, sharedWins: 0, turns: 7 })
    expect(both.againstPeople.size).toBe(0)
  })

  it('gives a leaver the game, but no win and no head to head', () => {
    const left = change(game(400), { type: 'leave', player: 'p1' }, { type: 'end' })
    const ana = careersOf([talliesOf(left)], (id) => id).get('ana')
    expect(ana).toMatchObject({ games: 1, wins: 0, sharedWins: 0, againstPeople: new Map() })
  })
})

it('gives no game to someone who left without a turn', () => {
  const begun = turns(newLog(setupOf(['Ana', 'Ben', 'Cy'].map(person))), 500, 600)
  const log = change(begun, { type: 'leave', player: 'p3' }, { type: 'end', counts: true })
  expect([...careersOf([talliesOf(log)], (id) => id).keys()]).toEqual(['ana', 'ben'])
})
