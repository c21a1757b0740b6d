import { mover } from '../game/apply'
import { refuse, type Refused } from '../game/refusal'
import type { TableChange } from '../game/table'
import { tableRefusal } from '../game/table-guard'
import { stepTurn } from '../game/turn'
import { correct } from './corrections'
import type { Deed, Entry, Play } from './entry'
import { gameOf, moveOn, write, type Ledger } from './ledger'

export type Done = { ok: true; ledger: Ledger } | Refused

/** The same steps as `apply`, keeping a record of the turn as it goes. */
function play(ledger: Ledger, entry: Entry<Play>): Done {
  const game = gameOf(ledger)
  const up = mover(game)
  if (!up.ok) return up
  const { turn: id, player } = entry
  if (player !== up.player.id || id !== (ledger.open?.id ?? entry.id)) return refuse({ code: 'wrong-turn' })
  if (entry.actions.length === 0) return refuse({ code: 'unknown-action' })
  let { turn } = game
  let actions = ledger.open?.actions ?? []
  for (const [at, action] of entry.actions.entries()) {
    const step = stepTurn({ ...game, turn }, up.player, action)
    if (!step.ok) return step
    turn = step.turn
    actions = action.type === 'take-back' ? [] : [...actions, action]
    if (!step.result) continue
    if (at < entry.actions.length - 1) return refuse({ code: 'wrong-turn' })
    const record = { id, player, actions, turn, result: step.result, replaced: [] }
    return {
      ok: true,
      ledger: write({ ...ledger, open: null }, { ...record, kind: 'turn', origin: 'played' }),
    }
  }
  return { ok: true, ledger: { ...ledger, open: actions.length > 0 ? { id, player, actions, turn } : null } }
}

function changeAtTable(ledger: Ledger, change: TableChange): Done {
  const refusal = tableRefusal(gameOf(ledger), change)
  if (refusal) return refuse(refusal)
  return { ok: true, ledger: write(ledger, { kind: 'table', change, midTurn: ledger.open !== null }) }
}

function carryOut(ledger: Ledger, entry: Entry<Deed>): Done {
  switch (entry.type) {
    case 'play':
      return play(ledger, entry)
    case 'amend':
    case 'insert':
      return correct(ledger, entry)
    default:
      return changeAtTable(ledger, entry)
  }
}

/** The ledger after one deed, or the reason why it cannot be done. */
export function perform(ledger: Ledger, entry: Entry<Deed>): Done {
  const done = carryOut(ledger, entry)
  return done.ok ? { ok: true, ledger: moveOn(done.ledger, entry.id) } : done
}
