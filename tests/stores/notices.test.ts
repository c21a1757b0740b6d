import 'fake-indexeddb/auto'
import { createPinia } from 'pinia'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { db } from '@/db/database'
import { StorageFailure } from '@/db/failure'
import { undoBy, useNotices } from '@/stores/notices'

const newNotices = () => useNotices(createPinia())
const watchLog = () => vi.spyOn(console, 'error').mockImplementation(() => undefined)

afterEach(() => void vi.useRealTimers().restoreAllMocks())

describe('a bug', () => {
  const bug = new TypeError('seat is undefined')

  it.each([
    ['outside the database', () => Promise.reject(bug)],
    ['inside a write', () => db.write(() => Promise.reject(bug))],
    ['inside a read', () => db.read(() => Promise.reject(bug))],
  ])('%s is called one, and is logged with its cause kept', async (_, work) => {
    const [notices, logged] = [newNotices(), watchLog()]
    await notices.attempt(work)
    expect(notices.failure).toMatchObject({ code: 'bug', details: expect.stringContaining(bug.stack ?? '') })
    expect(logged.mock.calls).toEqual([[bug]])
  })

  it('is logged even where the caller does without the result', async () => {
    const logged = watchLog()
    await db.write(() => db.settings.put({ key: 'theme', value: () => 'dark' })).catch(() => undefined)
    expect(String(logged.mock.calls[0])).toContain('DataCloneError')
  })

  it('is not put down to storage for its name alone, when nothing caught it', () => {
    const notices = newNotices()
    watchLog()
    notices.report(new DOMException('The dialog is already open', 'InvalidStateError'))
    expect(notices.failure).toMatchObject({ code: 'bug', canRetry: false })
  })

  it.each([undefined, null, 'words'])('may be a thrown %s', async (thrown) => {
    const notices = newNotices()
    watchLog()
    await notices.attempt(() => Promise.reject(thrown))
    expect(notices.failure?.code).toBe('bug')
  })
})

it('keeps the cause of a storage failure, and does not log it as a bug', async () => {
  const [notices, logged] = [newNotices(), watchLog()]
  await notices.attempt(() =>
    db.write(() => Promise.reject(new DOMException('No room', 'QuotaExceededError'))),
  )
  expect(notices.failure).toMatchObject({ code: 'full', details: expect.stringContaining('No room') })
  expect(logged).not.toHaveBeenCalled()
})

describe('Retry', () => {
  function setUp() {
    const notices = newNotices()
    const disk = { full: true, stored: [] as string[] }
    async function store(what: string): Promise<void> {
      if (disk.full) throw new StorageFailure('full')
      disk.stored.push(what)
    }
    return { notices, disk, store, save: (what: string) => notices.attempt(() => store(what), what) }
  }

  it('outlasts other work that succeeds', async () => {
    const { notices, disk, store } = setUp()
    await notices.attempt(() => store('name'))
    disk.full = false
    await notices.attempt(() => store('theme'))
    notices.failure?.retry()
    expect([disk.stored, notices.failure]).toEqual([['theme', 'name'], null])
  })

  it('waits behind a later failure, and each runs only its own work, once', async () => {
    const { notices, disk, save } = setUp()
    await save('name')
    await save('theme')
    disk.full = false
    const { failure } = notices
    failure?.retry()
    failure?.retry()
    expect([disk.stored, failure?.earlier, notices.failure?.earlier]).toEqual([['theme'], false, true])
    notices.failure?.retry()
    expect([disk.stored, notices.failure]).toEqual([['theme', 'name'], null])
  })

  it('is taken back by whoever offered it, and no other with it', async () => {
    const { notices, save } = setUp()
    const takeBack = notices.fail(new StorageFailure('connection-lost'), () => undefined)
    await save('theme')
    takeBack()
    expect(notices.failure?.code).toBe('full')
    notices.failure = null
    expect(notices.failure).toBeNull()
  })
})

it('keeps an Undo behind later toasts for the rest of its time', () => {
  vi.useFakeTimers()
  const notices = newNotices()
  const undo = { label: 'Undo', run: () => undefined }
  notices.tell('First deleted', undo)
  notices.tell('Second deleted', undo)
  notices.tell('Link copied')
  expect([notices.toast?.text, notices.offersAction]).toEqual(['Link copied', true])
  vi.advanceTimersByTime(5000)
  expect(notices.toast?.text).toBe('Second deleted')
  notices.toast = null
  expect(notices.toast?.text).toBe('First deleted')
  vi.advanceTimersByTime(10_000)
  expect(notices.toast).toBeNull()
})

it('takes back a waiting Undo by its words, or everything at once', () => {
  const notices = newNotices()
  const undo = { label: 'Undo', run: () => undefined }
  notices.tell('Edits put aside', undo)
  notices.tell('Link copied')
  notices.takeBack('Edits put aside')
  expect([notices.toast?.text, notices.offersAction]).toEqual(['Link copied', false])

  notices.tell('Game deleted', undo)
  notices.fail(new StorageFailure('full'), () => undefined)
  notices.fail(new StorageFailure('unknown'), () => undefined)
  notices.clear()
  expect([notices.toast, notices.failure]).toEqual([null, null])
})

describe('on entering another screen', () => {
  it('a plain toast goes, and an Undo stays', () => {
    const notices = newNotices()
    notices.tell('Deleted', { label: 'Undo', run: () => undefined })
    notices.tell('Copied')
    notices.enter('/history')
    expect(notices.toast?.text).toBe('Deleted')
  })

  it('an Undo stays out of a game, and any other action follows', () => {
    const notices = newNotices()
    notices.tell('Not loaded', { label: 'Reload', run: () => undefined })
    notices.tell(
      'Result saved',
      undoBy(() => undefined),
    )
    notices.enter('/game/abc')
    expect(notices.toast?.text).toBe('Not loaded')
  })

  it('a toast that was told for it stays, and goes no further', () => {
    const notices = newNotices()
    notices.tell('Saved')
    notices.keepFor('/')
    notices.enter('/')
    expect(notices.toast?.text).toBe('Saved')
    notices.enter('/history')
    expect(notices.toast).toBeNull()
  })
})
