import type { ShallowRef } from 'vue'
import { liveResult, type PrepareQuery } from '@/db/live'
import { useNotices } from '@/stores/notices'

/** A live query whose failure is shown, with Retry. */
export const useLive = <T>(prepare: PrepareQuery<T>): ShallowRef<T | undefined> =>
  liveResult(prepare, useNotices().fail)
