import type { Action } from '../game/action'
import { newGame, playerUp, type Game, type Setup } from '../game/game'
import { refuse, type Refusal, type Refused } from '../game/refusal'
import { perform } from './deeds'
import { isCorrection, type Deed, type Entry, type EntryId, type Play } from './entry'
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

/** The ledgers before each of the last few deeds, and after the last. The deeds are known to be legal. */
function lastLedgers(start: Game, deeds: Entry<Deed>[]): Ledger[] {
  const ledger: Ledger = { start, lines: [], open: null }
  const copies: Ledger[] = []
  for (const [at, deed] of deeds.entries()) {
    if (at >= deeds.length - RECENT_KEPT) copies.push(copyOf(ledger))
    perform(ledger, deed)
  }
  return [...copies, ledger]
}

const copyOf = ({ start, lines, open }: Ledger): Ledger => ({ start, lines: [...lines], open })

function logOf(
  ledger: Ledger,
  rest: Pick<Log, 'entries' | 'done' | 'undone' | 'recent'>,
): Appended & { ok: true } {
  return { ok: true, log: { ...ledger, game: gameOf(ledger), ...rest } }
}

function forward(log: Log, entry: Entry, deed: Entry<Deed>, undone: Entry<Deed>[]): Appended {
  const { start, lines, open } = log
  const ledger = copyOf(log)
  const refusal = perform(ledger, deed)
  if (refusal) return refuse(refusal)
  const recent = [...log.recent.slice(1 - RECENT_KEPT), { start, lines, open }]
  return logOf(ledger, { entries: [...log.entries, entry], done: [...log.done, deed], undone, recent })
}

/** The deed that Undo would take back. A match has no undo: its rolls are final, and its end shows the seed. */
export function undoable({ done, start }: Pick<Log, 'done' | 'start'>): Entry<Deed> | null {
  return start.dice === 'real' || start.solo ? (done.at(-1) ?? null) : null
}

function undo(log: Log, entry: Entry, target: EntryId): Appended {
  const deed = undoable(log)
  if (deed?.id !== target) return refuse({ code: 'nothing-to-undo' })
  const done = log.done.slice(0, -1)
  const recent = log.recent.length > 0 ? [...log.recent] : lastLedgers(log.start, done)
  const ledger = recent.pop() ?? log
  return logOf(ledger, { entries: [...log.entries, entry], done, undone: [...log.undone, deed], recent })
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

/** How to put the ledger back as it is now, after this deed. Only a correction changes lines already written. */
function wayBack(ledger: Ledger, deed: Deed): () => void {
  const { open, lines } = isCorrection(deed) ? copyOf(ledger) : ledger
  const { length } = lines
  return () => {
    if (isCorrection(deed)) ledger.lines = lines
    ledger.lines.length = length
    ledger.open = open
  }
}

/**
 * Replays stored entries, to the same log as appending them one by one, in time that grows only with their
 * number. A refusal comes with the sequence number of the entry that caused it.
 */
export function replay(setup: Setup, entries: Entry[]): { ok: true; log: Log } | (Refused & { at: number }) {
  const start = newGame(setup)
  const ledger: Ledger = { start, lines: [], open: null }
  const everUndone = new Set(entries.flatMap((entry) => (isDeed(entry) ? [] : entry.target)))
  const waysBack: (() => void)[] = []
  const done: Entry<Deed>[] = []
  const undone: Entry<Deed>[] = []

  function step(entry: Entry): Refusal | null {
    if (entry.type === 'undo') {
      const deed = undoable({ done, start })
      if (deed?.id !== entry.target) return { code: 'nothing-to-undo' }
      waysBack.pop()?.()
      done.pop()
      undone.push(deed)
      return null
    }
    const deed = isDeed(entry) ? entry : undone.pop()
    if (isDeed(entry)) undone.length = 0
    if (!deed || (!isDeed(entry) && deed.id !== entry.target)) return { code: 'nothing-to-redo' }
    if (everUndone.has(deed.id)) waysBack.push(wayBack(ledger, deed))
    done.push(deed)
    return perform(ledger, deed)
  }

  for (const [at, entry] of entries.entries()) {
    const refusal = step(entry)
    if (refusal) return { ...refuse(refusal), at }
  }
  return logOf(ledger, { entries: [...entries], done, undone, recent: [] })
}

/** The entry in which the player who is up takes these actions. */
export function playEntry(log: Log, actions: Action[], id: EntryId): Entry<Play> {
  return { id, type: 'play', turn: log.open?.id ?? id, player: playerUp(log.game)?.id ?? '', actions }
}
