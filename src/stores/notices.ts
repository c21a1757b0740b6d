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
    try {
      await work()
    } catch (error) {
      fail(error, () => void attempt(work))
    }
  }

  return { failure, toast, announcement, announce, tell, fail, attempt }
})
