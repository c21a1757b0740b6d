import { liveQuery } from 'dexie'
import { shallowRef, watchEffect, type ShallowRef } from 'vue'

/** Reads the reactive inputs, and gives the query to run with them. */
export type PrepareQuery<T> = () => () => Promise<T>

/**
 * The result of a query, kept up to date as any tab writes; undefined until it first arrives.
 * `onFailure` gives the way to take its notice back.
 */
export function liveResult<T>(
  prepare: PrepareQuery<T>,
  onFailure: (error: unknown, retry: () => void) => () => void,
): ShallowRef<T | undefined> {
  const result = shallowRef<T>()
  const tries = shallowRef(0)
  watchEffect((onCleanup) => {
    void tries.value
    const query = prepare()
    let takeBack = (): void => undefined
    // Dexie follows a query's reads across awaits only when it is handed an async function.
    const subscription = liveQuery(async () => await query()).subscribe({
      next: (value) => (result.value = value),
      error: (error: unknown) => (takeBack = onFailure(error, () => tries.value++)),
    })
    onCleanup(() => {
      subscription.unsubscribe()
      takeBack()
    })
  })
  return result
}
