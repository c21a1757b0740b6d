import { mover } from '../game/apply'
import { isWaiting, playerUp } from '../game/game'
import type { Refusal } from '../game/refusal'
import type { TableChange } from '../game/table'
import { tableRefusal } from '../game/table-guard'
import { stepTurn } from '../game/turn'
import { pointsAtRisk } from '../pad/draft'
import { correct } from './corrections'
import { isCorrection, type Correction, type Deed, type Entry, type Play } from './entry'
import { betweenTurns, gameOf, moveOn, write, type Ledger } from './ledger'

/** The same steps as `apply`, keeping a record of the turn as it goes. */
function play(ledger: Ledger, entry: Entry<Play>): Refusal | null {
  const game = gameOf(ledger)
  const up = mover(game)
  if (!up.ok) return up.refusal
  const { turn: id, player } = entry
  if (player !== up.player.id || id !== (ledger.open?.id ?? entry.id)) return { code: 'wrong-turn' }
  if (entry.actions.length === 0) return { code: 'unknown-action' }
  let { turn } = game
  let actions = ledger.open?.actions ?? []
  for (const [at, action] of entry.actions.entries()) {
    const step = stepTurn({ ...game, turn }, up.player, action)
    if (!step.ok) return step.refusal
    turn = step.turn
    actions = action.type === 'take-back' ? [] : [...actions, action]
    if (!step.result) continue
    if (at < entry.actions.length - 1) return { code: 'wrong-turn' }
    ledger.open = null
    write(ledger, {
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
  ledger.open = actions.length > 0 ? { id, player, actions, turn } : null
  return null
}

function changeAtTable(ledger: Ledger, change: TableChange): Refusal | null {
  const refusal = tableRefusal(gameOf(ledger), change)
  if (!refusal) write(ledger, { kind: 'table', change, midTurn: ledger.open !== null })
  return refusal
}

/** A game that is waiting for players keeps the turn of whoever sat out. */
function canGoOn(ledger: Ledger, { ruling }: Entry): boolean {
  const game = betweenTurns(ledger)
  const up = playerUp(game)
  return !!up && up.id === ledger.open?.player && (up.status === 'playing' || (!!ruling && isWaiting(game)))
}

/** The turn in play goes on through a correction or a change at the table, or is written down as unfinished. */
function interrupt(ledger: Ledger, entry: Entry<Correction | TableChange>): Refusal | null {
  const { id, entered } = entry
  const game = gameOf(ledger)
  const up = playerUp(game)
  // Dice in the tray are a turn in play too, though nothing of it is logged yet.
  const onlyEntered = !ledger.open && entered && up
  if (onlyEntered) ledger.open = { id, player: up.id, actions: [], turn: game.turn }
  const refusal = isCorrection(entry) ? correct(ledger, entry) : changeAtTable(ledger, entry)
  const { open } = ledger
  if (!refusal && open && !canGoOn(ledger, entry)) {
    const points = entered ? pointsAtRisk(game, entered) : open.turn.points
    ledger.open = null
    write(ledger, { kind: 'unfinished', player: open.player, points, cause: id })
  }
  if (onlyEntered) ledger.open = null
  return refusal
}

/** Carries out one deed on the ledger, or leaves it as it was and gives the reason. */
export function perform(ledger: Ledger, entry: Entry<Deed>): Refusal | null {
  const refusal = entry.type === 'play' ? play(ledger, entry) : interrupt(ledger, entry)
  if (!refusal) moveOn(ledger, entry.id)
  return refusal
}
