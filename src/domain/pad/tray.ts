import type { Action } from '../game/action'
import type { Game, Kept } from '../game/game'
import { keptPattern } from '../game/turn'
import type { Pattern, Rules } from '../rules/rules'
import { positionsOf, type Face } from '../scoring/dice'
import { bestKeep, deadDice, isFarkle, largestKeep, legalKeeps } from '../scoring/keeps'
import { PATTERN_SIZE, scoreKeep } from '../scoring/reading'

export interface TrayDie {
  face: Face
  /** Tapped one at a time, not as part of a shortcut. */
  single: boolean
  /** The player chose not to keep it. */
  leftOut: boolean
}

/** What has been tapped in of the roll on the table: the dice kept, or all of them. */
export interface Tray {
  /** A pattern entered by name, which takes its dice without their faces. */
  pattern: Pattern | null
  dice: TrayDie[]
  /** The player keeps as many dice as can score, though fewer would score as much or more. */
  keepMost?: true
}

export const EMPTY_TRAY: Tray = { pattern: null, dice: [] }

/** What a tap on the pad would log, and the tray that it would leave. */
export interface PadResult {
  ok: true
  actions: Action[]
  tray: Tray
}

export interface TrayReading {
  /**
   * `dead`: some dice do not score and the tray is not full, so a tap may have been missed.
   * `farkle`: the tray is full and nothing scores. `none-kept`: every scoring die is left out.
   */
  state: 'empty' | 'scores' | 'dead' | 'farkle' | 'none-kept'
  keep: Kept | null
  /** The positions of the dice that score. */
  lit: number[]
  dead: Face[]
  /** Every die in hand scores. */
  hot: boolean
  /** What logging this tray takes, when it scores or is a farkle. */
  actions: Action[]
}

export function traySize({ pattern, dice }: Tray): number {
  return dice.length + (pattern ? PATTERN_SIZE[pattern] : 0)
}

export const facesIn = (dice: TrayDie[]): Face[] => dice.map(({ face }) => face)

function litPositions({ dice }: Tray, keep: Face[]): number[] {
  const offered = dice.flatMap(({ face, leftOut }, at) => (leftOut ? [] : [{ face, at }]))
  const positions = positionsOf(
    keep,
    offered.map(({ face }) => face),
  )
  return offered.filter((_, index) => positions.includes(index)).map(({ at }) => at)
}

/** Which of the dice on offer are kept: the best keep of a whole roll, and otherwise all that can be. */
function proposal(offered: Face[], wholeRoll: boolean, rules: Rules): Face[] {
  if (!wholeRoll && scoreKeep(offered, rules)) return offered
  return bestKeep(offered, rules)?.dice ?? []
}

export function readTray(tray: Tray, { rules, turn }: Game): TrayReading {
  const blank = { keep: null, lit: [], dead: [], hot: false, actions: [] }
  if (traySize(tray) === 0) return { ...blank, state: 'empty' }
  const { pattern } = tray
  const full = traySize(tray) === turn.diceInHand
  const faces = facesIn(tray.dice)
  const roll: Action[] = full && !pattern ? [{ type: 'roll', dice: faces }] : []
  if (roll.length > 0 && isFarkle(faces, rules)) return { ...blank, state: 'farkle', actions: roll }

  const offered = facesIn(tray.dice.filter(({ leftOut }) => !leftOut))
  const dice = tray.keepMost ? (largestKeep(offered, rules)?.dice ?? []) : proposal(offered, full, rules)
  const reading = scoreKeep(dice, rules)
  const keep = pattern ? keptPattern(pattern, dice, rules) : reading && { ...reading, dice }
  const shown = { ...blank, keep, lit: litPositions(tray, dice) }
  const dead = full ? [] : deadDice(offered, rules)
  if (dead.length > 0) return { ...shown, state: 'dead', dead }
  if (!keep) return { ...shown, state: 'none-kept' }
  const action: Action = pattern ? { type: 'keep-pattern', pattern, dice } : { type: 'keep', dice }
  return { ...shown, state: 'scores', hot: keep.dice.length === turn.diceInHand, actions: [...roll, action] }
}

/** The tray from which these actions were logged, for undo to bring back. */
export function trayBefore(actions: Action[], rules: Rules): Tray {
  const rolled = actions.find((action) => action.type === 'roll')?.dice
  const named = actions.find((action) => action.type === 'keep-pattern')
  const entered = actions.flatMap(
    (action) => (action.type !== 'roll' && 'dice' in action && action.dice) || [],
  )
  const faces = rolled ?? entered
  const kept = positionsOf(entered, faces)
  // Only a die that could score more than what was kept has to be marked as left out.
  const worth = scoreKeep(entered, rules)?.points ?? 0
  const better = legalKeeps(faces, rules).filter(({ points }) => points > worth)
  const scoring = better.flatMap(({ dice }) => positionsOf(dice, faces))
  const tray = (isLeftOut: (at: number) => boolean): Tray => ({
    pattern: named?.pattern ?? null,
    dice: faces.map((face, at) => ({ face, single: true, leftOut: isLeftOut(at) && !kept.includes(at) })),
  })
  const keptMost = rolled && (bestKeep(entered, rules)?.dice.length ?? 0) < entered.length
  return keptMost ? { ...tray(() => true), keepMost: true } : tray((at) => scoring.includes(at))
}
