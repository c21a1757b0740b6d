import { shallowRef, watchEffect, type Ref } from 'vue'

export interface Place {
  kind: 'under-header' | 'over-actions' | 'in-flow'
  /** From the window's top when under a header, and from its bottom when over actions. */
  offset: number
}

function measure(): Place {
  const edges = (selector: string): DOMRect | undefined =>
    document.querySelector(selector)?.getBoundingClientRect()
  // A game fills the window and has its actions below, so only its scores can be spared.
  const header = edges('[data-notices="below"]')
  if (header) return { kind: 'under-header', offset: Math.max(0, header.bottom) }
  if (edges('.page')) return { kind: 'over-actions', offset: edges('.page-actions')?.height ?? 0 }
  return { kind: 'in-flow', offset: 0 }
}

/** Where a notice covers neither the screen's header nor its main actions. Measured only while `needed`. */
export function useClearPlace(needed: () => boolean): Readonly<Ref<Place>> {
  const place = shallowRef<Place>({ kind: 'over-actions', offset: 0 })
  watchEffect((onCleanup) => {
    if (!needed()) return
    const update = (): void => void (place.value = measure())
    const changes = new MutationObserver(update)
    // A change of class too, since the notice moves the screen when it leaves the flow.
    changes.observe(document.body, { childList: true, subtree: true, attributeFilter: ['class'] })
    addEventListener('resize', update)
    addEventListener('scroll', update)
    update()
    onCleanup(() => {
      changes.disconnect()
      removeEventListener('resize', update)
      removeEventListener('scroll', update)
    })
  })
  return place
}
