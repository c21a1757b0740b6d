import type { Action } from '../game/action'
import type { Refused } from '../game/refusal'
import { draftAfter, entryFor } from '../log/drafts'
import type { Change, EntryId } from '../log/entry'
import { append, playEntry, type Log } from '../log/log'
import { edited, type Draft } from '../pad/draft'

/** All that is stored of a game in play. */
export interface GameState {
  log: Log
  draft: Draft
}

/** The state after a tap, which has the same `log` if only the draft changed. Null if the tap does nothing. */
export type AfterTap = ({ ok: true } & GameState) | Refused | null

export function withDraft({ log, draft }: GameState, change: Partial<Draft>): AfterTap {
  return { ok: true, log, draft: edited(draft, change) }
}

/** `left` is whatever stays half entered after the entry. */
export function withEntry(
  { log, draft }: GameState,
  change: Change,
  id: EntryId,
  left?: Partial<Draft>,
): AfterTap {
  const next = append(log, entryFor(change, draft, id))
  if (!next.ok) return next
  const after = draftAfter(next.log)
  return { ok: true, log: next.log, draft: left ? edited(after, left) : after }
}

export function withActions(
  state: GameState,
  actions: Action[],
  id: EntryId,
  left?: Partial<Draft>,
): AfterTap {
  return actions.length > 0
    ? withEntry(state, playEntry(state.log, actions, id), id, left)
    : withDraft(state, left ?? {})
}
