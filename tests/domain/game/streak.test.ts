import { describe, expect, it } from 'vitest'
import { newGame, nextPenalty, type Action, type Game, type Player } from '@/domain'
import { after, classicWith, FARKLE, gameOf, SKIP, total, present } from '../../support/moves'

const rules = (floor: number | null, opening = 0) =>
  classicWith({ opening, penalty: { after: 3, points: 1000, floor } })

/** The first player, after taking these turns while the second skips. */
const first = (game: Game, ...turns: Action[]): Player =>
  present(after(game, ...turns.flatMap((turn) => [turn, SKIP])).players[0])

const THREE = [FARKLE, FARKLE, FARKLE]

describe('a streak', () => {
  it('costs down to the floor, and leaves its player on the board', () => {
    const game = gameOf(rules(0, 500))
    expect(nextPenalty(first(game, total(500), FARKLE), game.rules)).toBeNull()
    expect(nextPenalty(first(game, total(500), FARKLE, FARKLE), game.rules)).toBe(500)
    expect(first(game, total(500), ...THREE)).toMatchObject({ total: 0, streak: 0, onBoard: true })
    expect(first(game, total(500), ...THREE, total(300)).total).toBe(300)
  })

  it('counts before the opening, and starts again after each penalty', () => {
    const game = gameOf(rules(null, 500))
    expect(first(game, ...THREE, FARKLE, FARKLE)).toMatchObject({ total: -1000, streak: 2, onBoard: false })
    expect(first(game, ...THREE, ...THREE).total).toBe(-2000)
  })

  it('never raises a total that is below the floor', () => {
    const game = newGame({ rules: rules(0), players: [{ name: 'A', score: -300 }, 'B'] })
    expect(first(game, ...THREE)).toMatchObject({ total: -300, streak: 0 })
  })

  it('is cleared by a bank, and left alone by a skip', () => {
    const game = gameOf(rules(null))
    expect(first(game, FARKLE, FARKLE, total(50), FARKLE)).toMatchObject({ total: 50, streak: 1 })
    expect(first(game, FARKLE, FARKLE, SKIP).streak).toBe(2)
  })

  it('counts in the final turns', () => {
    const game = after(gameOf(rules(null)), FARKLE, SKIP, FARKLE, total(10_000), FARKLE)
    expect([game.current, game.players[0]?.total]).toEqual([null, -1000])
  })
})
