import { shallowRef, watch, type ShallowRef } from 'vue'

/** Follows `source` once its change has been painted, so that slow drawing does not hold up a tap. */
export function useAfterPaint<T>(source: () => T): Readonly<ShallowRef<T>> {
  const value: ShallowRef<T> = shallowRef(source())
  watch(source, (next, _, onCleanup) => {
    let timer: ReturnType<typeof setTimeout> | undefined
    // A frame's callbacks run before its paint, and a timer set there runs after it.
    const frame = requestAnimationFrame(() => (timer = setTimeout(() => (value.value = next))))
    onCleanup(() => {
      cancelAnimationFrame(frame)
      clearTimeout(timer)
    })
  })
  return value
}
