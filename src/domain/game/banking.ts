import { POINT_STEP, type Rules } from '../rules/rules'
import { isOneRollTurn } from './ending'
import { hasHotDice, hasStarted, playerUp, seated, type Game, type Piggyback, type Player } from './game'
import type { Refusal } from './refusal'

/** Whether the rules ask for an opening, and this player has yet to make it. */
export const isOffBoard = ({ onBoard }: Pick<Player, 'onBoard'>, rules: Rules): boolean =>
  rules.opening > 0 && !onBoard

/** The fewest turn points that this player may bank, short of landing on an exact target. */
export function leastBank({ onBoard }: Pick<Player, 'onBoard'>, rules: Rules): number {
  return Math.max(POINT_STEP, rules.minimumBank, onBoard ? 0 : rules.opening)
}

/**
 * The turn points that land this player on an exact target; null if there is none. It is null too for a total that
 * an adjustment or a lower target has left at or past it: that could never land, so any bank begins the end.
 */
export function toLand({ total }: Pick<Player, 'total'>, { exactTarget, target }: Rules): number | null {
  return exactTarget && total < target ? target - total : null
}

/** How far these turn points would carry the player past an exact target: 0 if they would not. */
export function overshoot(points: number, player: Pick<Player, 'total'>, rules: Rules): number {
  return Math.max(0, points - (toLand(player, rules) ?? Infinity))
}

export function tooSmall(points: number, player: Player, rules: Rules): Refusal | null {
  const [least, landing] = [leastBank(player, rules), toLand(player, rules) ?? Infinity]
  const short = Math.min(least, landing) - points
  if (short <= 0) return null
  if (landing < least) return { code: 'below-target', short }
  const opening = !player.onBoard && rules.opening >= rules.minimumBank
  return { code: opening ? 'below-opening' : 'below-minimum', short }
}

/** Why the player who is up may not bank now, or null if they may. */
export function bankRefusal(game: Game): Refusal | null {
  const { turn, rules } = game
  const player = playerUp(game)
  if (!player) return { code: 'game-over' }
  if (turn.roll) return { code: 'must-keep' }
  if (turn.keeps.length === 0)
    return { code: turn.takenOver === null ? 'nothing-to-bank' : 'only-taken-over' }
  if (hasHotDice(turn) && rules.hotDice === 'required') return { code: 'hot-dice-required' }
  return tooSmall(turn.points, player, rules)
}

/** Why a keep ends the turn by itself. The turn then banks if it may, and an overshoot never may. */
export type ForcedEnd = 'overshoot' | 'one-roll' | 'no-hot-dice'

/** Why a keep that brought the turn in play to these `points`, and did or did not use every die, would end it. */
export function keepEndsTurn(game: Game, points: number, usesEveryDie: boolean): ForcedEnd | null {
  const player = playerUp(game)
  if (player && overshoot(points, player, game.rules) > 0) return 'overshoot'
  if (isOneRollTurn(game)) return 'one-roll'
  return usesEveryDie && game.rules.hotDice === 'disabled' ? 'no-hot-dice' : null
}

/** Why nothing more can be rolled after a keep that brings the turn to these `points`, or null if it can. */
export function rollOnRefusal(game: Game, points: number, usesEveryDie: boolean): Refusal | null {
  const ends = keepEndsTurn(game, points, usesEveryDie)
  if (ends === 'overshoot') return forfeit(points, game)
  return ends && { code: ends === 'one-roll' ? 'one-roll-only' : ends }
}

/** A turn can end on points that cannot be banked: too few, or past an exact target. This is why they would be lost. */
export function forfeit(points: number, game: Game): Refusal | null {
  const player = playerUp(game)
  if (!player) return null
  const over = overshoot(points, player, game.rules)
  return over > 0 ? { code: 'would-overshoot', over } : tooSmall(points, player, game.rules)
}

/** What the last bank left, if this player may piggyback on it. */
export function piggybackFor({ id, onBoard }: Player, game: Game): Piggyback | null {
  const { offer, rules } = game
  if (isOneRollTurn(game)) return null
  if (rules.piggybackOnceAllOn && !seated(game).every((player) => player.onBoard)) return null
  return rules.piggyback && onBoard && offer?.from !== id ? offer : null
}

/** The piggyback that the player who is up may take now. */
export function availablePiggyback(game: Game): Piggyback | null {
  const player = playerUp(game)
  return player && !hasStarted(game.turn) ? piggybackFor(player, game) : null
}
