import { computed, type ComputedRef } from 'vue'
import type { Named } from '@/text/format'
import { distinctNames, type NameParts } from '@/text/short-names'

/** The players' names in parts, which are `split` again only when a name changes, and not at every turn. */
export function useDistinctNames(
  players: () => readonly Named[],
  split: typeof distinctNames = distinctNames,
): ComputedRef<NameParts[]> {
  const named = computed((before?: readonly Named[]) => {
    const now = players()
    return before?.length === now.length && now.every(({ name }, at) => name === before[at]?.name)
      ? before
      : now
  })
  return computed(() => split(named.value))
}
