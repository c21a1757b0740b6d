import { defineStore } from 'pinia'
import { computed, onScopeDispose, shallowRef, watch } from 'vue'
import { db } from '@/db/database'
import { gameStorage } from '@/db/game-storage'
import { afterPaint } from '@/device/after-paint'
import { randomId } from '@/device/random'
import { EMPTY_DRAFT, type Correction, type Log, type TableChange } from '@/domain'
import type { Tap } from '@/domain/taps'
import { openGame, type OpenGame } from '@/open-game/open-game'
import { APP } from '@/text/app'
import { useNotices } from './notices'

/** The game that is on the screen, joined to the database and to the app's notices. */
export const useOpenGame = defineStore('open-game', () => {
  const notices = useNotices()
  const current = shallowRef<OpenGame | null>(null)
  const loaded = computed(() => current.value?.loaded.value ?? null)
  const row = computed(() => (loaded.value?.status === 'ready' ? loaded.value.row : null))
  const log = computed(() => (loaded.value?.status === 'ready' ? loaded.value.log : null))
  const draft = computed(() => current.value?.draft.value ?? EMPTY_DRAFT)
  /** Why the last tap did nothing. */
  const refusal = computed({
    get: () => current.value?.refusal.value ?? null,
    set: (reason) => current.value && (current.value.refusal.value = reason),
  })
  /** What the last entry made in this tab has to say. */
  const news = computed(() => current.value?.news.value ?? [])

  const isStuck = (): boolean => current.value?.isStuck() ?? false

  let stopWatching = (): void => undefined
  let takeBackFailure = (): void => undefined

  function giveUp(): void {
    if (!isStuck()) return
    takeBackFailure()
    current.value?.giveUp()
  }

  watch(
    () => notices.failure,
    (failure) => failure ?? giveUp(),
  )

  /** Taps that are still queued are stored all the same, and a failed one can still be retried. */
  function close(): void {
    stopWatching()
    current.value = null
  }
  onScopeDispose(close)

  function open(id: string): Promise<void> {
    close()
    const storage = gameStorage(db, id, afterPaint)
    const game = (current.value = openGame({
      storage,
      newId: randomId,
      onFailure: (error, retry) => void (takeBackFailure = notices.fail(error, retry)),
      onConflict: () => notices.tell(APP.failure.conflict),
    }))
    stopWatching = storage.watch(() => void game.follow())
    return game.follow()
  }

  /** With `onlyOn`, the tap is dropped if the game has moved on from that log. */
  async function tap(made: Tap, onlyOn?: Log | null): Promise<void> {
    // A tap after a failure was made on the screen as it stands, so it takes the failed one's place.
    giveUp()
    await current.value?.tap(made, onlyOn)
  }

  /** Digital dice change under the finger, so a tap counts only on the roll that was on the screen. */
  const tapShown = (made: Tap): Promise<void> => tap(made, log.value)

  const change = (made: Correction | TableChange): Promise<void> => tap({ type: 'change', change: made })

  return { loaded, row, log, draft, refusal, news, open, close, tap, tapShown, change, isStuck }
})
