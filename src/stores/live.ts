import { liveQuery } from 'dexie'
import { shallowRef, watchEffect, type ShallowRef } from 'vue'
import { useNotices } from './notices'

/**
 * The result of a database query, kept up to date as any tab writes; undefined until it first
 * arrives. `prepare` reads the reactive inputs and returns the query to run with them.
 */
export function useLive<T>(prepare: () => () => Promise<T>): ShallowRef<T | undefined> {
  const notices = useNotices()
  const result = shallowRef<T>()
  const tries = shallowRef(0)
  watchEffect((onCleanup) => {
    void tries.value
    const query = prepare()
    let takeBack = (): void => undefined
    // Dexie follows a query's reads across awaits only when it is handed an async function.
    const subscription = liveQuery(async () => await query()).subscribe({
      next: (value) => (result.value = value),
      error: (error: unknown) => (takeBack = notices.fail(error, () => tries.value++)),
    })
    onCleanup(() => {
      subscription.unsubscribe()
      takeBack()
    })
  })
  return result
}
