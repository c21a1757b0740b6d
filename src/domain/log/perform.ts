import { mover } from '../game/apply'
import { isWaiting } from '../game/ending'
import { playerUp } from '../game/game'
import type { Refusal } from '../game/refusal'
import { tableRefusal, type TableChange } from '../game/table'
import { playAction } from '../game/turn'
import { pointsAtRisk } from '../pad/draft'
import { correct } from './corrections'
import { isCorrection, type Correction, type Entry, type Play, type UndoableEntry } from './entry'
import { betweenTurns, gameOf, moveOn, write, type Sheet } from './sheet'

/** The same steps as `apply`, keeping the turn's actions as it goes. */
function play(sheet: Sheet, entry: Entry<Play>): Refusal | null {
  const game = gameOf(sheet)
  const up = mover(game)
  if (!up.ok) return up.refusal
  const { turn: id, player } = entry
  if (player !== up.player.id || id !== (sheet.open?.id ?? entry.id)) return { code: 'wrong-turn' }
  if (entry.actions.length === 0) return { code: 'unknown-action' }
  let { turn } = game
  let actions = sheet.open?.actions ?? []
  for (const [at, action] of entry.actions.entries()) {
    const step = playAction({ ...game, turn }, up.player, action)
    if (!step.ok) return step.refusal
    turn = step.turn
    actions = action.type === 'take-back' ? [] : [...actions, action]
    if (!step.result) continue
    if (at < entry.actions.length - 1) return { code: 'wrong-turn' }
    sheet.open = null
    write(sheet, {
      kind: 'turn',
      id,
      player,
      actions,
      turn,
      result: step.result,
      replaced: [],
      origin: 'played',
    })
    return null
  }
  sheet.open = actions.length > 0 ? { id, player, actions, turn } : null
  return null
}

function changeAtTable(sheet: Sheet, change: TableChange): Refusal | null {
  const refusal = tableRefusal(gameOf(sheet), change)
  if (!refusal) write(sheet, { kind: 'table', change, midTurn: sheet.open !== null })
  return refusal
}

/** A game that is waiting for players keeps the turn of whoever sat out. */
function canGoOn(sheet: Sheet, { ruling }: Entry): boolean {
  const game = betweenTurns(sheet)
  const up = playerUp(game)
  return !!up && up.id === sheet.open?.player && (up.status === 'playing' || (!!ruling && isWaiting(game)))
}

/** The turn in play goes on through a correction or a change at the table, or is written down as unfinished. */
function interrupt(sheet: Sheet, entry: Entry<Correction | TableChange>): Refusal | null {
  const { id, entered } = entry
  const game = gameOf(sheet)
  const up = playerUp(game)
  // Dice in the tray are a turn in play too, though nothing of it is logged yet.
  const onlyEntered = !sheet.open && entered && up
  if (onlyEntered) sheet.open = { id, player: up.id, actions: [], turn: game.turn }
  const refusal = isCorrection(entry) ? correct(sheet, entry) : changeAtTable(sheet, entry)
  const { open } = sheet
  if (!refusal && open && !canGoOn(sheet, entry)) {
    const points = entered ? pointsAtRisk(game, entered) : open.turn.points
    sheet.open = null
    write(sheet, { kind: 'unfinished', player: open.player, points, cause: id })
  }
  if (onlyEntered) sheet.open = null
  return refusal
}

/** Carries out one entry on the sheet, or leaves it as it was and gives the reason. */
export function perform(sheet: Sheet, entry: UndoableEntry): Refusal | null {
  const refusal = entry.type === 'play' ? play(sheet, entry) : interrupt(sheet, entry)
  if (!refusal) moveOn(sheet, entry.id)
  return refusal
}
