import { readFileSync } from 'node:fs'
import type { Browser, BrowserContext, Page } from 'playwright-core'
import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from 'vitest'
import { DATABASE_NAME } from '@/db/database'
import type { GameRow } from '@/db/rows'
import { APP } from '@/text/app'
import { GATE } from '@/text/game'
import { logOf, turns } from '../support/logs'
import { button, errorsIn, link, openHome, PATIENTLY, PHONE, putRows } from './playing'
import { press, startGame, storedRows, tap, totals } from './playing'
import { storeGame } from './stored-game'
import { launchBrowser, serveDist, type Site } from './support'

let browser: Browser
let site: Site
let context: BrowserContext
let errors: string[]

beforeAll(async () => {
  ;[browser, site] = await Promise.all([launchBrowser(), serveDist()])
})
afterAll(() => Promise.all([browser.close(), site.close()]))

beforeEach(async () => {
  context = await browser.newContext({ ...PHONE, serviceWorkers: 'block' })
  errors = errorsIn(context)
})
afterEach(async () => {
  await context.close()
  expect(errors).toEqual([])
})

const failure = (page: Page): Promise<string> => page.getByRole('alert').locator('p').innerText()

/** Makes every `put` fail as on a full disk, and gives the way to free it again. */
async function fillDisk(page: Page): Promise<() => Promise<void>> {
  const put = await page.evaluateHandle(() => IDBObjectStore.prototype.put)
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room', 'QuotaExceededError')
    }
  })
  return () => put.evaluate((original) => void (IDBObjectStore.prototype.put = original))
}

it('leaves the screen as it was on a full disk, and Retry banks once', async () => {
  const page = await openHome(context, site.url)
  await startGame(page, 'Keep score')
  await tap(page, 'Add a 1')
  await button(page, 'Bank 100').waitFor()
  const free = await fillDisk(page)
  await tap(page, 'Bank 100')
  expect(await failure(page)).toBe(APP.failure.full)
  await tap(page, 'Retry')
  expect(await failure(page)).toBe(APP.failure.full)
  expect([await totals(page), await storedRows(page, 'entries')]).toEqual([[0, 0], []])

  await free()
  await tap(page, 'Retry')
  await expect.poll(() => totals(page), PATIENTLY).toEqual([100, 0])
  expect(await page.getByRole('alert').count()).toBe(0)
  await page.reload()
  await expect.poll(() => totals(page), PATIENTLY).toEqual([100, 0])
  expect(await storedRows(page, 'entries')).toHaveLength(1)
})

it('does not show a setting that could not be stored, until Retry stores it', async () => {
  const page = await openHome(context, site.url)
  await link(page, 'Settings').click()
  const dark = page.getByRole('radio', { name: 'Dark' })
  const theme = (): Promise<unknown[]> =>
    Promise.all([dark.isChecked(), page.locator('html').getAttribute('data-theme')])
  const free = await fillDisk(page)
  await dark.click()
  expect(await failure(page)).toBe(APP.failure.full)
  expect(await theme()).toEqual([false, 'light'])
  await free()
  await tap(page, 'Retry')
  await expect.poll(theme, PATIENTLY).toEqual([true, 'dark'])
})

it('reconnects by itself when the browser has dropped the connection', async () => {
  const page = await openHome(context, site.url)
  await startGame(page, 'Keep score')
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype
    IDBObjectStore.prototype.put = function () {
      IDBObjectStore.prototype.put = put
      this.transaction.db.close()
      throw new DOMException('Connection to Indexed Database server lost', 'UnknownError')
    }
  })
  await tap(page, 'Add a 1', 'Bank 100')
  await expect.poll(() => totals(page), PATIENTLY).toEqual([100, 0])
  expect(await storedRows(page, 'entries')).toHaveLength(1)
})

it('exports a damaged game, which stops neither Home, History nor another game', async () => {
  const page = await openHome(context, site.url)
  for (const id of ['bad-log', 'bad-row', 'bad-summary']) await storeGame(page, id, turns(logOf(), 350))
  const [badLog, badRow, badSummary] = await storedRows<GameRow>(page, 'games')
  await putRows(page, 'entries', [{ game: 'bad-log', seq: 0, entries: ['nonsense'] }])
  await putRows(page, 'games', [
    { ...badRow, setup: null, summary: 7 },
    { ...badSummary, summary: undefined },
  ])
  await page.reload()
  await expect.poll(() => page.getByRole('link', { name: /^Resume/ }).count(), PATIENTLY).toBe(2)
  await link(page, 'History').click()
  await expect.poll(() => page.locator('.game-card').count(), PATIENTLY).toBe(3)

  for (const id of ['bad-row', 'bad-log']) {
    await page.goto(`${site.url}#/game/${id}`)
    await page.reload()
    await page.getByRole('heading', { name: GATE.damaged.title }).waitFor()
  }
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, GATE.export)])
  const exported: unknown = JSON.parse(readFileSync(await download.path(), 'utf8'))
  expect(exported).toEqual({ ...badLog, entries: ['nonsense'] })

  await page.goto(`${site.url}#/game/bad-summary`)
  await tap(page, 'Add a 5', 'Bank 50')
  await expect.poll(() => totals(page), PATIENTLY).toEqual([350, 50])
})

it.each([
  ['is missing', () => void Object.defineProperty(window, 'indexedDB', { value: undefined })],
  [
    'is refused',
    () => {
      IDBFactory.prototype.open = () => {
        throw new DOMException('Denied', 'SecurityError')
      }
    },
  ],
])('says plainly that IndexedDB %s, and still shows a sheet to print', async (_, takeAway) => {
  await context.addInitScript(takeAway)
  const page = await openHome(context, site.url)
  expect(await failure(page)).toBe(APP.failure.unavailable)
  await link(page, 'Print a score sheet').click()
  await page.getByRole('table').waitFor()
})

it('never writes from an old tab to a database that a newer version has upgraded', async () => {
  const page = await openHome(context, site.url)
  await startGame(page, 'Keep score')
  await tap(page, 'Add a 1', 'Bank 100')
  await expect.poll(() => totals(page), PATIENTLY).toEqual([100, 0])
  const contents = (): Promise<unknown> =>
    Promise.all(['games', 'entries', 'drafts'].map((table) => storedRows(page, table)))
  const before = await contents()

  const newer = await context.newPage()
  await newer.goto(`${site.url}favicon.svg`)
  await newer.evaluate(
    (name) =>
      new Promise((resolve) => {
        const opening = indexedDB.open(name, 1000)
        opening.onsuccess = () => resolve(opening.result.close())
      }),
    DATABASE_NAME,
  )
  await tap(page, 'Farkle')
  expect(await failure(page)).toBe(APP.failure.outdated)
  await button(page, 'Reload').waitFor()
  expect(await contents()).toEqual(before)
})

it('says what is wrong with an unknown route or game, and leads on to Home', async () => {
  const page = await openHome(context, site.url)
  const games = ['game/x', 'game/x/big', 'game/x/print', 'game/x/review', 'history/x', 'players/x']
  for (const path of ['no/such/page', 'new/poker', ...games]) {
    await page.goto(`${site.url}#/${path}`)
    await page.getByText(games.includes(path) ? 'is not on this device' : APP.notFound.body).waitFor()
    for (let backs = 0; backs < 3 && !page.url().endsWith('#/'); backs++) {
      const back = page.locator('.page-head a').first()
      const to = await back.getAttribute('href')
      await press(back)
      await page.waitForURL(site.url + to)
    }
    await expect.poll(() => link(page, 'Keep score').isVisible(), PATIENTLY).toBe(true)
  }
})
