import type { Action } from '../game/action'
import { newGame, playerUp, type Game, type Setup } from '../game/game'
import { refuse, type Refused } from '../game/refusal'
import { perform, type Done } from './deeds'
import type { Deed, Entry, EntryId, Play } from './entry'
import { gameOf, type Ledger } from './ledger'

/** A game's entries and everything that follows from them. */
export interface Log extends Ledger {
  game: Game
  /** Every entry ever appended; an entry's place here is its sequence number. */
  entries: Entry[]
  /** The deeds in force, oldest first. Undo takes the last. */
  done: Entry<Deed>[]
  /** Deeds that were undone. Redo takes the last. */
  undone: Entry<Deed>[]
  /** The ledgers before the last few deeds, so that an undo need not replay the game. */
  recent: Ledger[]
}

export type Appended = { ok: true; log: Log } | Refused

const RECENT_KEPT = 16

export function newLog(setup: Setup): Log {
  const start = newGame(setup)
  return { start, lines: [], open: null, game: start, entries: [], done: [], undone: [], recent: [] }
}

function ledgerAfter(start: Game, deeds: Entry<Deed>[]): Done {
  const blank: Done = { ok: true, ledger: { start, lines: [], open: null } }
  return deeds.reduce<Done>((last, deed) => (last.ok ? perform(last.ledger, deed) : last), blank)
}

function updated(
  log: Log,
  entry: Entry,
  done: Done,
  stacks: Pick<Log, 'done' | 'undone' | 'recent'>,
): Appended {
  if (!done.ok) return done
  const { start, lines, open } = done.ledger
  const entries = [...log.entries, entry]
  return { ok: true, log: { start, lines, open, game: gameOf(done.ledger), entries, ...stacks } }
}

function forward(log: Log, entry: Entry, deed: Entry<Deed>, undone: Entry<Deed>[]): Appended {
  const { start, lines, open } = log
  const ledger = { start, lines, open }
  const recent = [...log.recent.slice(1 - RECENT_KEPT), ledger]
  return updated(log, entry, perform(ledger, deed), { done: [...log.done, deed], undone, recent })
}

/** The deed that Undo would take back. A match has no undo: its rolls are final, and its end shows the seed. */
export function undoable({ done, start }: Log): Entry<Deed> | null {
  return start.dice === 'real' || start.solo ? (done.at(-1) ?? null) : null
}

function undo(log: Log, entry: Entry, target: EntryId): Appended {
  const deed = undoable(log)
  if (deed?.id !== target) return refuse({ code: 'nothing-to-undo' })
  const done = log.done.slice(0, -1)
  const ledger = log.recent.at(-1)
  const stacks = { done, undone: [...log.undone, deed], recent: log.recent.slice(0, -1) }
  return updated(log, entry, ledger ? { ok: true, ledger } : ledgerAfter(log.start, done), stacks)
}

function redo(log: Log, entry: Entry, target: EntryId): Appended {
  const deed = log.undone.at(-1)
  if (deed?.id !== target) return refuse({ code: 'nothing-to-redo' })
  return forward(log, entry, deed, log.undone.slice(0, -1))
}

function isDeed(entry: Entry): entry is Entry<Deed> {
  return !('target' in entry)
}

/** The log with one more entry, or the reason why the entry does not fit. */
export function append(log: Log, entry: Entry): Appended {
  if (isDeed(entry)) return forward(log, entry, entry, [])
  return (entry.type === 'undo' ? undo : redo)(log, entry, entry.target)
}

/** Replays stored entries. A refusal comes with the sequence number of the entry that caused it. */
export function replay(setup: Setup, entries: Entry[]): { ok: true; log: Log } | (Refused & { at: number }) {
  let log = newLog(setup)
  for (const [at, entry] of entries.entries()) {
    const next = append(log, entry)
    if (!next.ok) return { ...next, at }
    log = next.log
  }
  return { ok: true, log }
}

/** The entry in which the player who is up takes these actions. */
export function playEntry(log: Log, actions: Action[], id: EntryId): Entry<Play> {
  return { id, type: 'play', turn: log.open?.id ?? id, player: playerUp(log.game)?.id ?? '', actions }
}
