import { expect, it, vi } from 'vitest'
import { useUpdate } from '@/device/update'
import { fakeWindow, fire, inScope, settle } from './support'

class FakeWorker extends EventTarget {
  state = 'installing'
  postMessage = vi.fn()
  become(state: string): void {
    this.state = state
    fire(this, 'statechange')
  }
}

async function openTab({ firstVisit = false } = {}) {
  const active = firstVisit ? null : new FakeWorker()
  const registration = Object.assign(new EventTarget(), {
    active,
    installing: null as FakeWorker | null,
    waiting: null as FakeWorker | null,
    update: vi.fn(() => Promise.reject(new Error('offline'))),
  })
  const serviceWorker = Object.assign(new EventTarget(), {
    controller: active,
    ready: Promise.resolve(),
    register: async () => registration,
  })
  const reload = vi.fn()
  const page = fakeWindow({ serviceWorker }, { location: { reload } })
  const { adapter: update } = inScope(() => useUpdate(page.win, true))
  await settle()

  function download(): FakeWorker {
    const worker = new FakeWorker()
    registration.installing = worker
    fire(registration, 'updatefound')
    registration.waiting = worker
    worker.become('installed')
    return worker
  }
  return { ...page, update, registration, serviceWorker, reload, download }
}

it('does not take the first install for an update', async () => {
  const { update, download, serviceWorker } = await openTab({ firstVisit: true })
  download()
  fire(serviceWorker, 'controllerchange')
  expect([update.waiting.value, update.offlineReady.value]).toEqual([false, true])
})

it('waits to be asked, then reloads once the new worker is in charge', async () => {
  const { update, download, reload } = await openTab()
  const worker = download()
  expect(update.waiting.value).toBe(true)
  expect(worker.postMessage).not.toHaveBeenCalled()
  update.apply()
  expect(worker.postMessage).toHaveBeenCalledWith({ type: 'SKIP_WAITING' })
  expect(reload).not.toHaveBeenCalled()
  worker.become('activated')
  expect(reload).toHaveBeenCalledOnce()
})

it('stays put when another tab applies the update', async () => {
  const { update, serviceWorker, reload } = await openTab()
  fire(serviceWorker, 'controllerchange')
  expect(update.waiting.value).toBe(true)
  expect(reload).not.toHaveBeenCalled()
  update.apply()
  expect(reload).toHaveBeenCalledOnce()
})

it('looks for an update on coming back into sight', async () => {
  const { registration, setVisible } = await openTab()
  await setVisible(false)
  expect(registration.update).not.toHaveBeenCalled()
  await setVisible(true)
  expect(registration.update).toHaveBeenCalledOnce()
})

it('does not reload once a game has been opened while the new worker took over', async () => {
  const { update, download, reload } = await openTab()
  const worker = download()
  let atHome = true
  update.apply(() => atHome)
  atHome = false
  worker.become('activated')
  expect([reload.mock.calls.length, update.waiting.value]).toEqual([0, true])
})
