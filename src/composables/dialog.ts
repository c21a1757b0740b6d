import { computed, reactive } from 'vue'
import { useRoute, useRouter } from 'vue-router'

export interface Dialog {
  isOpen: boolean
  /** What it was opened on, such as a turn's id. */
  subject: string
  open: (subject?: string) => void
  /** Opens it in place of the dialog `from`, as a menu does. */
  openFrom: (from: string, subject?: string) => void
  close: () => void
}

/** A dialog lives in the address, so that the phone's Back closes it and a reload brings it back. */
export function useDialog(name: string): Dialog {
  const route = useRoute()
  const router = useRouter()
  const isOpen = computed(() => name in route.query)
  let closing: unknown

  return reactive({
    isOpen,
    subject: computed(() => String(route.query[name] ?? '')),
    open(subject?: string): void {
      void router.push({ query: { ...route.query, [name]: subject ?? null } })
    },
    openFrom(from: string, subject?: string): void {
      void router.replace({ query: { ...route.query, [from]: undefined, [name]: subject ?? null } })
    },
    close(): void {
      // Going back takes a moment, and a second tap in it must not go back twice.
      if (!isOpen.value || closing === router.currentRoute.value) return
      closing = router.currentRoute.value
      const closed = router.resolve({ query: { ...route.query, [name]: undefined } })
      if (router.options.history.state.back === closed.fullPath) router.back()
      else void router.replace(closed)
    },
  })
}
