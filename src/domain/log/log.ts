import type { Action } from '../game/action'
import { newGame, playerUp, type Game, type Setup } from '../game/game'
import { refuse, type Refusal, type Refused } from '../game/refusal'
import { perform } from './perform'
import { isCorrection, type UndoableEntry, type Entry, type EntryId, type Play } from './entry'
import { gameOf, type Sheet } from './sheet'

/** A game's entries and everything that follows from them. */
export interface Log extends Sheet {
  game: Game
  /** Every entry ever appended; an entry's place here is its sequence number. */
  entries: Entry[]
  /** The entries in force, oldest first. Undo takes the last. */
  done: UndoableEntry[]
  /** Entries that were undone. Redo takes the last. */
  undone: UndoableEntry[]
  /** The sheets before the last few entries, so that an undo need not replay the game. */
  recent: Sheet[]
}

export type Appended = { ok: true; log: Log } | Refused

const RECENT_KEPT = 16

export function newLog(setup: Setup): Log {
  const start = newGame(setup)
  return { start, lines: [], open: null, game: start, entries: [], done: [], undone: [], recent: [] }
}

/** The sheets before each of the last few entries, and after the last. The entries are known to be legal. */
function lastSheets(start: Game, entries: UndoableEntry[]): Sheet[] {
  const sheet: Sheet = { start, lines: [], open: null }
  const copies: Sheet[] = []
  for (const [at, performed] of entries.entries()) {
    if (at >= entries.length - RECENT_KEPT) copies.push(copyOf(sheet))
    perform(sheet, performed)
  }
  return [...copies, sheet]
}

const copyOf = ({ start, lines, open }: Sheet): Sheet => ({ start, lines: [...lines], open })

function logOf(
  sheet: Sheet,
  rest: Pick<Log, 'entries' | 'done' | 'undone' | 'recent'>,
): Appended & { ok: true } {
  return { ok: true, log: { ...sheet, game: gameOf(sheet), ...rest } }
}

function forward(log: Log, entry: Entry, performed: UndoableEntry, undone: UndoableEntry[]): Appended {
  const { start, lines, open } = log
  const sheet = copyOf(log)
  const refusal = perform(sheet, performed)
  if (refusal) return refuse(refusal)
  const recent = [...log.recent.slice(1 - RECENT_KEPT), { start, lines, open }]
  return logOf(sheet, { entries: [...log.entries, entry], done: [...log.done, performed], undone, recent })
}

/** The entry that Undo would take back. A match has no undo: its rolls are final, and its end shows the seed. */
export function undoable({ done, start }: Pick<Log, 'done' | 'start'>): UndoableEntry | null {
  return start.dice === 'real' || start.solo ? (done.at(-1) ?? null) : null
}

function undo(log: Log, entry: Entry, target: EntryId): Appended {
  const performed = undoable(log)
  if (performed?.id !== target) return refuse({ code: 'nothing-to-undo' })
  const done = log.done.slice(0, -1)
  const recent = log.recent.length > 0 ? [...log.recent] : lastSheets(log.start, done)
  const sheet = recent.pop() ?? log
  return logOf(sheet, { entries: [...log.entries, entry], done, undone: [...log.undone, performed], recent })
}

function redo(log: Log, entry: Entry, target: EntryId): Appended {
  const performed = log.undone.at(-1)
  if (performed?.id !== target) return refuse({ code: 'nothing-to-redo' })
  return forward(log, entry, performed, log.undone.slice(0, -1))
}

function isUndoable(entry: Entry): entry is UndoableEntry {
  return !('target' in entry)
}

/** The log with one more entry, or the reason why the entry does not fit. */
export function append(log: Log, entry: Entry): Appended {
  if (isUndoable(entry)) return forward(log, entry, entry, [])
  return (entry.type === 'undo' ? undo : redo)(log, entry, entry.target)
}

/** How to put the sheet back as it is now, after this entry. Only a correction changes lines already written. */
function wayBack(sheet: Sheet, performed: UndoableEntry): () => void {
  const { open, lines } = isCorrection(performed) ? copyOf(sheet) : sheet
  const { length } = lines
  return () => {
    if (isCorrection(performed)) sheet.lines = lines
    sheet.lines.length = length
    sheet.open = open
  }
}

/**
 * Replays stored entries, to the same log as appending them one by one, in time that grows only with their
 * number. A refusal comes with the sequence number of the entry that caused it.
 */
export function replay(setup: Setup, entries: Entry[]): { ok: true; log: Log } | (Refused & { at: number }) {
  const start = newGame(setup)
  const sheet: Sheet = { start, lines: [], open: null }
  const everUndone = new Set(entries.flatMap((entry) => (isUndoable(entry) ? [] : entry.target)))
  const waysBack: (() => void)[] = []
  const done: UndoableEntry[] = []
  const undone: UndoableEntry[] = []

  function step(entry: Entry): Refusal | null {
    if (entry.type === 'undo') {
      const performed = undoable({ done, start })
      if (performed?.id !== entry.target) return { code: 'nothing-to-undo' }
      waysBack.pop()?.()
      done.pop()
      undone.push(performed)
      return null
    }
    const performed = isUndoable(entry) ? entry : undone.pop()
    if (isUndoable(entry)) undone.length = 0
    if (!performed || (!isUndoable(entry) && performed.id !== entry.target))
      return { code: 'nothing-to-redo' }
    if (everUndone.has(performed.id)) waysBack.push(wayBack(sheet, performed))
    done.push(performed)
    return perform(sheet, performed)
  }

  for (const [at, entry] of entries.entries()) {
    const refusal = step(entry)
    if (refusal) return { ...refuse(refusal), at }
  }
  return logOf(sheet, { entries: [...entries], done, undone, recent: [] })
}

/** The entry in which the player who is up takes these actions. */
export function playEntry(log: Log, actions: Action[], id: EntryId): Entry<Play> {
  return { id, type: 'play', turn: log.open?.id ?? id, player: playerUp(log.game)?.id ?? '', actions }
}
