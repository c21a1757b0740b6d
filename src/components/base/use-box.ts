import { useMutationObserver, useResizeObserver } from '@vueuse/core'
import { shallowRef, type Ref, type ShallowRef } from 'vue'

/** The inside of an element in pixels, and the pixels in a rem. */
export interface Box {
  width: number
  height: number
  rem: number
}

/** Follows an element whose size does not depend on what is in it. It is 0 by 0 until it is first laid out. */
export function useBox(element: Readonly<Ref<HTMLElement | null>>): Readonly<ShallowRef<Box>> {
  const box = shallowRef({ width: 0, height: 0, rem: 16 })
  const root = document.documentElement
  function follow({ width, height }: Omit<Box, 'rem'>): void {
    box.value = { width, height, rem: parseFloat(getComputedStyle(root).fontSize) }
  }
  useResizeObserver(element, ([entry]) => entry && follow(entry.contentRect))
  // Large text changes the rem, and may leave the element as it is.
  useMutationObserver(root, () => follow(box.value), { attributeFilter: ['data-large-text'] })
  return box
}
