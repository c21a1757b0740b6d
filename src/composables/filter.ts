import { computed, type WritableComputedRef } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { Mode } from '@/db/history'

export const MODES: Mode[] = ['all', 'table', 'match']

/** A choice that lives in the address, so that it is still there on coming Back. Empty when not made. */
export function useFilter(name: string): WritableComputedRef<string> {
  const route = useRoute()
  const router = useRouter()
  return computed({
    get: () => String(route.query[name] ?? ''),
    set: (value) => void router.replace({ query: { ...route.query, [name]: value || undefined } }),
  })
}

export function useMode(): WritableComputedRef<Mode> {
  const filter = useFilter('mode')
  return computed({
    get: () => MODES.find((mode) => mode === filter.value) ?? 'all',
    set: (mode) => (filter.value = mode === 'all' ? '' : mode),
  })
}
