import { refuse, type Refused } from '../game/refusal'
import { TURN_POINTS } from '../game/turn'
import type { EntryId } from '../log/entry'
import { planBank, planCall, planFarkle, planRoll, planTyped } from '../pad/buttons'
import {
  addDice,
  addPattern,
  asSeparateRolls,
  dropDeadDice,
  mendDie,
  otherReading,
  removeLast,
  tapDie,
  wholeRoll,
} from '../pad/entering'
import {
  isUnlikelyTotal,
  startsNumber,
  typedTotal,
  typingIn,
  withCall,
  withKey,
  type Key,
  type Typing,
} from '../pad/keypad'
import type { PadResult, Tray } from '../pad/tray'
import { hasCall } from '../rules/calls'
import type { HouseCall, Pattern } from '../rules/rules'
import type { Face } from '../scoring/dice'
import { withActions, withDraft, type AfterTap, type GameState } from './state'

/** The score keeper's controls. */
export type RealDiceTap =
  | { type: 'add-dice' | 'whole-roll'; faces: Face[] }
  | { type: 'add-pattern'; pattern: Pattern }
  | { type: 'tray-die'; position: number }
  | { type: 'mend-die'; position: number; face: Face }
  | { type: 'remove-last' | 'drop-dead-dice' | 'separate-rolls' | 'other-reading' }
  | { type: 'roll' | 'bank' | 'farkle' | 'piggyback' | 'skip' }
  | { type: 'call'; call: HouseCall; onKeypad?: boolean }
  | { type: 'key'; key: Key }
  | { type: 'clear-typing' }
  | { type: 'retype'; typing: Typing }
  /** An unlikely total is banked only once it has been `confirmed`. */
  | { type: 'bank-typed'; confirmed?: number }

export function tapRealDice(state: GameState, tap: RealDiceTap, id: EntryId): AfterTap {
  const { game } = state.log
  const { tray, typed, typedCalls = [], from } = state.draft
  const onPad = (result: PadResult | Refused | null): AfterTap =>
    result?.ok ? withActions(state, result.actions, id, { tray: result.tray }) : result
  const withTray = (changed: Tray): AfterTap => withDraft(state, { tray: changed })
  const withTyped = (typing: Typing | null): AfterTap =>
    typing === null ? refuse({ code: 'out-of-range', ...TURN_POINTS }) : withDraft(state, typing)

  if (tap.type === 'clear-typing') return withDraft(state, { typed: '' })
  if (game.current === null) return refuse({ code: 'game-over' })
  switch (tap.type) {
    case 'add-dice':
      return onPad(addDice(tray, game, tap.faces))
    case 'add-pattern':
      return onPad(addPattern(tray, game, tap.pattern))
    case 'whole-roll':
      return onPad(wholeRoll(tray, game, tap.faces))
    case 'mend-die':
      return withTray(mendDie(tray, tap.position, tap.face))
    case 'tray-die':
      return withTray(tapDie(tray, game, tap.position))
    case 'remove-last':
      return withTray(removeLast(tray))
    case 'drop-dead-dice':
      return withTray(dropDeadDice(tray, game))
    case 'separate-rolls':
      return onPad(asSeparateRolls(tray, game))
    case 'other-reading':
      return withTray(otherReading(tray, game)?.tray ?? tray)
    case 'roll':
      return onPad(planRoll(tray, game))
    case 'bank':
      return onPad(planBank(tray, game))
    case 'farkle':
      return onPad(planFarkle(tray, game))
    case 'piggyback':
      return withActions(state, [{ type: 'take-over' }], id, typingIn(state.draft))
    case 'skip':
      return withActions(state, [{ type: 'skip' }], id)
    case 'call': {
      const { call } = tap
      // Typing stands for the whole turn, so a call that scores joins the sum.
      const joinsSum = call.does === 'score' && hasCall(game.rules, call) && (tap.onKeypad || typed !== '')
      return joinsSum
        ? withTyped(withCall(state.draft, call.name, call.points))
        : onPad(planCall(tray, game, call))
    }
    case 'key':
      return withTyped(
        withKey(from === 'logged' && startsNumber(tap.key) ? { typed: '' } : state.draft, tap.key),
      )
    case 'retype':
      return withTyped(tap.typing)
    case 'bank-typed': {
      const calls = typedCalls.map(({ name }) => name)
      const [result, points] = [planTyped(typed, game, calls), typedTotal(typed)]
      const doubtful = result.ok && points !== tap.confirmed && isUnlikelyTotal(points, game.rules)
      return doubtful ? refuse({ code: 'unlikely-total', points }) : onPad(result)
    }
  }
}
