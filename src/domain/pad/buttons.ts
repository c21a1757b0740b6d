import type { Action } from '../game/action'
import { applyAll } from '../game/apply'
import { forfeit } from '../game/banking'
import { hasStarted, type Game } from '../game/game'
import { refuse, type Refused } from '../game/refusal'
import type { HouseCall } from '../rules/rules'
import type { Face } from '../scoring/dice'
import type { Keep } from '../scoring/keeps'
import { scoreKeep } from '../scoring/reading'
import { typedPoints } from './draft'
import {
  bestFittingKeep,
  EMPTY_TRAY,
  facesIn,
  readTray,
  refuseNextRoll,
  traySize,
  type PadResult,
  type Tray,
  type TrayReading,
} from './tray'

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

export function planRoll(tray: Tray, game: Game): PadResult | Refused {
  const reading = readTray(tray, game)
  if (reading.state === 'empty') return refuse({ code: 'tray-empty' })
  return hold(reading) ?? refuseNextRoll(reading, game) ?? checked(game, reading.actions)
}

/** A keep that ends the turn by itself is logged as it is, even where its points are lost: see `forfeit`. */
export function planBank(tray: Tray, game: Game): PadResult | Refused {
  const reading = readTray(tray, game)
  return (
    hold(reading) ?? checked(game, reading.ends ? reading.actions : [...reading.actions, { type: 'bank' }])
  )
}

/** Farkle is never held. Scoring dice in the tray were kept before the roll that failed. */
export function planFarkle(tray: Tray, game: Game): PadResult | Refused {
  const reading = readTray(tray, game)
  if (reading.state === 'farkle') return checked(game, reading.actions)
  if (reading.state === 'scores' && !reading.ends) {
    return checked(game, [...reading.actions, { type: 'farkle' }])
  }
  return checked(game, [{ type: 'farkle', ...(tray.dice.length > 0 && { dice: facesIn(tray.dice) }) }])
}

/**
 * A call that ends the turn leaves the tray's dice unscored. With one that scores, the tray's scoring dice are
 * kept beside it, and any others are taken to be the call's own. After hot dice it belongs to the next roll.
 */
export function planCall(tray: Tray, game: Game, call: HouseCall): PadResult | Refused {
  const alone: Action = { type: 'call', call }
  if (call.does !== 'score') return checked(game, [alone])
  const reading = readTray(tray, game)
  const { state, keep, hot, dead, actions } = reading
  const size = traySize(tray, game.rules)
  const trayIsTheCall = size === call.dice && keep?.dice.length !== size
  if (trayIsTheCall) return checked(game, [alone])
  if (state === 'dead' && dead.length > call.dice) return refuse({ code: 'dead-dice', dice: dead })
  if (tray.pattern || (hot && call.dice > 0)) {
    return hold(reading) ?? refuseNextRoll(reading, game) ?? checked(game, [...actions, alone])
  }
  const dice = keep?.dice.filter((die) => die !== null) ?? []
  return checked(game, [{ ...alone, ...(dice.length > 0 && { dice }) }])
}

const totalOf = (points: number, calls: string[]): Action => ({
  type: 'total',
  points,
  ...(calls.length > 0 && { calls }),
})

/** A typed total replaces whatever was entered of the turn. */
export function planTotal(points: number, game: Game, calls: string[] = []): PadResult | Refused {
  if (points === 0) return refuse({ code: 'nothing-to-bank' })
  const takeBack: Action[] = hasStarted(game.turn) ? [{ type: 'take-back' }] : []
  return checked(game, [...takeBack, totalOf(points, calls)])
}

/** The same for the keypad's text, which adds to a piggyback. */
export function planTyped(typed: string, game: Game, calls: string[] = []): PadResult | Refused {
  const points = typedPoints(game, typed)
  if (!game.turn.takenOver) return planTotal(points, game, calls)
  return checked(game, [{ type: 'take-back' }, { type: 'take-over' }, totalOf(points, calls)])
}

/** Where banking these dice would leave scoring dice behind, the keep that banks more. */
export function largerBank(game: Game, dice: Face[]): Keep | null {
  const chosen = scoreKeep(dice, game.rules)
  if (!chosen) return null
  const best = bestFittingKeep(game.turn.roll ?? [], game)
  if (!best || best.points <= chosen.points) return null
  const kept = applyAll(game, [{ type: 'keep', dice: best.dice }])
  // A keep that ends the turn banks by itself.
  const banked = kept.ok && hasStarted(kept.game.turn) ? applyAll(kept.game, [{ type: 'bank' }]) : kept
  return banked.ok && !forfeit(game.turn.points + best.points, game) ? best : null
}
