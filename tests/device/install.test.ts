import { expect, it, vi } from 'vitest'
import { useInstall } from '@/device/install'
import { fakeWindow, fire } from './support'

it.each([
  ['manual', { userAgent: 'Macintosh', maxTouchPoints: 0 }, {}],
  ['ios', { userAgent: 'Macintosh', maxTouchPoints: 5 }, {}],
  ['ios', { userAgent: 'iPhone' }, {}],
  ['insecure', { userAgent: 'iPhone' }, { isSecureContext: false }],
  ['installed', { userAgent: 'iPhone', standalone: true }, {}],
  ['installed', {}, { matchMedia: () => ({ matches: true }) }],
])('is %s for %o %o', (state, navigator, more) => {
  expect(useInstall(fakeWindow(navigator, more).win).state.value).toBe(state)
})

it("uses the browser's offer once", async () => {
  const { win } = fakeWindow()
  const install = useInstall(win)
  const prompt = vi.fn(() => Promise.reject(new Error('refused')))
  win.dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }))
  expect(install.state.value).toBe('ready')
  await install.prompt()
  await install.prompt()
  expect(prompt).toHaveBeenCalledOnce()
  expect(install.state.value).toBe('manual')
  fire(win, 'appinstalled')
  expect(install.state.value).toBe('installed')
})
