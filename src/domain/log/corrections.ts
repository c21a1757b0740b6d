import { playerUp, type Game, type PlayerId } from '../game/game'
import { refuse, type Refused } from '../game/refusal'
import { opensRound } from '../game/rotation'
import { TURN_POINTS } from '../game/turn'
import { checkValue } from '../rules/points'
import type { Correction, Entry, EntryId } from './entry'
import { bareTurn, betweenTurns, moveOn, write, type Ledger } from './ledger'
import { isTurn, lineFor, type Line, type SheetRecord, type TurnLine, type TurnRecord } from './sheet'

/**
 * Works the whole sheet out again. Moving the end can change who was at the table, and so leave a
 * player out of a round. They get a skip there, which can be filled in, so no turn goes missing unseen.
 */
function refolded(ledger: Ledger, records: SheetRecord[], cause: EntryId): Ledger {
  const lines: Line[] = []
  const game = (): Game => betweenTurns({ ...ledger, lines })
  const add = (record: SheetRecord): void => void lines.push(lineFor(game(), record))
  for (const record of records) {
    const { toPlay, finalTurns, endedEarly } = game()
    const opensRoundEarly = isTurn(record) && opensRound(game(), record.player) && !finalTurns && !endedEarly
    for (const player of opensRoundEarly ? toPlay : []) {
      add(bareTurn(`${cause}.${lines.length}`, player, { kind: 'skip' }, 'inserted'))
    }
    add(record)
  }
  return { ...ledger, lines }
}

function amend(ledger: Ledger, target: TurnLine, { id, result }: Entry<Correction>): Ledger {
  const amended = { ...target, result, replaced: [...target.replaced, target.outcome] }
  const records = ledger.lines.map((line) => (line === target ? amended : line))
  return refolded(ledger, records, id)
}

/** Who gets the next turn on the sheet: whoever is up or, past the end, would have been. */
function nextPlayer(ledger: Ledger, last: PlayerId): PlayerId {
  const game = betweenTurns(ledger)
  return playerUp(game)?.id ?? game.toPlay[0] ?? last
}

/** The changes of rules that are waiting for the turn in play to end. */
function waitingRules({ lines }: Ledger): Line[] {
  const isRules = (line: Line): boolean => line.kind === 'table' && line.change.type === 'rules'
  const settled = lines.findLastIndex((line) => line.kind !== 'table' || (isRules(line) && !line.midTurn))
  return lines.slice(settled + 1).filter(isRules)
}

/**
 * The places on the sheet keep their players, and what was entered moves along one place, so the
 * shift holds across any seat changes. A skip was meant for its player, and stays.
 */
function insert(ledger: Ledger, target: TurnLine, { id, result }: Entry<Correction>): Ledger {
  const from = ledger.lines.indexOf(target)
  let moving: TurnRecord = bareTurn(id, target.player, result, 'inserted')
  const waiting = waitingRules(ledger)
  const settled = ledger.lines.filter((line) => !waiting.includes(line))
  const records = settled.map((line, at): SheetRecord => {
    if (at < from || !isTurn(line) || line.result.kind === 'skip') return line
    const placed = { ...moving, player: line.player }
    moving = line
    return placed
  })
  const shifted = moveOn(refolded({ ...ledger, open: null }, records, id), id)
  const player = nextPlayer(shifted, moving.player)
  const closed = waiting.reduce(write, moveOn(write(shifted, { ...moving, player }), id))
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
  // A skip holds nothing to move along, so a turn inserted there fills it in.
  const shifts = entry.type === 'insert' && target.result.kind !== 'skip'
  return { ok: true, ledger: (shifts ? insert : amend)(ledger, target, entry) }
}
