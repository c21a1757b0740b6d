import { ref, type Ref } from 'vue'
import { listen } from './listen'

export function useMediaQuery(query: string, win: Window = window): Readonly<Ref<boolean>> {
  const list = win.matchMedia(query)
  const matches = ref(list.matches)
  listen(list, 'change', () => (matches.value = list.matches))
  return matches
}
