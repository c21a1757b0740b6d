import { playerUp, type PlayerId } from '../game/game'
import { refuse, type Refused } from '../game/refusal'
import { roundFrom } from '../game/rotation'
import { TURN_POINTS, type TurnResult } from '../game/turn'
import { checkValue } from '../rules/points'
import type { Correction, Entry } from './entry'
import { bareTurn, betweenTurns, moveOn, write, type Ledger } from './ledger'
import { fold, isTurn, type SheetRecord, type TurnLine, type TurnRecord } from './sheet'

function refolded(ledger: Ledger, records: SheetRecord[]): Ledger {
  return { ...ledger, lines: fold(ledger.start, records) }
}

function amend(ledger: Ledger, target: TurnLine, result: TurnResult): Ledger {
  const amended = { ...target, result, replaced: [...target.replaced, target.outcome] }
  return refolded(
    ledger,
    ledger.lines.map((line) => (line === target ? amended : line)),
  )
}

/** Who gets the next turn on the sheet: whoever is up or, past the end, the next seat. */
function nextPlayer(ledger: Ledger, last: PlayerId): PlayerId {
  const game = betweenTurns(ledger)
  return playerUp(game)?.id ?? roundFrom(game, last)[0] ?? last
}

/**
 * The places on the sheet keep their players, and what was entered moves along one place, so the
 * shift holds across any seat changes. A skip was meant for its player, and stays.
 */
function insert(ledger: Ledger, target: TurnLine, { id, result }: Entry<Correction>): Ledger {
  const from = ledger.lines.indexOf(target)
  let moving: TurnRecord = bareTurn(id, target.player, result, 'inserted')
  const records = ledger.lines.map((line, at): SheetRecord => {
    if (at < from || !isTurn(line) || (at > from && line.result.kind === 'skip')) return line
    const placed = { ...moving, player: line.player }
    moving = line
    return placed
  })
  const shifted = moveOn(refolded({ ...ledger, open: null }, records), id)
  const player = nextPlayer(shifted, moving.player)
  const closed = moveOn(write(shifted, { ...moving, player }), id)
  return { ...closed, open: ledger.open && { ...ledger.open, player: nextPlayer(closed, player) } }
}

/** The ledger with a past turn corrected and everything after it worked out again. */
export function correct(ledger: Ledger, entry: Entry<Correction>): { ok: true; ledger: Ledger } | Refused {
  if (ledger.start.dice === 'digital') return refuse({ code: 'real-dice-only' })
  const target = ledger.lines.filter(isTurn).find(({ id }) => id === entry.turn)
  if (!target) return refuse({ code: 'unknown-turn' })
  const { result } = entry
  const bad = result.kind === 'bank' && checkValue(result.points, TURN_POINTS)
  if (bad) return refuse(bad)
  return {
    ok: true,
    ledger: entry.type === 'amend' ? amend(ledger, target, result) : insert(ledger, target, entry),
  }
}
