import { computed, type ComputedRef } from 'vue'
import type { Named } from '@/text/format'
import { tableNames, type TableName } from '@/text/short-names'

/** The players' names, which change only when one of them does, and not at every turn. */
export function useTableNames(players: () => readonly Named[]): ComputedRef<TableName[]> {
  const named = computed((before?: readonly Named[]) => {
    const now = players()
    return before?.length === now.length && now.every(({ name }, at) => name === before[at]?.name)
      ? before
      : now
  })
  return computed(() => tableNames(named.value))
}
