import { shallowRef, type ShallowRef } from 'vue'
import { db } from '@/db/database'
import { asFailure } from '@/db/failure'
import { appendEntry, saveDraft } from '@/db/games'
import { isSameHead } from '@/db/head'
import { loadGame, loadHead, type Loaded } from '@/db/load'
import { EMPTY_DRAFT, isSameDraft, newsOf, type Draft, type News, type Refusal } from '@/domain'
import { createQueue } from './queue'
import { prepare, type Intent, type Prepared } from './step'

/** One game, from the moment that a screen opens it until the last tap made there is stored. */
export interface Sitting {
  loaded: ShallowRef<Loaded | null>
  draft: ShallowRef<Draft>
  refusal: ShallowRef<Refusal | null>
  news: ShallowRef<News[]>
  isStuck: () => boolean
  /** Drops the tap that failed, and those behind it. */
  giveUp: () => void
  /** Takes up whatever another tab has stored. */
  follow: () => Promise<void>
  submit: (intent: Intent, key?: string) => Promise<void>
}

interface Listeners {
  onFailure: (error: unknown, retry: () => void) => void
  /** A tap was not counted, because another tab changed the game first. */
  onConflict: () => void
}

export function createSitting(id: string, { onFailure, onConflict }: Listeners): Sitting {
  const loaded = shallowRef<Loaded | null>(null)
  const draft = shallowRef(EMPTY_DRAFT)
  const refusal = shallowRef<Refusal | null>(null)
  const news = shallowRef<News[]>([])
  const queue = createQueue((error) => onFailure(error, () => void queue.resume()))
  /** How often the screen has changed by something other than its own taps. */
  let takenUp = 0

  const ready = (game = loaded.value): Extract<Loaded, { status: 'ready' }> | undefined =>
    game?.status === 'ready' ? game : undefined

  async function catchUp(): Promise<void> {
    const head = await loadHead(db, id)
    const isAtHead = (game: Loaded | null): boolean =>
      !!head.row && game?.status === 'ready' && isSameHead(game.row, head.row)
    const game = isAtHead(loaded.value) ? loaded.value : await loadGame(db, id)
    const entered = isAtHead(game) ? head.draft : EMPTY_DRAFT
    if (game === loaded.value && isSameDraft(entered, draft.value)) return
    if (game !== loaded.value) [loaded.value, news.value] = [game, []]
    draft.value = entered
    refusal.value = null
    takenUp++
  }

  async function store({ row, before, log, draft: entered }: Prepared): Promise<void> {
    if (log === before) {
      await saveDraft(db, row, entered)
    } else {
      loaded.value = { status: 'ready', row: await appendEntry(db, row, log, entered), log }
      news.value = newsOf(before, log)
    }
    draft.value = entered
  }

  function submit(intent: Intent, key?: string): Promise<void> {
    const seen = takenUp
    let prepared: Prepared | null = null
    return queue.add(async () => {
      const game = ready()
      // Retry stores the very same entry, which the database recognises if it had got through.
      const step = prepared ?? (game && prepare(intent, game.row, game.log, draft.value))
      if (!step) return
      // The tap was meant for a screen that is gone: a Farkle would fall on the next player.
      if (seen !== takenUp) return onConflict()
      refusal.value = step.ok ? null : step.refusal
      if (!step.ok) return
      try {
        await store((prepared = step))
      } catch (error) {
        if (asFailure(error).code !== 'conflict') throw error
        await catchUp()
        onConflict()
      }
    }, key)
  }

  function giveUp(): void {
    queue.abandon()
    // The tap may have got through. If even reading fails, the notice just dismissed need not return.
    void queue.add(() => catchUp().catch(() => undefined))
  }

  const follow = (): Promise<void> => queue.add(catchUp)

  return { loaded, draft, refusal, news, isStuck: queue.isStuck, giveUp, follow, submit }
}
