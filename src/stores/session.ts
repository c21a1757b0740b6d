import { liveQuery, type Subscription } from 'dexie'
import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { db } from '@/db/database'
import { asFailure } from '@/db/failure'
import { appendEntry, saveDraft } from '@/db/games'
import { EMPTY_DRAFT, loadGame, loadHead, type Loaded } from '@/db/load'
import type { Draft, GameRow } from '@/db/rows'
import { randomId } from '@/device/random'
import { append, newsOf, playEntry } from '@/domain'
import type { Action, Change, Log, News, Refusal, Refused } from '@/domain'
import { APP } from '@/text/app'
import { useNotices } from './notices'
import { createQueue } from './queue'

export type { Draft, GameKind, GameRow } from '@/db/rows'

/** What a tap comes to: actions or another change to log, and what is left half-entered afterwards. */
export interface Step {
  ok: true
  actions?: Action[]
  change?: Change
  draft?: Partial<Draft>
}

/** Called when a tap's turn in the queue comes, so that it sees what earlier taps did. */
export type Intent = (log: Log, draft: Draft) => Step | Refused | null

interface Ready {
  row: GameRow
  log: Log
  draft: Draft
}

/**
 * The open game, and the one way to change it: the domain checks a step, the database stores it,
 * and only then does it show.
 */
export const useSession = defineStore('session', () => {
  const notices = useNotices()
  const loaded = shallowRef<Loaded | null>(null)
  const draft = shallowRef(EMPTY_DRAFT)
  /** Why the last tap did nothing. */
  const refusal = shallowRef<Refusal | null>(null)
  /** What the last entry made in this tab has to say. */
  const news = shallowRef<News[]>([])
  const row = computed(() => (loaded.value?.status === 'ready' ? loaded.value.row : null))
  const log = computed(() => (loaded.value?.status === 'ready' ? loaded.value.log : null))

  const queue = createQueue((error) => notices.fail(error, () => void queue.resume()))
  let watching: Subscription | undefined
  let openId: string | null = null

  /** Takes up whatever another tab has stored. */
  async function catchUp(id: string): Promise<void> {
    if (id !== openId) return
    const head = await loadHead(db, id)
    const stamp = (of?: GameRow | null): string => [of?.startedAt, of?.length, of?.shelf].join()
    const fresh = row.value && stamp(row.value) === stamp(head.row) ? loaded.value : await loadGame(db, id)
    if (id !== openId) return
    if (fresh !== loaded.value) [loaded.value, refusal.value, news.value] = [fresh, null, []]
    const next = stamp(row.value) === stamp(head.row) ? head.draft : EMPTY_DRAFT
    if (JSON.stringify(next) !== JSON.stringify(draft.value)) draft.value = next
  }

  function dismissFailure(): void {
    if (queue.isStuck()) notices.failure = null
    queue.abandon()
  }

  function close(): void {
    watching?.unsubscribe()
    dismissFailure()
    openId = loaded.value = refusal.value = null
    news.value = []
  }

  function open(id: string): Promise<void> {
    close()
    openId = id
    const follow = (): Promise<void> => queue.add(() => catchUp(id))
    const changes = liveQuery(() => Promise.all([db.games.get(id), db.drafts.get(id)]))
    // A query that fails here fails in `catchUp` too, which reports it.
    watching = changes.subscribe({ next: follow, error: follow })
    return follow()
  }

  /** The state after a step, or null if it is refused or there is nothing to do. */
  function prepare(intent: Intent): Ready | null {
    if (!row.value || !log.value) return null
    const step = intent(log.value, draft.value)
    if (!step) return null
    const id = randomId()
    const entry = step.ok && (step.actions?.length ? playEntry(log.value, step.actions, id) : step.change)
    const next = entry ? append(log.value, { ...entry, id }) : step
    refusal.value = next.ok ? null : next.refusal
    if (!step.ok || !next.ok) return null
    const after = 'log' in next ? next.log : log.value
    return { row: row.value, log: after, draft: { ...keptDraft(log.value, after), ...step.draft } }
  }

  /** Half-entered dice outlast a correction or a seat change, as long as the same turn is in play. */
  function keptDraft(before: Log, after: Log): Draft {
    if (after === before) return draft.value
    const turnOf = ({ game }: Log): string =>
      [game.players[game.current ?? -1]?.id, game.turn.keeps.length].join()
    const deed = (after.entries.at(-1)?.type === 'undo' ? after.undone : after.done).at(-1)
    return deed?.type !== 'play' && turnOf(before) === turnOf(after) ? draft.value : EMPTY_DRAFT
  }

  async function store(next: Ready, before: Log): Promise<void> {
    const logged = next.log !== before
    const stored = logged
      ? await appendEntry(db, next.row, next.log, next.draft)
      : await saveDraft(db, next.row, before.entries.length, next.draft)
    if (openId !== stored.id) return
    draft.value = next.draft
    if (!logged) return
    loaded.value = { status: 'ready', row: { ...stored, length: next.log.entries.length }, log: next.log }
    news.value = newsOf(before, next.log)
  }

  /** Queues a tap. Give a `key` to taps that end a turn, so that a double tap counts once. */
  function submit(intent: Intent, key?: string): Promise<void> {
    // A tap after a failure was made on the screen as it stands, so it takes the failed one's place.
    dismissFailure()
    const id = openId
    let prepared: Ready | null = null
    return queue.add(async () => {
      const before = log.value
      if (!id || id !== openId || !before) return
      // Retry stores the very same entry, which the database recognises if it had got through.
      prepared ??= prepare(intent)
      try {
        if (prepared) await store(prepared, before)
      } catch (error) {
        if (asFailure(error).code !== 'conflict') throw error
        await catchUp(id)
        notices.tell(APP.failure.conflict)
      }
    }, key)
  }

  function change(made: Change): Promise<void> {
    return submit(() => ({ ok: true, change: made }))
  }

  return { loaded, row, log, draft, refusal, news, open, close, submit, change, isStuck: queue.isStuck }
})
