import { effectScope } from 'vue'

/** Lets promises and watchers run. */
export const settle = (): Promise<void> => new Promise((resolve) => setTimeout(resolve))

export function inScope<T>(use: () => T): { adapter: T; stop: () => void } {
  const scope = effectScope()
  return { adapter: scope.run(use) as T, stop: () => scope.stop() }
}

export function fire(target: EventTarget, type: string): void {
  target.dispatchEvent(new Event(type))
}

/** A window with only the parts that a test gives it. */
export function fakeWindow(navigator: object = {}, more: object = {}) {
  const document = Object.assign(new EventTarget(), { visibilityState: 'visible' })
  const win = Object.assign(new EventTarget(), {
    document,
    navigator: { userAgent: 'Android', ...navigator },
    isSecureContext: true,
    matchMedia: () => ({ matches: false }),
    ...more,
  }) as unknown as Window
  async function setVisible(visible: boolean): Promise<void> {
    document.visibilityState = visible ? 'visible' : 'hidden'
    fire(document, 'visibilitychange')
    await settle()
  }
  return { win, setVisible }
}
