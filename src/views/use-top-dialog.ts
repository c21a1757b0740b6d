import { shallowRef, type ShallowRef } from 'vue'

/** The modal dialog that was opened last and is still open. */
export function useTopDialog(): ShallowRef<Element | null> {
  const top = shallowRef<Element | null>(null)
  let open: Element[] = []
  new MutationObserver((changes) => {
    open = [...open, ...changes.map(({ target }) => target as Element)].filter((shown) =>
      shown.matches('dialog[open]'),
    )
    top.value = open.at(-1) ?? null
  }).observe(document.body, { subtree: true, attributeFilter: ['open'] })
  return top
}
