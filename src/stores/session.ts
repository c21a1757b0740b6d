import { Dexie } from 'dexie'
import { defineStore } from 'pinia'
import { computed, onScopeDispose, shallowRef, watch } from 'vue'
import { EMPTY_DRAFT, type Change } from '@/domain'
import { APP } from '@/text/app'
import { useNotices } from './notices'
import { createSitting, type Sitting } from './sitting'
import type { Intent } from './step'

export type { Draft } from '@/domain'
export type { GameKind, GameRow } from '@/db/rows'
export type { Intent, Step } from './step'

/**
 * The open game, and the one way to change it: the domain checks a step, the database stores it,
 * and only then does it show.
 */
export const useSession = defineStore('session', () => {
  const notices = useNotices()
  const sitting = shallowRef<Sitting | null>(null)
  const loaded = computed(() => sitting.value?.loaded.value ?? null)
  const row = computed(() => (loaded.value?.status === 'ready' ? loaded.value.row : null))
  const log = computed(() => (loaded.value?.status === 'ready' ? loaded.value.log : null))
  const draft = computed(() => sitting.value?.draft.value ?? EMPTY_DRAFT)
  /** Why the last tap did nothing. */
  const refusal = computed({
    get: () => sitting.value?.refusal.value ?? null,
    set: (reason) => sitting.value && (sitting.value.refusal.value = reason),
  })
  /** What the last entry made in this tab has to say. */
  const news = computed(() => sitting.value?.news.value ?? [])

  const isStuck = (): boolean => sitting.value?.isStuck() ?? false
  const follow = (): void => void sitting.value?.follow()

  // Dexie reports every tab's writes here. A live query would stop for good if its first read failed.
  Dexie.on.storagemutated.subscribe(follow)
  onScopeDispose(() => Dexie.on.storagemutated.unsubscribe(follow))

  let takeBackFailure = (): void => undefined

  function giveUp(): void {
    if (!isStuck()) return
    takeBackFailure()
    sitting.value?.giveUp()
  }

  watch(
    () => notices.failure,
    (failure) => failure ?? giveUp(),
  )

  /** Taps that are still queued are stored all the same, and a failed one can still be retried. */
  function close(): void {
    sitting.value = null
  }

  function open(id: string): Promise<void> {
    sitting.value = createSitting(id, {
      onFailure: (error, retry) => void (takeBackFailure = notices.fail(error, retry)),
      onConflict: () => notices.tell(APP.failure.conflict),
    })
    return sitting.value.follow()
  }

  /** Queues a tap. Give a `key` to taps that end a turn, so that a double tap counts once. */
  async function submit(intent: Intent, key?: string): Promise<void> {
    // A tap after a failure was made on the screen as it stands, so it takes the failed one's place.
    giveUp()
    await sitting.value?.submit(intent, key)
  }

  function change(made: Change): Promise<void> {
    return submit(() => ({ ok: true, change: made }))
  }

  return { loaded, row, log, draft, refusal, news, open, close, submit, change, isStuck }
})
