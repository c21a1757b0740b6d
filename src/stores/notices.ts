import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { asBug, asFailure, causesOf, StorageFailure, type FailureCode } from '@/db/failure'
import { APP } from '@/text/app'

export interface Toast {
  text: string
  action?: { label: string; run: () => void; undoes?: boolean }
  /** The path of the screen that it was told for, if that was still to be entered. */
  screen?: string
}

export const undoBy = (run: () => void): Toast['action'] => ({ label: APP.undo, run, undoes: true })

export interface Failure {
  code: FailureCode
  /** The error and its causes, for a bug report. */
  details: string
  /** Whether Retry has anything to run. It has not after an error that nothing caught. */
  canRetry: boolean
  retry: () => void
  /** Whether a later failure has stood in front of it. */
  earlier: boolean
}

interface Pending {
  error: StorageFailure
  retry?: () => void
  /** What was being done. The same thing is never pending twice. */
  key?: string
  earlier?: boolean
}

const TOAST_MS = 5000
/** Long enough to reach for Undo. */
const ACTION_TOAST_MS = 15_000
/** These stop all work alike, so one notice speaks for all that they stopped. */
const SHARED: FailureCode[] = ['unavailable', 'outdated']

/** Safari and Firefox leave the message out of the stack. */
function describe(error: unknown): string {
  const { stack = '' } = Object(error) as Error
  return stack.startsWith(String(error)) ? stack : `${String(error)}\n${stack}`.trim()
}

/**
 * What the app has to tell people outside any one screen. The newest failure and the newest toast
 * show. A Retry or an Undo that they stand in front of waits, and shows again once they are gone.
 */
export const useNotices = defineStore('notices', () => {
  const pending = shallowRef<Pending[]>([])
  const toasts = shallowRef<Toast[]>([])
  /** For the live region. A new object each time, so that the same words are read again. */
  const announcement = shallowRef({ text: '' })
  /** How many attempts are under way. */
  const working = shallowRef(0)

  function withdraw(isOver: (one: Pending) => boolean): Pending[] {
    const over = pending.value.filter(isOver)
    if (over.length > 0) pending.value = pending.value.filter((one) => !isOver(one))
    return over
  }

  const isToldWith = (shown?: Pending) => (one: Pending) =>
    one === shown || (SHARED.includes(one.error.code) && one.error.code === shown?.error.code)

  /** Set it to null to dismiss it. */
  const failure = computed<Failure | null>({
    get() {
      const shown = pending.value.at(-1)
      if (!shown) return null
      return {
        code: shown.error.code,
        details: causesOf(shown.error).map(describe).join('\n\n'),
        canRetry: Boolean(shown.retry),
        retry: () => withdraw(isToldWith(shown)).forEach(({ retry }) => retry?.()),
        earlier: Boolean(shown.earlier),
      }
    },
    set: () => void withdraw(isToldWith(pending.value.at(-1))),
  })

  function dropToast(over?: Toast): void {
    toasts.value = toasts.value.filter((one) => one !== over)
  }

  /** Set it to null to dismiss it. */
  const toast = computed<Toast | null>({
    get: () => toasts.value.at(-1) ?? null,
    set: () => dropToast(toasts.value.at(-1)),
  })
  const offersAction = computed(() => toasts.value.some(({ action }) => action))

  function announce(text: string): void {
    announcement.value = { text }
  }

  function tell(text: string, action?: Toast['action']): void {
    const told = { text, action }
    toasts.value = [...toasts.value.filter((one) => one.action), told]
    announce(text)
    setTimeout(() => dropToast(told), action ? ACTION_TOAST_MS : TOAST_MS)
  }

  /** Takes back the toasts with these words, shown or waiting. */
  function takeBack(text: string): void {
    toasts.value = toasts.value.filter((one) => one.text !== text)
  }

  /** What has just been told is for the screen at this path, which is about to be entered. */
  function keepFor(path: string): void {
    for (const one of toasts.value) one.screen = path
  }

  /** A toast with no action stays behind with its screen. An Undo does not follow into a game, which has its own. */
  function enter(path: string): void {
    const isGame = path.startsWith('/game/')
    toasts.value = toasts.value.filter(({ action, screen }) =>
      action ? !(isGame && action.undoes) : screen === path,
    )
  }

  function add(added: Pending): () => void {
    if (added.key) withdraw(({ key }) => key === added.key)
    for (const one of pending.value) one.earlier = true
    pending.value = [...pending.value, added]
    return () => void withdraw((one) => one === added)
  }

  /** Says that work on the database failed. Returns the way to take that back once the work is given up. */
  function fail(error: unknown, retry: () => void): () => void {
    return add({ error: asFailure(error), retry })
  }

  /** For an error that nothing caught. */
  function report(error: unknown): void {
    const failed = error instanceof StorageFailure ? error : asBug(error)
    // A screen that fails each time it is drawn must not be drawn again for the notice's sake.
    if (!pending.value.some(({ key }) => key === 'uncaught')) add({ error: failed, key: 'uncaught' })
  }

  /**
   * Runs work that stores something. If it fails, says so and offers to run all of it again.
   * Where one function works on many things, `subject` says which.
   */
  async function attempt(work: () => Promise<unknown>, subject = ''): Promise<void> {
    // Each press of a button makes a new closure, so the same work is known by its source.
    const key = `${subject} ${String(work)}`
    // Someone who presses the button again has retried, and Retry would then do it a second time.
    withdraw((one) => one.key === key)
    working.value++
    try {
      await work()
    } catch (error) {
      add({ error: asFailure(error), retry: () => void attempt(work, subject), key })
    }
    working.value--
  }

  /** Says what has been stored or deleted, with an Undo beside it. `subject` is as for `attempt`. */
  function tellWithUndo(text: string, undo: () => Promise<unknown>, subject?: string): void {
    tell(
      text,
      undoBy(() => void attempt(undo, subject)),
    )
  }

  /** Takes back every Retry and Undo, for when what they would act on is gone. */
  function clear(): void {
    pending.value = []
    toasts.value = []
  }

  return {
    failure,
    toast,
    offersAction,
    announcement,
    working,
    announce,
    tell,
    tellWithUndo,
    takeBack,
    keepFor,
    enter,
    fail,
    report,
    attempt,
    clear,
  }
})
