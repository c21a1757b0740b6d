import { describe, expect, it } from 'vitest'
import {
  applyAll,
  EMPTY_TRAY,
  hasStarted,
  newGame,
  playerUp,
  positionAtTable,
  readTray,
  type Game,
} from '@/domain'
import { actionsFor, advise, adviseByDice, solve, type Move } from '@/domain/strategy'
import { adviceText, byDiceTable, byDiceText, optionText, riskText } from '@/text/coach'
import { reasonText } from '@/text/coach-reason'
import { points } from '@/text/format'
import { cpuMoveText } from '@/text/match'
import { choiceText } from '@/text/review'
import { cpu, playOut } from '../../bench/tournament-play'
import { classicWith, position, SHORT } from '../domain/strategy/positions'
import { FARKLE, keep, roll, total } from '../support/moves'
import { randomRules, randomRulesWithOptions, seeded } from '../support/random'

const said = (game: Game, solution = null): string => adviceText(advise(game, solution), game)

describe('with hot dice disabled', () => {
  const rules = classicWith({ hotDice: 'disabled' })

  it('says that a keep of every die ends the turn, and gives no risk', () => {
    const game = position(rules, [0, 0], roll('123456'))
    expect(said(game)).toMatch(
      /^Keep a straight, and end the turn with 1,500: .* if you keep a 1, then roll\.$/,
    )
    expect(riskText(advise(game, null), game)).toBeUndefined()
  })

  it('says the same of a straight entered by name', () => {
    const table = position(rules, [0, 0])
    const game = positionAtTable(table, readTray({ ...EMPTY_TRAY, pattern: 'straight' }, table))
    expect(said(game)).toBe('End the turn with 1,500: 1,500 on average.')
  })
})

it('names the other keep where required hot dice forbid a bank', () => {
  const game = position(classicWith({ hotDice: 'required' }), [0, 0], roll('123456'))
  expect(said(game)).toMatch(/^Keep a straight, then roll: .* if you keep a 1 and a 5, then bank\.$/)
})

it('does not call a losing bank forbidden', () => {
  const { rows } = byDiceTable(adviseByDice(position(SHORT, [0, 0], total(2000)), 500, null), 'points', SHORT)
  expect(rows.map(({ cells }) => cells[1])).toEqual(Array(6).fill('you lose'))
})

it('is certain only of a bank that ends the game', () => {
  const solution = solve(SHORT)
  expect(said(position(SHORT, [0, 1500], total(2000), keep('111')), solution)).toMatch(/^Bank: 100% to win/)
  expect(said(position(SHORT, [0, 0, 0], keep('111'), keep('111')), solution)).not.toMatch(/\b100(\.0)?%/)
  expect(said(position(SHORT, [0, 0, 0], total(900_000)), solution)).toBe('Roll: <1% to win.')
})

it('gives no chance to a bank that loses for certain, at a table of three too', () => {
  const short = position(SHORT, [0, 0, 0], total(2000), keep('1'))
  expect(said(short, solve(SHORT))).toMatch(/against 0(\.0)?% if you bank/)
})

it('is certain of a bank that wins on the last turn, at a table of three too', () => {
  const ahead = position(SHORT, [0, 0, 1900], total(2000), FARKLE, keep('555'))
  expect(said(ahead, solve(SHORT))).toMatch(/^Bank: 100% to win/)
})

