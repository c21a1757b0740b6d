import { POINT_STEP, type Rules } from '../rules/rules'
import { hasHotDice, hasStarted, playerUp, type Game, type Piggyback, type Player } from './game'
import type { Refusal } from './refusal'

/** The fewest turn points that this player may bank. */
export function leastBank({ onBoard }: Pick<Player, 'onBoard'>, rules: Rules): number {
  return Math.max(POINT_STEP, rules.minimumBank, onBoard ? 0 : rules.opening)
}

export function tooSmall(points: number, player: Player, rules: Rules): Refusal | null {
  const short = leastBank(player, rules) - points
  if (short <= 0) return null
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

/** What the last bank left, if this player may piggyback on it. */
export function piggybackFor({ id, onBoard }: Player, { offer, rules }: Game): Piggyback | null {
  return rules.piggyback && onBoard && offer?.from !== id ? offer : null
}

/** The piggyback that the player who is up may take now. */
export function availablePiggyback(game: Game): Piggyback | null {
  const player = playerUp(game)
  return player && !hasStarted(game.turn) ? piggybackFor(player, game) : null
}
