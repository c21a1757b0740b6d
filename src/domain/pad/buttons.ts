import type { Action } from '../game/action'
import { applyAll } from '../game/apply'
import { tooSmall } from '../game/banking'
import { hasStarted, playerUp, type Game } from '../game/game'
import { refuse, type Refusal, type Refused } from '../game/refusal'
import type { Face } from '../scoring/dice'
import { bestKeep, type Keep } from '../scoring/keeps'
import { scoreKeep } from '../scoring/reading'
import { typedPoints } from './draft'
import { EMPTY_TRAY, facesIn, readTray, type PadResult, type Tray, type TrayReading } from './tray'

// What each button would log, or why it is held.

function checked(game: Game, actions: Action[]): PadResult | Refused {
  const applied = applyAll(game, actions)
  return applied.ok ? { ok: true, actions, tray: EMPTY_TRAY } : applied
}

function hold({ state, dead }: TrayReading): Refused | null {
  if (state === 'dead') return refuse({ code: 'dead-dice', dice: dead })
  if (state === 'farkle') return refuse({ code: 'tray-is-farkle' })
  return state === 'none-kept' ? refuse({ code: 'must-keep' }) : null
}

const endsTurn = ({ hot }: TrayReading, { rules }: Game): boolean => hot && rules.hotDice === 'disabled'

export function planRoll(tray: Tray, game: Game): PadResult | Refused {
  const reading = readTray(tray, game)
  if (reading.state === 'empty') return refuse({ code: 'tray-empty' })
  if (endsTurn(reading, game)) return refuse({ code: 'no-hot-dice' })
  return hold(reading) ?? checked(game, reading.actions)
}

export function planBank(tray: Tray, game: Game): PadResult | Refused {
  const reading = readTray(tray, game)
  return (
    hold(reading) ??
    checked(game, endsTurn(reading, game) ? reading.actions : [...reading.actions, { type: 'bank' }])
  )
}

/** Farkle is never held. Scoring dice in the tray were kept before the roll that failed. */
export function planFarkle(tray: Tray, game: Game): PadResult | Refused {
  const reading = readTray(tray, game)
  if (reading.state === 'farkle') return checked(game, reading.actions)
  if (reading.state === 'scores' && !endsTurn(reading, game)) {
    return checked(game, [...reading.actions, { type: 'farkle' }])
  }
  return checked(game, [{ type: 'farkle', ...(tray.dice.length > 0 && { dice: facesIn(tray.dice) }) }])
}

/** A typed total replaces whatever was entered of the turn. */
export function planTotal(points: number, game: Game): PadResult | Refused {
  if (points === 0) return refuse({ code: 'nothing-to-bank' })
  const takeBack: Action[] = hasStarted(game.turn) ? [{ type: 'take-back' }] : []
  return checked(game, [...takeBack, { type: 'total', points }])
}

/** The same for the keypad's text, which adds to a piggyback. */
export function planTyped(typed: string, game: Game): PadResult | Refused {
  const points = typedPoints(game, typed)
  if (!game.turn.takenOver) return planTotal(points, game)
  return checked(game, [{ type: 'take-back' }, { type: 'take-over' }, { type: 'total', points }])
}

/** With hot dice disabled, a turn can end on points too few to bank. This is why they would be lost. */
export function forfeit(points: number, game: Game): Refusal | null {
  const player = playerUp(game)
  return player && tooSmall(points, player, game.rules)
}

/** Where banking these dice would leave scoring dice behind, the keep that banks more. */
export function largerBank(game: Game, dice: Face[]): Keep | null {
  const chosen = scoreKeep(dice, game.rules)
  const best = bestKeep(game.turn.roll ?? [], game.rules)
  if (!chosen || !best || best.points <= chosen.points) return null
  const kept = applyAll(game, [{ type: 'keep', dice: best.dice }])
  // With hot dice disabled, a keep of every die banks by itself.
  const banked = kept.ok && hasStarted(kept.game.turn) ? applyAll(kept.game, [{ type: 'bank' }]) : kept
  return banked.ok && !forfeit(game.turn.points + best.points, game) ? best : null
}