describe('under the optional house rules', () => {
  const exact = { ...SHORT, exactTarget: true }
  const oneRoll = { ...SHORT, finalTurn: 'one-roll' as const }

  it.each([
    ['Exactly 350 wins', position(exact, [1650, 0])],
    ['Exactly 250 more wins', position({ ...exact, minimumBank: 300 }, [1650, 0], keep('1'))],
    ['That lands exactly on 2,000', position(exact, [1850, 0], roll('111523'))],
    ['Exactly 350 ties', position(exact, [0, 1650], total(2000))],
    ['One roll only: it takes 400 to lead', position(oneRoll, [0, 1650], total(2000))],
    ['A final turn is only one roll', position(oneRoll, [1500, 0], keep('111'))],
    ['Last round: it takes 550 to lead', position(classicWith({ rounds: 1 }), [0, 0], total(500))],
    [
      'Play-off: it takes 350 to lead',
      position({ ...SHORT, ties: 'play-off' }, [0, 0], total(2000), total(2000), total(300)),
    ],
    [
      'A new lead gives the others another turn',
      position({ ...SHORT, ending: 'beat-the-leader' }, [0, 1650], total(2000)),
    ],
    [undefined, position(classicWith({ exactTarget: true }), [0, 0])],
    [undefined, position(classicWith({ rounds: 1 }), [0, 500], FARKLE)],
    [undefined, position(SHORT, [0, 0], total(2000))],
  ])('gives the reason %s', (reason, game) => {
    expect(reasonText(advise(game, null), game)).toBe(reason)
  })

  it('says why typed points leave nothing to decide', () => {
    const typed = (game: Game): string => byDiceText(adviseByDice(game, 500, null), game, 500)
    expect(typed(position(exact, [1650, 0]))).toBe('That is past the target, so the turn scores nothing.')
    expect(typed(position(oneRoll, [0, 0], total(2000)))).toBe(
      'This turn is one roll, so there is no rolling on.',
    )
  })

  it('calls five dice hot dice', () => {
    const game = position(classicWith({ diceCount: 5 }), [0, 0])
    const byDice = adviseByDice(game, 1500, null)
    expect(byDiceText(byDice, game, 1500)).toBe('Bank, unless you have hot dice.')
    expect(
      byDiceTable(byDice, 'points', game.rules)
        .rows.map(({ name }) => name)
        .slice(0, 2),
    ).toEqual(['Hot dice', '4 dice left'])
  })

  it('does not call a short bank a loss while a new leader could give another turn', () => {
    const game = position({ ...SHORT, ending: 'beat-the-leader' }, [0, 0, 0], total(2000))
    const { rows } = byDiceTable(adviseByDice(game, 500, null), 'points', game.rules)
    expect(rows.map(({ cells }) => cells[1])).toEqual(Array(6).fill('you stay behind'))
  })
})

/** What the rules make of a move's keep: whether it ends the turn, and what a bank after it would add. */
function ruling(game: Game, move: Move): { ends: boolean; banked: number | null } {
  const kept = applyAll(game, move.type === 'keep' ? [{ type: 'keep', dice: move.dice }] : [])
  const ends = move.type === 'keep' && !hasStarted(kept.game.turn)
  const after = ends ? kept : applyAll(kept.game, [{ type: 'bank' }])
  return { ends, banked: after.ok ? after.game.players[game.current].total - playerUp(game).total : null }
}

function checkMove(game: Game, move: Move): void {
  expect(
    applyAll(
      game,
      actionsFor(game, move, (count) => Array(count).fill(1)),
    ).ok,
  ).toBe(true)
  const { ends, banked } = ruling(game, move)
  const told = cpuMoveText(move, playerUp(game), game)
  for (const text of [optionText(move, game), choiceText(move, game)]) {
    expect(/then (bank|roll)/.test(text), text).toBe(move.type === 'keep' && !ends)
    if (ends) expect(text).toContain(`end the turn with ${banked ? points(banked) : 'no points'}`)
  }
  if (move.type === 'keep' && move.then === 'bank')
    expect(told).toContain(banked ? `banks ${points(banked)}` : 'no points')
}

it.each(Array.from({ length: 36 }, (_, seed) => seed))(
  'says only what random rules allow: seed %i',
  (seed) => {
    const random = seeded(seed)
    const start = newGame({
      rules: (seed < 16 ? randomRules : randomRulesWithOptions)(random),
      players: ['A', 'B'],
      dice: 'digital',
    })
    let steps = 0
    for (const { before: game } of playOut(start, [cpu('easy'), cpu('medium')], random)) {
      const advice = advise(game, null)
      for (const { move } of advice.options) checkMove(game, move)
      const { ends, banked } = ruling(game, advice.options[0].move)
      expect(riskText(advice, game) === undefined).toBe(ends)
      if (ends || banked === null) expect(said(game)).not.toContain('if you bank.')
      if (ends) expect(said(game)).not.toContain('if you roll.')
      if (++steps === 150) break
    }
  },
)
