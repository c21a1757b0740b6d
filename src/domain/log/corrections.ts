import { playerUp, type PlayerId } from '../game/game'
import type { Refusal } from '../game/refusal'
import { opensRound } from '../game/rotation'
import { TURN_POINTS, type TurnResult } from '../game/turn'
import { checkValue } from '../rules/points'
import type { Correction, Entry, EntryId } from './entry'
import { bareTurn, betweenTurns, moveOn, write, type Ledger } from './ledger'
import { isTurn, type Line, type SheetRecord, type TurnLine, type TurnRecord } from './sheet'

/**
 * Works the sheet out again from line `from`, with these records. Moving the end can change who was at the
 * table, and so leave a player out of a round. They get a skip there, so no turn goes missing unseen.
 */
function rewrite(ledger: Ledger, from: number, records: SheetRecord[], cause: EntryId): void {
  ledger.lines.length = from
  for (const record of records) {
    const game = betweenTurns(ledger)
    const opensRoundEarly =
      isTurn(record) && opensRound(game, record.player) && !game.finalTurns && !game.endedEarly
    for (const player of opensRoundEarly ? game.toPlay : []) {
      write(ledger, bareTurn(`${cause}.${ledger.lines.length}`, player, { kind: 'skip' }, 'inserted'))
    }
    write(ledger, record)
  }
}

function amend(ledger: Ledger, target: TurnLine, result: TurnResult, id: EntryId): void {
  const from = ledger.lines.lastIndexOf(target)
  const amended = { ...target, result, replaced: [...target.replaced, target.outcome] }
  rewrite(ledger, from, [amended, ...ledger.lines.slice(from + 1)], id)
}

/** Who gets the next turn on the sheet: whoever is up or, past the end, would have been. */
function nextPlayer(ledger: Ledger, last: PlayerId): PlayerId {
  const game = betweenTurns(ledger)
  return playerUp(game)?.id ?? game.toPlay[0] ?? last
}

const isRules = (record: SheetRecord): boolean => record.kind === 'table' && record.change.type === 'rules'

/** The changes of rules that are waiting for the turn in play to end. */
function waitingRules({ lines }: Ledger): Line[] {
  const settled = lines.findLastIndex((line) => line.kind !== 'table' || (isRules(line) && !line.midTurn))
  return lines.slice(settled + 1).filter(isRules)
}

/** Hands the turn in play, and any rules that wait for it, to whoever is up now. */
function resume(ledger: Ledger, waiting: Line[], last: PlayerId): void {
  for (const rules of waiting) write(ledger, rules)
  ledger.open &&= { ...ledger.open, player: nextPlayer(ledger, last) }
}

/** A skip was meant for its player, so it stays where it is when other turns move. */
const movesAlong = (line: Line): line is TurnLine => isTurn(line) && line.result.kind !== 'skip'

/**
 * The places on the sheet keep their players, and what was entered moves along one place, so the
 * shift holds across any seat changes.
 */
function insert(ledger: Ledger, target: TurnLine, result: TurnResult, id: EntryId): void {
  const from = ledger.lines.lastIndexOf(target)
  const waiting = waitingRules(ledger)
  let moving: TurnRecord = bareTurn(id, target.player, result, 'inserted')
  const records = ledger.lines.slice(from).flatMap((line): SheetRecord | [] => {
    if (!movesAlong(line)) return waiting.includes(line) ? [] : line
    const placed = { ...moving, player: line.player }
    moving = line
    return placed
  })
  rewrite(ledger, from, records, id)
  moveOn(ledger, id)
  const player = nextPlayer(ledger, moving.player)
  write(ledger, { ...moving, player })
  moveOn(ledger, id)
  resume(ledger, waiting, player)
}

/** The opposite of `insert`. The last place on the sheet falls free, and its player is up again. */
function remove(ledger: Ledger, target: TurnLine, id: EntryId): void {
  const { lines } = ledger
  // From just after the turn before, since rules that were changed during the target may be affected.
  let from = lines.lastIndexOf(target)
  while (lines[from - 1]?.kind === 'table') from--
  const waiting = waitingRules(ledger)
  const later = lines.slice(from).filter((line) => !waiting.includes(line))
  const moving = later.filter(movesAlong).filter((line) => line !== target)
  let [taken, freed] = [0, false]
  const records = later.flatMap((line): SheetRecord | [] => {
    if (!isTurn(line)) return line
    if (line !== target && !movesAlong(line)) return freed ? [] : line
    const next = moving[taken++]
    freed = !next
    return next ? { ...next, player: line.player } : []
  })
  // Rules that waited for the place that is now free have nothing to wait for.
  const lastTurn = records.findLastIndex(isTurn)
  const settled = records.map((record, at) =>
    at > lastTurn && record.kind === 'table' ? { ...record, midTurn: false } : record,
  )
  rewrite(ledger, from, settled, id)
  moveOn(ledger, id)
  resume(ledger, waiting, target.player)
}

/** Corrects a past turn and works out everything after it again, or gives the reason why not. */
export function correct(ledger: Ledger, entry: Entry<Correction>): Refusal | null {
  if (ledger.start.dice === 'digital') return { code: 'real-dice-only' }
  const target = ledger.lines.findLast((line): line is TurnLine => isTurn(line) && line.id === entry.turn)
  if (!target) return { code: 'unknown-turn' }
  if (entry.type === 'remove') {
    remove(ledger, target, entry.id)
    return null
  }
  const { result } = entry
  const bad = result.kind === 'bank' ? checkValue(result.points, TURN_POINTS) : null
  // A skip holds nothing to move along, so a turn inserted there fills it in.
  if (!bad) (entry.type === 'insert' && movesAlong(target) ? insert : amend)(ledger, target, result, entry.id)
  return bad
}
