import { endHasBegun, isOver } from '../game/ending'
import { playerUp, type PlayerId } from '../game/game'
import type { Refusal } from '../game/refusal'
import { opensRound } from '../game/rotation'
import { TURN_POINTS, type TurnResult } from '../game/turn'
import { isCallName } from '../rules/calls'
import { LIMITS } from '../rules/limits'
import { checkValue } from '../rules/points'
import type { Correction, Entry, EntryId } from './entry'
import { roundShown } from './rounds'
import { bareTurn, betweenTurns, moveOn, skipIfSittingOut, write, type Sheet } from './sheet'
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
      isTurn(line) && opensRound(game, line.player) && !endHasBegun(game) && !isOver(game)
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

const isRules = (line: Line): boolean => line.kind === 'table' && line.change.type === 'rules'

/** The changes of rules that are waiting for the turn in play to end. */
function waitingRules({ lines }: Sheet): Line[] {
  const settled = lines.findLastIndex((line) => line.kind !== 'table' || (isRules(line) && !line.midTurn))
  return lines.slice(settled + 1).filter(isRules)
}

/**
 * Whoever a skip was meant for keeps it, and so does someone who played that turn later. A line that has
 * no round yet is the one being inserted.
 */
const staysPut = (line: TurnLine | Unscored<TurnLine>): line is TurnLine =>
  'round' in line && (line.result.kind === 'skip' || line.replaced[0]?.kind === 'skip')

/**
 * Writes these lines again, in the order in which they happened: each turn goes to whoever is up by then, and a
 * seat change comes after the same turn as before.
 */
function dealAgain(sheet: Sheet, lines: (Line | Unscored<TurnLine>)[], cause: EntryId): void {
  // The skips of those who sit out are written afresh.
  let fixed = lines
    .filter(isTurn)
    .filter(staysPut)
    .filter((line) => !isAutomatic(line))

  function writeSkips(): void {
    for (;;) {
      const game = betweenTurns(sheet)
      const up = playerUp(game)
      const own = fixed.find(({ player, round }) => player === up?.id && round <= game.round)
      if (own) fixed = fixed.filter((line) => line !== own)
      if (own) write(sheet, own)
      else if (!skipIfSittingOut(sheet, cause)) return
    }
  }

  writeSkips()
  for (const line of lines) {
    if (!isTurn(line)) write(sheet, line)
    else if (!staysPut(line)) write(sheet, { ...line, player: nextPlayer(sheet, line.player) })
    writeSkips()
  }
  // A skip that play no longer reaches goes, but points that were filled in are never dropped.
  rewrite(
    sheet,
    sheet.lines.length,
    fixed.filter(({ result }) => result.kind !== 'skip'),
    cause,
  )
  moveOn(sheet, cause)
  sheet.open &&= { ...sheet.open, player: nextPlayer(sheet, sheet.open.player) }
}

const isAutomatic = ({ origin, replaced }: TurnLine): boolean =>
  origin === 'sitting-out' && replaced.length === 0

/**
 * Puts `instead` in the place of the target, and deals out again what follows. Rules that wait for the turn
 * in play go on waiting for it, and those that waited for a turn that no longer moves along take effect.
 */
function shift(sheet: Sheet, target: TurnLine, instead: Unscored<TurnLine>[], cause: EntryId): void {
  const waiting = waitingRules(sheet)
  let from = sheet.lines.lastIndexOf(target)
  while (sheet.lines[from - 1]?.kind === 'table') from--
  const later = sheet.lines.splice(from).filter((line) => !waiting.includes(line))
  const settled = later.map((line, at): Line => {
    if (!isRules(line) || line.kind !== 'table') return line
    const next = later.slice(at).find(({ kind }) => kind !== 'table')
    const goes = next === target ? !instead.includes(target) : next && isTurn(next) && staysPut(next)
    return goes ? { ...line, midTurn: false } : line
  })
  dealAgain(
    sheet,
    settled.flatMap<Line | Unscored<TurnLine>>((line) => (line === target ? instead : line)),
    cause,
  )
  for (const rules of waiting) write(sheet, rules)
}

/** In format 1 the places on the sheet kept their players, and what was entered moved along one place. */
function insertInFormat1(sheet: Sheet, target: TurnLine, result: TurnResult, id: EntryId): void {
  const { lines } = sheet
  const from = lines.lastIndexOf(target)
  const waiting = waitingRules(sheet)
  let moving = bareTurn(id, target.player, result, 'inserted')
  const unscored = lines.slice(from).flatMap((line): Unscored | [] => {
    if (!isTurn(line) || line.result.kind === 'skip') return waiting.includes(line) ? [] : line
    const placed = { ...moving, player: line.player, playedIn: roundShown(line) }
    moving = line
    return placed
  })
  rewrite(sheet, from, unscored, id)
  moveOn(sheet, id)
  const player = nextPlayer(sheet, moving.player)
  write(sheet, { ...moving, player })
  moveOn(sheet, id)
  for (const rules of waiting) write(sheet, rules)
  sheet.open &&= { ...sheet.open, player: nextPlayer(sheet, player) }
}

/** A result holds all of its call, so the rules need not have that call any longer. */
function resultRefusal(result: TurnResult): Refusal | null {
  if (result.kind === 'bank') return checkValue(result.points, TURN_POINTS)
  if ('call' in result && !isCallName(result.call ?? '')) return { code: 'unknown-call' }
  return result.kind === 'cost' ? checkValue(result.points, LIMITS.callCost) : null
}

/** Corrects a past turn and works out everything after it again, or gives the reason why not. */
export function correct(sheet: Sheet, entry: Entry<Correction>): Refusal | null {
  if (sheet.start.dice === 'digital') return { code: 'real-dice-only' }
  const target = sheet.lines.findLast((line): line is TurnLine => isTurn(line) && line.id === entry.turn)
  if (!target) return { code: 'unknown-turn' }
  if (entry.type === 'remove') {
    shift(sheet, target, [], entry.id)
    return null
  }
  const { result } = entry
  const bad = resultRefusal(result)
  if (bad) return bad
  // A skip holds nothing to move along, so a turn inserted there fills it in.
  if (entry.type === 'amend' || target.result.kind === 'skip') amend(sheet, target, result, entry.id)
  else if (!entry.ruling) insertInFormat1(sheet, target, result, entry.id)
  else shift(sheet, target, [bareTurn(entry.id, target.player, result, 'inserted'), target], entry.id)
  return null
}
