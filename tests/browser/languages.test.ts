import type { Browser, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { newLog, PRESETS } from '@/domain'
import { LANGUAGES } from '@/locales/languages'
import { turns, type Short } from '../support/logs'
import { PATIENTLY, PHONE, putRows } from './playing'
import { storeGame } from './stored-game'
import { launchBrowser, serveDist, type Site } from './support'

const SCREENS = ['/new/table', '/history', '/standings', '/rules', '/daily', '/print', '/settings', '/']
const SLACK_PX = 1

const players = Array.from({ length: 8 }, (_, seat) => `Player ${seat + 1}`)
const finalTurns = turns(newLog({ rules: PRESETS.classic, players }), 10_500, 500, 9_500)

let browser: Browser
let site: Site

beforeAll(async () => {
  ;[browser, site] = await Promise.all([launchBrowser(), serveDist()])
})

afterAll(() => Promise.all([browser.close(), site.close()]))

/** How far the worst of these could be scrolled. */
const overflow = (page: Page, selector: string, way: 'Width' | 'Height'): Promise<number> =>
  page
    .locator(selector)
    .evaluateAll((all, way) => Math.max(...all.map((box) => box[`scroll${way}`] - box[`client${way}`])), way)

async function visit(page: Page, address: string): Promise<void> {
  const heading = await page.locator('h1').first().elementHandle()
  await page.goto(`${site.url}#${address}`)
  await page.waitForFunction((old) => !old?.isConnected && document.querySelector('h1'), heading)
}

// Without a Japanese font the letters are boxes, which are no wider, so this holds with one or without.
it.each(Object.keys(LANGUAGES).filter((code) => code !== 'en'))(
  'fits a small phone in %s',
  async (locale) => {
    const context = await browser.newContext({
      ...PHONE,
      locale,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    })
    onTestFinished(() => context.close())
    context.setDefaultTimeout(PATIENTLY.timeout)
    const page = await context.newPage()
    await page.goto(site.url)
    await page.locator('.home-mode').first().waitFor()
    await storeGame(page, 'full', finalTurns)
    await putRows(
      page,
      'settings',
      ['coach', 'winChances'].map((key) => ({ key, value: true })),
    )
    await page.reload()

    for (const screen of SCREENS) {
      await visit(page, screen)
      expect(await overflow(page, 'html', 'Width'), screen).toBeLessThanOrEqual(SLACK_PX)
    }
    expect(await page.locator('html').getAttribute('lang')).toMatch(new RegExp(`^${locale}`))

    // Hot dice that may have been separate rolls say the most.
    await visit(page, '/game/full')
    await page.locator('.coach').waitFor()
    await page.keyboard.type('111555')
    await expect.poll(() => page.locator('.tray-die.lit').count(), PATIENTLY).toBe(6)
    await page.locator('.score-chance').first().waitFor()
    expect(await overflow(page, 'html, .frame-stage', 'Height')).toBeLessThanOrEqual(SLACK_PX)
    expect(await overflow(page, 'html, .frame-stage', 'Width')).toBeLessThanOrEqual(SLACK_PX)
  },
)

it.each(Object.keys(LANGUAGES))(
  "keeps a cell's words whole in the sheet's narrowest columns, in %s",
  async (locale) => {
    const context = await browser.newContext({ ...PHONE, locale, serviceWorkers: 'block' })
    onTestFinished(() => context.close())
    const page = await context.newPage()
    await page.goto(site.url)
    await page.locator('.home-mode').first().waitFor()
    const round: Short[] = ['farkle', 'skip', ...Array(6).fill(500)]
    await storeGame(
      page,
      'game',
      turns(newLog({ rules: PRESETS.zilch, players }), ...round, ...round, ...round),
    )
    await visit(page, '/game/game')
    await page
      .locator('.bar button', { hasText: /^\s*(Sheet|Hoja|Zettel|Feuille|Tabulka|得点表)\s*$/ })
      .click()
    await page.locator('.sheet.wide .cell-penalty').waitFor()
    const broken = await page
      .locator('.cell-turn, .cell.farkle small')
      .evaluateAll((words) =>
        words
          .filter((word) => word.clientHeight > 1.5 * parseFloat(getComputedStyle(word).fontSize))
          .map((word) => word.textContent),
      )
    expect(broken).toEqual([])
  },
)
