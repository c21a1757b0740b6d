import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Browser, BrowserContext, Page } from 'playwright-core'
import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from 'vitest'
import { APP } from '@/text/app'
import { INSTALL } from '@/text/home'
import { button, link, openHome, PATIENTLY, PHONE, startGame, tap, totals, press } from './playing'
import { buildVersion, DIST, launchBrowser, serveDist, type Site } from './support'

const NEXT_VERSION = '99.0.0'
const nextDist = mkdtempSync(join(tmpdir(), 'farkle-next-'))

let browser: Browser
let site: Site
let context: BrowserContext

beforeAll(async () => {
  buildVersion(NEXT_VERSION, nextDist)
  ;[browser, site] = await Promise.all([launchBrowser(), serveDist()])
}, 300_000)
afterAll(async () => {
  await Promise.all([browser.close(), site.close()])
  rmSync(nextDist, { recursive: true })
})

beforeEach(() => {
  site.swap(DIST)
  site.cut(false)
})
afterEach(() => context.close())

async function installed(): Promise<Page> {
  context = await browser.newContext(PHONE)
  const page = await openHome(context, site.url)
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), PATIENTLY)
    .toBe('activated')
  return page
}

/** Swaps the builds, and waits until the page, coming back into sight, has fetched the new one. */
async function deploy(page: Page): Promise<void> {
  site.swap(nextDist)
  const isWaiting = (): Promise<boolean> =>
    page.evaluate(async () => {
      for (const value of ['hidden', 'visible']) {
        Object.defineProperty(document, 'visibilityState', { value, configurable: true })
        await Promise.resolve(document.dispatchEvent(new Event('visibilitychange')))
      }
      return (await navigator.serviceWorker.ready).waiting !== null
    })
  await expect.poll(isWaiting, PATIENTLY).toBe(true)
}

const loadedAt = (page: Page): Promise<number> => page.evaluate(() => performance.timeOrigin)

async function versionOf(page: Page): Promise<string> {
  await page.goto(`${site.url}#/about`)
  return page.getByText(/^Version /).innerText()
}

it('waits out a game, updates by itself at Home, and then works offline with the game intact', async () => {
  const page = await installed()
  expect(await versionOf(page)).toMatch(/^Version (?!99)\d+\.\d+\.\d+/)
  await page.goto(`${site.url}#/`)
  await startGame(page, 'Keep score')
  await tap(page, 'Add a 1', 'Bank 100')
  const loaded = await loadedAt(page)

  await deploy(page)
  await tap(page, 'Add a 5', 'Bank 50', 'Add a 1')
  await button(page, 'Bank 100').waitFor()
  expect(await loadedAt(page)).toBe(loaded)

  site.cut()
  await Promise.all([page.waitForEvent('load'), press(link(page, 'Home'))])
  await press(link(page, 'Resume'))
  await tap(page, 'Bank 100')
  await expect.poll(() => totals(page), PATIENTLY).toEqual([200, 50])
  expect(await versionOf(page)).toBe(`Version ${NEXT_VERSION}`)
})

it('updates one tab on request, and leaves alone another that is in mid-game', async () => {
  const playing = await installed()
  await startGame(playing, 'Keep score')
  const loaded = await loadedAt(playing)
  const other = await context.newPage()
  await versionOf(other)

  await deploy(other)
  await tap(other, INSTALL.update)
  await other.getByText(`Version ${NEXT_VERSION}`).waitFor()
  await tap(playing, 'Add a 1', 'Bank 100')
  await expect.poll(() => totals(playing), PATIENTLY).toEqual([100, 0])
  expect(await loadedAt(playing)).toBe(loaded)

  await Promise.all([playing.waitForEvent('load'), press(link(playing, 'Home'))])
  expect(await versionOf(playing)).toBe(`Version ${NEXT_VERSION}`)
})

it('offers a reload when a screen of the old version is gone, and then shows that screen', async () => {
  context = await browser.newContext({ ...PHONE, serviceWorkers: 'block' })
  const page = await openHome(context, site.url)
  site.swap(nextDist)
  await press(link(page, 'Keep score'))
  await page.getByRole('region', { name: APP.notice }).getByText(APP.notLoaded).waitFor()
  await tap(page, APP.reload)
  await button(page, 'Start game').waitFor()
  expect(await versionOf(page)).toBe(`Version ${NEXT_VERSION}`)
})

it('falls back to Home when the first screen asked for cannot be loaded', async () => {
  context = await browser.newContext({ ...PHONE, serviceWorkers: 'block' })
  await context.route('**/screens-*.js', (route) => route.abort())
  const page = await openHome(context, `${site.url}#/history`)
  expect(await page.getByRole('status').last().textContent()).toBe(APP.notLoaded)
})
