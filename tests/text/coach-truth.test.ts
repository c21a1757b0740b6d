import { describe, expect, it } from 'vitest'
import { applyAll, EMPTY_TRAY, hasStarted, newGame, playerUp, readTray, type Game } from '@/domain'
import { actionsFor, advise, adviseByDice, solve, type Move } from '@/domain/strategy'
import { positionAtTable } from '@/composables/coach'
import { adviceText, byDiceTable, optionText, riskText } from '@/text/coach'
import { points } from '@/text/format'
import { cpuMoveText } from '@/text/match'
import { choiceText } from '@/text/review'
import { cpu, playOut } from '../../bench/tournament-play'
import { classicWith, position, SHORT } from '../domain/strategy/positions'
import { keep, roll, total } from '../support/moves'
import { randomRules, seeded } from '../support/random'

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
  const { rows } = byDiceTable(adviseByDice(position(SHORT, [0, 0], total(2000)), 500, null), 'points')
  expect(rows.map(({ cells }) => cells[1])).toEqual(Array(6).fill('you lose'))
})

it('is certain only of an exact bank that ends the game', () => {
  const solution = solve(SHORT)
  expect(said(position(SHORT, [0, 1500], total(2000), keep('111')), solution)).toMatch(/^Bank: 100% to win/)
  expect(said(position(SHORT, [0, 0, 0], keep('111'), keep('111')), solution)).not.toMatch(/\b100(\.0)?%/)
  expect(said(position(SHORT, [0, 0, 0], total(900_000)), solution)).toBe('Roll: <1% to win.')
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

it.each(Array.from({ length: 16 }, (_, seed) => seed))(
  'says only what random rules allow: seed %i',
  (seed) => {
    const random = seeded(seed)
    const start = newGame({ rules: randomRules(random), players: ['A', 'B'], dice: 'digital' })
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
