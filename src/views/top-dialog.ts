import { computed, shallowRef } from 'vue'

const open = shallowRef<Element[]>([])

new MutationObserver((changes) => {
  const seen = [...open.value, ...changes.map(({ target }) => target as Element)]
  open.value = seen.filter((dialog) => dialog.matches('dialog[open]'))
}).observe(document.body, { subtree: true, attributeFilter: ['open'] })

/** The modal dialog that was opened last and is still open. */
export const topDialog = computed(() => open.value.at(-1) ?? null)
