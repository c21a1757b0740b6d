import type { Browser, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { PRESETS, type Log } from '@/domain'
import { logOf, turns } from '../support/logs'
import { openHome, PATIENTLY } from './playing'
import { storeGame } from './stored-game'
import { launchBrowser, serveDist, type Site } from './support'

let browser: Browser
let site: Site

beforeAll(async () => {
  ;[browser, site] = await Promise.all([launchBrowser(), serveDist()])
})
afterAll(() => Promise.all([browser.close(), site.close()]))

async function open([width, height]: number[], log: Log, settings = {}, path = ''): Promise<Page> {
  const context = await browser.newContext({ viewport: { width, height } })
  onTestFinished(() => context.close())
  const page = await openHome(context, site.url, settings)
  await storeGame(page, 'game', log)
  await page.goto(`${site.url}#/game/game${path}`)
  return page
}

const typeSize = (page: Page, selector: string): Promise<number> =>
  page
    .locator(selector)
    .first()
    .evaluate((part) => parseFloat(getComputedStyle(part).fontSize))

const LAST_TURNS = turns(logOf({ ...PRESETS.classic, finalTurn: 'one-roll' }, 'ABCDEFGHIJKL'), 10_000)

it.each([
  [[844, 390], {}, 26],
  [[640, 360], { largeText: true, keypad: true }, 20],
  [[640, 360], { largeText: true, coach: true }, 18],
])(
  'gives twelve scores a column of their own, and keeps the turn whole, on %j with %j',
  async (size, settings, least) => {
    const page = await open(size, LAST_TURNS, settings)
    await expect.poll(() => typeSize(page, '.score-total'), PATIENTLY).toBeGreaterThanOrEqual(least)
    const hidden = await page
      .locator('.frame-stage')
      .evaluate((stage) => stage.scrollHeight - stage.clientHeight)
    expect(hidden).toBe(0)
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(size[1])
  },
)

it('shows twelve players in two columns of the big view', async () => {
  const page = await open([844, 390], LAST_TURNS, {}, '/big')
  await expect.poll(() => typeSize(page, '.big-scores b'), PATIENTLY).toBeGreaterThan(24)
})

// At one of these the columns come out just as wide as they are taken to be before the sheet is measured.
it.each([620, 630, 640])('opens a wide sheet at the round in play, %i wide', async (width) => {
  const page = await open([width, 360], turns(logOf(PRESETS.classic, 'ABCDEF'), ...Array(25).fill(500)))
  const below = (): Promise<number> =>
    page.locator('.sheet').evaluate((sheet) => sheet.scrollHeight - sheet.clientHeight - sheet.scrollTop)
  await expect.poll(below, PATIENTLY).toBeLessThan(1)
})
