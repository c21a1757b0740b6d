import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { asFailure, type FailureCode } from '@/db/failure'

export interface Toast {
  text: string
  action?: { label: string; run: () => void }
}

export interface Failure {
  code: FailureCode
  retry: () => void
}

const TOAST_MS = 5000
/** Long enough to reach for Undo. */
const ACTION_TOAST_MS = 15_000

/** What the app has to tell people outside any one screen. */
export const useNotices = defineStore('notices', () => {
  const failure = shallowRef<Failure | null>(null)
  const toast = shallowRef<Toast | null>(null)
  /** For the live region. A new object each time, so that the same words are read again. */
  const announcement = shallowRef({ text: '' })
  /** How many attempts are under way. */
  const working = shallowRef(0)
  let failedAttempt: Failure | null = null
  let timer: ReturnType<typeof setTimeout> | undefined

  function announce(text: string): void {
    announcement.value = { text }
  }

  function tell(text: string, action?: Toast['action']): void {
    toast.value = { text, action }
    announce(text)
    clearTimeout(timer)
    timer = setTimeout(() => (toast.value = null), action ? ACTION_TOAST_MS : TOAST_MS)
  }

  function fail(error: unknown, retry: () => void): void {
    failure.value = {
      code: asFailure(error).code,
      retry: () => {
        failure.value = null
        retry()
      },
    }
  }

  /** Runs work that stores something. If it fails, says so and offers to run all of it again. */
  async function attempt(work: () => Promise<unknown>): Promise<void> {
    // Someone who presses the button again has retried, and Retry would then do it a second time.
    if (failure.value === failedAttempt) failure.value = null
    working.value++
    try {
      await work()
    } catch (error) {
      fail(error, () => void attempt(work))
      failedAttempt = failure.value
    }
    working.value--
  }

  return { failure, toast, announcement, working, announce, tell, fail, attempt }
})
