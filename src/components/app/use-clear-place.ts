import { shallowRef, watchEffect, type Ref } from 'vue'

export interface Place {
  kind: 'under-header' | 'over-actions' | 'in-flow'
  /** From the window's top when under a header, and from its bottom when over actions. */
  offset: number
}

/** A screen says in `data-notices` which of its parts a notice goes below, within or above. */
function measure(passes: boolean): Place {
  const edges = (notices: 'below' | 'within' | 'above'): DOMRect | undefined =>
    document.querySelector(`[data-notices="${notices}"]`)?.getBoundingClientRect()
  const [header, actions] = [edges('below'), edges('above')]
  // A game's result has its news at the top. In play it fills the window, and only its scores can be spared.
  if (header && actions) return { kind: 'over-actions', offset: innerHeight - actions.top }
  if (header) return { kind: 'under-header', offset: Math.max(0, header.bottom) }
  if (edges('within')) return { kind: 'over-actions', offset: actions?.height ?? 0 }
  // One that goes by itself lies over Home's title, or the buttons would move as it went.
  return { kind: passes ? 'under-header' : 'in-flow', offset: 0 }
}

/** Where a notice covers neither the screen's header nor its main actions. Measured only while one is `shown`. */
export function useClearPlace(shown: () => 'failure' | 'toast' | null): Readonly<Ref<Place>> {
  const place = shallowRef<Place>({ kind: 'over-actions', offset: 0 })
  watchEffect((onCleanup) => {
    const notice = shown()
    if (!notice) return
    const update = (): void => void (place.value = measure(notice === 'toast'))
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
