import { shallowRef, type Ref } from 'vue'
import { listen } from './listen'

export function useVisible(page: Document = document): Readonly<Ref<boolean>> {
  const visible = shallowRef(false)
  const read = (): void => {
    visible.value = page.visibilityState !== 'hidden'
  }
  read()
  listen(page, 'visibilitychange', read)
  return visible
}
