import type { GameRow } from '@/db/rows'
import { randomId } from '@/device/random'
import {
  append,
  EMPTY_DRAFT,
  playEntry,
  playerUp,
  type Action,
  type Change,
  type Draft,
  type Log,
  type Refused,
} from '@/domain'

/** What a tap comes to: actions or another change to log, and what is left half-entered afterwards. */
export interface Step {
  ok: true
  actions?: Action[]
  change?: Change
  draft?: Partial<Draft>
}

/**
 * Called when a tap's turn in the queue comes, so that it sees what earlier taps did. The screen may
 * have been left by then, so it takes the game from its arguments and not from the session.
 */
export type Intent = (log: Log, draft: Draft, row: GameRow) => Step | Refused | null

/** A step that the domain has accepted. `log` is `before` itself when only the draft changes. */
export interface Prepared {
  ok: true
  row: GameRow
  before: Log
  log: Log
  draft: Draft
}

/** Null when there is nothing to do. */
export function prepare(intent: Intent, row: GameRow, before: Log, draft: Draft): Prepared | Refused | null {
  const step = intent(before, draft, row)
  if (!step?.ok) return step
  const id = randomId()
  const change = step.actions?.length ? playEntry(before, step.actions, id) : step.change
  if (!change) return { ok: true, row, before, log: before, draft: { ...draft, ...step.draft } }
  const next = append(before, { ...change, id })
  if (!next.ok) return next
  const kept = keepsDraft(before, next.log) ? draft : EMPTY_DRAFT
  return { ok: true, row, before, log: next.log, draft: { ...kept, ...step.draft } }
}

/** Half-entered dice outlast a correction or a seat change, as long as the same turn is in play. */
function keepsDraft(before: Log, after: Log): boolean {
  const turnOf = ({ game }: Log): string => [playerUp(game)?.id, game.turn.keeps.length].join()
  const deed = (after.entries.at(-1)?.type === 'undo' ? after.undone : after.done).at(-1)
  return deed?.type !== 'play' && turnOf(before) === turnOf(after)
}
