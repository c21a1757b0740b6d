import { isOffBoard } from '../game/banking'
import { inPlayOff, isOver } from '../game/ending'
import { findPlayer, type Game, type Player, type PlayerId } from '../game/game'
import { callOfResult, endingCalls, type EndingCall, type TurnResult } from '../game/turn'
import type { Sheet } from './sheet'
import { isTurn, playerOf, type Line, type TurnLine } from './line'

/** One row of the score sheet. */
export interface Round {
  number: number
  /** Which play-off it is, from 1, if it is one. */
  playOff?: number
  turns: Partial<Record<PlayerId, TurnLine>>
  /** What else happened at the table in this round. */
  notes: Note[]
  /** The notes to read ahead of the turns: those from before the first, or before that of the player they are about. */
  early?: Note[]
}

type Note = Exclude<Line, TurnLine>

/** The notes to read after the turns. */
export const lateNotes = ({ notes, early }: Pick<Round, 'notes' | 'early'>): Note[] =>
  notes.filter((note) => !early?.includes(note))

function isAbout(note: Note, player: PlayerId): boolean {
  // A new name changes nothing of the turn, and would pass earlier notes that still have the old one.
  if (note.kind !== 'table' || note.change.type === 'rename') return false
  const hasJoined = !findPlayer(note.before, player) && !!findPlayer(note.after, player)
  return hasJoined || ('player' in note.change && note.change.player === player)
}

/**
 * New seats, a new name and news of someone with no turn in the round belong to no turn. They go ahead with a later
 * note, or one made just before. No note passes an earlier one.
 */
function earlyNotes({ notes, turns }: Round, isEarly: (note: Note) => boolean): Note[] {
  const followsNoTurn = (note: Note): boolean =>
    note.kind === 'table' &&
    !['rules', 'end'].includes(note.change.type) &&
    !Object.keys(turns).some((player) => isAbout(note, player))
  const early: Note[] = []
  for (const [at, note] of notes.entries()) {
    const hasCompany = notes.slice(at).some(isEarly) || early.at(-1)?.after === note.before
    if (!isEarly(note) && !(hasCompany && followsNoTurn(note))) break
    early.push(note)
  }
  return early
}

/** Which play-off a turn belongs to, from 1, if any. */
export const playOffOf = ({ before, status }: TurnLine): number | undefined =>
  inPlayOff(before) && status !== 'after-end' ? before.playOff?.number : undefined

const isReorder = (line?: Line): boolean => line?.kind === 'table' && line.change.type === 'reorder'

/** Seats are moved a place at a time. Of several orders in a row, only the last is worth a note. */
export const withSettledSeats = (lines: readonly Line[]): Line[] =>
  lines.filter((line, at) => !isReorder(line) || !isReorder(lines[at + 1]))

/** The round that a line is shown in. Stored corrections are replayed by `round`. */
export const roundShown = (line: Line): number => (isTurn(line) && line.playedIn) || line.round

/** The sheet's lines laid out in rows. */
export function roundsOf({ lines }: Pick<Sheet, 'lines'>): Round[] {
  const rounds = new Map<number, Round>()
  for (const line of lines) {
    let number = roundShown(line)
    // The turns of someone whom a correction took out of the game belong to no round, and each needs a cell.
    while (isTurn(line) && rounds.get(number)?.turns[line.player]) number++
    const round = rounds.get(number) ?? { number, turns: {}, notes: [] }
    rounds.set(number, round)
    if (isTurn(line) && playOffOf(line)) round.playOff ??= playOffOf(line)
    if (isTurn(line)) round.turns[line.player] = line
    else if (!endedTooLate(line) || !round.notes.some(endedTooLate)) round.notes.push(line)
    if (round.notes.length === 0) continue
    const isBeforeAll = Object.keys(round.turns).length === 0
    const isEarly = (note: Note): boolean =>
      isBeforeAll || !!round.early?.includes(note) || (isTurn(line) && isAbout(note, line.player))
    round.early = earlyNotes(round, isEarly)
  }
  return [...rounds.values()].sort((a, b) => a.number - b.number)
}

