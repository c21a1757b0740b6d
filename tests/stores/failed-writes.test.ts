import 'fake-indexeddb/auto'
import { describe, expect, it, vi } from 'vitest'
import { nextTick } from 'vue'
import { db } from '@/db/database'
import { StorageFailure } from '@/db/failure'
import { aborting, closing, failWrites, loseAnswer, throwing } from '../support/write-faults'
import { newGame, newTab, stored, tabOn } from '../support/tabs'

const ENTERED = { totals: [0, 0], entries: 0, tray: [1] }
const BANKED = { totals: [100, 0], entries: 1, tray: [] }

async function withDieEntered() {
  const id = await newGame()
  const tab = await tabOn(id)
  await tab.keeper.addDice([1])
  await tab.idle()
  const both = async (): Promise<unknown[]> => [tab.shown(), await stored(id)]
  return { ...tab, id, both }
}

const FAULTS = [
  ['a full disk refuses', throwing('QuotaExceededError'), 'full'],
  ['a full disk aborts after', aborting('QuotaExceededError'), 'full'],
  ['something unknown refuses', throwing('DataError'), 'unknown'],
  ['the browser aborts after', aborting('AbortError'), 'unknown'],
  ['a lost connection refuses', throwing('InvalidStateError'), 'connection-lost'],
  ['the connection closes after', closing, 'connection-lost'],
] as const

describe.each([
  { tap: 'Bank', requests: 3, after: BANKED },
  { tap: 'a die', requests: 2, after: { ...ENTERED, tray: [1, 5] } },
])('$tap', ({ tap, requests, after }) => {
  const make = ({ keeper }: ReturnType<typeof newTab>) =>
    tap === 'Bank' ? keeper.bank() : keeper.addDice([5])

  describe.each(FAULTS)('when %s', (_, fault, code) => {
    it.each([...Array(requests).keys()])('request %i is neither shown nor stored until Retry', async (at) => {
      const tab = await withDieEntered()
      const { heal } = failWrites(at, fault)
      await make(tab)
      expect([tab.notices.failure?.code, ...(await tab.both())]).toEqual([code, ENTERED, ENTERED])

      heal()
      const { failure } = tab.notices
      failure?.retry()
      failure?.retry()
      await tab.idle()
      expect([tab.notices.failure, ...(await tab.both())]).toEqual([null, after, after])
    })
  })

  it(`makes no more than those ${requests} requests`, async () => {
    const tab = await withDieEntered()
    const { strikes } = failWrites(requests, throwing('DataError'))
    await make(tab)
    expect([strikes(), tab.shown()]).toEqual([0, after])
  })
})

describe('a write that got through but seemed to fail', () => {
  async function unanswered(name = 'DataError') {
    const tab = await withDieEntered()
    loseAnswer(db, name)
    await tab.keeper.bank()
    return tab
  }

  it('counts once after Retry', async () => {
    const tab = await unanswered()
    expect(await tab.both()).toEqual([ENTERED, BANKED])
    tab.notices.failure?.retry()
    await tab.idle()
    expect([tab.notices.toast, ...(await tab.both())]).toEqual([null, BANKED, BANKED])
  })

  it('counts once when the lost connection is retried unasked', async () => {
    const tab = await unanswered('UnknownError')
    expect([tab.notices.failure, ...(await tab.both())]).toEqual([null, BANKED, BANKED])
  })

  it('shows when the notice is dismissed', async () => {
    const tab = await unanswered()
    tab.notices.failure = null
    await expect.poll(tab.shown).toEqual(BANKED)
  })

  it('keeps a further tap, made on the old screen, from the next player', async () => {
    const tab = await unanswered()
    await tab.keeper.farkle()
    expect(await tab.both()).toEqual([BANKED, BANKED])
  })
})

it('holds the taps behind a failed one, and Retry plays them in order', async () => {
  const tab = await withDieEntered()
  const { heal } = failWrites(1, throwing('QuotaExceededError'))
  await Promise.all([tab.keeper.bank(), tab.keeper.addDice([5]), tab.keeper.bank()])
  heal()
  tab.notices.failure?.retry()
  await tab.idle()
  expect(await tab.both()).toEqual(Array(2).fill({ totals: [100, 50], entries: 2, tray: [] }))
})

it('takes pressing the button again for a retry', async () => {
  const tab = await withDieEntered()
  const { heal } = failWrites(1, throwing('QuotaExceededError'))
  await tab.keeper.bank()
  heal()
  await tab.keeper.bank()
  expect([tab.notices.failure, ...(await tab.both())]).toEqual([null, BANKED, BANKED])
})

it('still offers Retry for a tap that fails as its screen is left', async () => {
  const tab = await withDieEntered()
  const { heal } = failWrites(1, throwing('QuotaExceededError'))
  const banking = tab.keeper.bank()
  tab.openGame.close()
  await banking
  heal()
  tab.notices.failure?.retry()
  await expect.poll(() => stored(tab.id)).toEqual(BANKED)
})

it('opens a game on Retry, and then follows other tabs', async () => {
  const other = await withDieEntered()
  const reads = vi.spyOn(db, 'read').mockRejectedValue(new StorageFailure('unknown'))
  const tab = await tabOn(other.id)
  reads.mockRestore()
  expect(tab.openGame.log).toBeNull()
  tab.notices.failure?.retry()
  await tab.idle()
  await other.keeper.bank()
  await expect.poll(tab.shown).toEqual(BANKED)
})

it('withdraws Retry once the same work has been asked for again', async () => {
  const { notices } = newTab()
  const games = await db.games.count()
  const { heal } = failWrites(0, throwing('QuotaExceededError'))
  await notices.attempt(newGame)
  expect(notices.failure?.code).toBe('full')
  heal()
  await notices.attempt(newGame)
  expect([notices.failure, await db.games.count()]).toEqual([null, games + 1])
})

it('reads the settings on Retry, also when a later failure has taken over the notice', async () => {
  await newTab().settings.change({ theme: 'dark' })
  const { settings, notices } = newTab()
  vi.spyOn(db, 'read').mockRejectedValueOnce(new StorageFailure('unavailable'))
  await settings.load()
  notices.fail(new StorageFailure('unavailable'), () => undefined)
  await nextTick()
  expect(settings.values.theme).toBe('system')
  notices.failure?.retry()
  await expect.poll(() => settings.values.theme).toBe('dark')
})
