import { playerUp, type PlayerId } from '../game/game'
import type { Refusal } from '../game/refusal'
import { opensRound } from '../game/rotation'
import { TURN_POINTS, type TurnResult } from '../game/turn'
import { checkValue } from '../rules/points'
import type { Correction, Entry, EntryId } from './entry'
import { bareTurn, betweenTurns, moveOn, write, type Sheet } from './sheet'
import { isTurn, type Line, type Unscored, type TurnLine } from './line'

/**
 * Works the sheet out again from line `from`, with these lines. Moving the end can change who was at the
 * table, and so leave a player out of a round. They get a skip there, so no turn goes missing unseen.
 */
function rewrite(sheet: Sheet, from: number, unscored: Unscored[], cause: EntryId): void {
  sheet.lines.length = from
  for (const line of unscored) {
    const game = betweenTurns(sheet)
    const opensRoundEarly =
      isTurn(line) && opensRound(game, line.player) && !game.finalTurns && !game.endedEarly
    for (const player of opensRoundEarly ? game.toPlay : []) {
      write(sheet, bareTurn(`${cause}.${sheet.lines.length}`, player, { kind: 'skip' }, 'inserted'))
    }
    write(sheet, line)
  }
}

function amend(sheet: Sheet, target: TurnLine, result: TurnResult, id: EntryId): void {
  const from = sheet.lines.lastIndexOf(target)
  const amended = { ...target, result, replaced: [...target.replaced, target.outcome] }
  rewrite(sheet, from, [amended, ...sheet.lines.slice(from + 1)], id)
}

/** Who gets the next turn on the sheet: whoever is up or, past the end, would have been. */
function nextPlayer(sheet: Sheet, last: PlayerId): PlayerId {
  const game = betweenTurns(sheet)
  return playerUp(game)?.id ?? game.toPlay[0] ?? last
}

const isRules = (line: Unscored): boolean => line.kind === 'table' && line.change.type === 'rules'

/** The changes of rules that are waiting for the turn in play to end. */
function waitingRules({ lines }: Sheet): Line[] {
  const settled = lines.findLastIndex((line) => line.kind !== 'table' || (isRules(line) && !line.midTurn))
  return lines.slice(settled + 1).filter(isRules)
}

/** Hands the turn in play, and any rules that wait for it, to whoever is up now. */
function resume(sheet: Sheet, waiting: Line[], last: PlayerId): void {
  for (const rules of waiting) write(sheet, rules)
  sheet.open &&= { ...sheet.open, player: nextPlayer(sheet, last) }
}

/** A skip was meant for its player, so it stays where it is when other turns move. */
const movesAlong = (line: Line): line is TurnLine => isTurn(line) && line.result.kind !== 'skip'

/**
 * The places on the sheet keep their players, and what was entered moves along one place, so the
 * shift holds across any seat changes.
 */
function insert(sheet: Sheet, target: TurnLine, result: TurnResult, id: EntryId): void {
  const from = sheet.lines.lastIndexOf(target)
  const waiting = waitingRules(sheet)
  let moving: Unscored<TurnLine> = bareTurn(id, target.player, result, 'inserted')
  const unscored = sheet.lines.slice(from).flatMap((line): Unscored | [] => {
    if (!movesAlong(line)) return waiting.includes(line) ? [] : line
    const placed = { ...moving, player: line.player }
    moving = line
    return placed
  })
  rewrite(sheet, from, unscored, id)
  moveOn(sheet, id)
  const player = nextPlayer(sheet, moving.player)
  write(sheet, { ...moving, player })
  moveOn(sheet, id)
  resume(sheet, waiting, player)
}

/** The opposite of `insert`. The last place on the sheet falls free, and its player is up again. */
function remove(sheet: Sheet, target: TurnLine, id: EntryId): void {
  const { lines } = sheet
  // From just after the turn before, since rules that were changed during the target may be affected.
  let from = lines.lastIndexOf(target)
  while (lines[from - 1]?.kind === 'table') from--
  const waiting = waitingRules(sheet)
  const later = lines.slice(from).filter((line) => !waiting.includes(line))
  const moving = later.filter(movesAlong).filter((line) => line !== target)
  let [taken, freed] = [0, false]
  const unscored = later.flatMap((line): Unscored | [] => {
    if (!isTurn(line)) return line
    if (line !== target && !movesAlong(line)) return freed ? [] : line
    const next = moving[taken++]
    freed = !next
    return next ? { ...next, player: line.player } : []
  })
  // Rules that waited for the place that is now free have nothing to wait for.
  const lastTurn = unscored.findLastIndex(isTurn)
  const settled = unscored.map((line, at) =>
    at > lastTurn && line.kind === 'table' ? { ...line, midTurn: false } : line,
  )
  rewrite(sheet, from, settled, id)
  moveOn(sheet, id)
  resume(sheet, waiting, target.player)
}

/** Corrects a past turn and works out everything after it again, or gives the reason why not. */
export function correct(sheet: Sheet, entry: Entry<Correction>): Refusal | null {
  if (sheet.start.dice === 'digital') return { code: 'real-dice-only' }
  const target = sheet.lines.findLast((line): line is TurnLine => isTurn(line) && line.id === entry.turn)
  if (!target) return { code: 'unknown-turn' }
  if (entry.type === 'remove') {
    remove(sheet, target, entry.id)
    return null
  }
  const { result } = entry
  const bad = result.kind === 'bank' ? checkValue(result.points, TURN_POINTS) : null
  // A skip holds nothing to move along, so a turn inserted there fills it in.
  if (!bad) (entry.type === 'insert' && movesAlong(target) ? insert : amend)(sheet, target, result, entry.id)
  return bad
}