/** The running total beside a turn. */
export function totalAfter(line: TurnLine): number {
  return playerOf(line.after, line.player).total
}

export function beganEnd({ before, after }: Line): boolean {
  return !before.finalTurns && after.finalTurns !== null
}

/** Someone whose join a correction has left after the end, and who so has no rank. */
export function joinedTooLate({ before, after }: Line): Player | undefined {
  return after.players.find(({ id, status }) => status === 'left' && !findPlayer(before, id))
}

/** A leaving, a sitting out or a return that has no effect any more, since a correction moved the end. */
export function movedTooLate(line: Line): boolean {
  if (line.kind !== 'table') return false
  const { change, before, after } = line
  if (change.type !== 'leave' && change.type !== 'sit-out' && change.type !== 'return') return false
  return playerOf(before, change.player).status === playerOf(after, change.player).status
}

/** An early end, or a word on whether it counts, that a correction has left after the game's own end. */
export function endedTooLate(line: Line): boolean {
  return line.kind === 'table' && line.change.type === 'end' && !line.after.endedEarly
}

/** The bank that met the opening. */
export function gotOnBoard({ before, after, player }: TurnLine): boolean {
  return isOffBoard(playerOf(before, player), before.rules) && playerOf(after, player).onBoard
}

/** The penalty after which a player has to open again. */
export function fellOffBoard({ before, after, player }: TurnLine): boolean {
  return playerOf(before, player).onBoard && !playerOf(after, player).onBoard
}

/** The bank that took the lead in the final turns, and so began them anew. */
export function restartedFinalTurns({ before, after }: Line): boolean {
  return !!before.finalTurns && before.finalTurns.startedBy !== after.finalTurns?.startedBy
}

/** Why a turn does not count. The last three are turns that a correction has left over in a game that is still on. */
export type NotCounted =
  Exclude<TurnLine['status'], 'counted'> | 'not-seated' | 'no-play-off-turn' | 'no-final-turn'

export function whyNotCounted({ status, before, player }: TurnLine): NotCounted | null {
  if (status === 'counted') return null
  if (status !== 'after-end' || isOver(before)) return status
  if (playerOf(before, player).status === 'left') return 'not-seated'
  return inPlayOff(before) ? 'no-play-off-turn' : 'no-final-turn'
}

/** The names of the house calls that scored in a turn as it was played, with dice or in a typed total. */
const scoringCalls = ({ turn, actions }: TurnLine): string[] => [
  ...turn.keeps.flatMap(({ call }) => call?.name ?? []),
  ...actions.flatMap((action) => (action.type === 'total' && action.calls) || []),
]

/** The names of a turn's house calls, in order, as they were when it was played. A correction replaces them. */
export function callsIn(line: TurnLine): string[] {
  return callsInVersion(line, line.replaced.length)
}

/** `version` counts corrections: 0 is the turn as it was played. */
function callsInVersion(line: TurnLine, version: number): string[] {
  const ending = callOfResult(line.replaced[version] ?? line.outcome)
  return [...(version === 0 ? scoringCalls(line) : []), ...(ending ? [ending.name] : [])]
}

/** The results that corrections replaced, oldest first, each with the names of its house calls. */
export const replacedIn = (line: TurnLine): { result: TurnResult; calls: string[] }[] =>
  line.replaced.map((result, version) => ({ result, calls: callsInVersion(line, version) }))

/** The calls that a turn can be corrected to: those that it was played with, any added since, and the one that it has. */
export function callsFor({ before, outcome }: TurnLine, now: Game): EndingCall[] {
  const calls = [before.rules, now.nextRules ?? now.rules].flatMap(endingCalls)
  const offered = calls.filter((call, at) => calls.findIndex(({ name }) => name === call.name) === at)
  const own = callOfResult(outcome)
  if (!own) return offered
  const at = offered.findIndex(({ name }) => name === own.name)
  return at < 0 ? [...offered, own] : offered.with(at, own)
}

/** Turns that a correction has left after the end add no rounds. */
export const roundsPlayed = ({ lines }: Pick<Sheet, 'lines'>): number =>
  lines.findLast((line) => isTurn(line) && line.status !== 'after-end')?.round ?? 1
