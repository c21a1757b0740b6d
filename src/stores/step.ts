import type { GameRow } from '@/db/rows'
import { randomId } from '@/device/random'
import {
  append,
  draftAfter,
  edited,
  entryFor,
  playEntry,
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
  if (!change)
    return { ok: true, row, before, log: before, draft: step.draft ? edited(draft, step.draft) : draft }
  const next = append(before, entryFor(change, draft, id))
  if (!next.ok) return next
  const after = draftAfter(next.log)
  return { ok: true, row, before, log: next.log, draft: step.draft ? edited(after, step.draft) : after }
}
