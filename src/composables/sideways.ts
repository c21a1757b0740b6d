import { useMediaQuery } from '@vueuse/core'
import type { ComputedRef } from 'vue'

/** Whether the table is laid out for a phone on its side, as in `GameFrame`. */
export const useSideways = (): ComputedRef<boolean> => useMediaQuery('(width >= 35rem) and (height <= 34rem)')
