import { applyAll, frozenRules, newGame, PRESETS } from '../../../src/domain'
import type { Action, Face, Game, Player, Rules } from '../../../src/domain'

export const classicWith = (changes: Partial<Rules>): Rules => frozenRules({ ...PRESETS.classic, ...changes })

/** Classic to 2,000, which is solved in a moment. */
export const SHORT = classicWith({ target: 2000 })

export const faces = (digits: string): Face[] => [...digits].map(Number) as Face[]
export const roll = (digits: string): Action => ({ type: 'roll', dice: faces(digits) })
export const keep = (digits: string): Action => ({ type: 'keep', dice: faces(digits) })
export const total = (points: number): Action => ({ type: 'total', points })
export const BANK: Action = { type: 'bank' }
export const FARKLE: Action = { type: 'farkle' }

export function after(game: Game, ...actions: Action[]): Game {
  const applied = applyAll(game, actions)
  if (!applied.ok) throw new Error(`Refused: ${applied.refusal.code}`)
  return applied.game
}

/** A real table with these totals and the first seat up, after these actions. */
export function position(rules: Rules, totals: number[], ...actions: Action[]): Game {
  const players = totals.map((score, seat) => ({ name: `Seat ${seat}`, score }))
  return after(newGame({ rules, players, solo: totals.length === 1 }), ...actions)
}

export function withSeat(game: Game, seat: number, change: Partial<Player>): Game {
  return {
    ...game,
    players: game.players.map((player, at) => (at === seat ? { ...player, ...change } : player)),
  }
}
