import type { Browser, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { openHome, PATIENTLY, startGame, tap } from './playing'
import { launchBrowser, serveDist, type Site } from './support'

let browser: Browser
let site: Site

beforeAll(async () => {
  ;[browser, site] = await Promise.all([launchBrowser(), serveDist()])
})
afterAll(() => Promise.all([browser.close(), site.close()]))

async function game(): Promise<Page> {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 } })
  onTestFinished(() => context.close())
  const page = await openHome(context, site.url)
  await startGame(page, 'Keep score')
  return page
}

it('takes a stamp away for good once dice are entered, and stamps the next farkle', async () => {
  const page = await game()
  const stamped = () =>
    page.locator('.moment-about').evaluateAll((all) => all.map((one) => one.dataset.text).join())
  await tap(page, 'Farkle')
  await expect.poll(stamped, PATIENTLY).toBe('Player 1')
  await tap(page, 'Add a 1')
  await expect.poll(stamped, PATIENTLY).toBe('')
  await tap(page, 'Undo')
  await page.locator('button.tray-die').waitFor({ state: 'detached' })
  expect(await stamped()).toBe('')
  await tap(page, 'Farkle')
  await expect.poll(stamped, PATIENTLY).toBe('Player 2')
})

it('keeps the rounds of the sheet one table, to the eye and to a screen reader', async () => {
  const page = await game()
  await tap(page, 'Add a 1', 'Bank', 'Farkle', 'Add a 5', 'Bank')
  await expect.poll(() => page.locator('.sheet .cell').count(), PATIENTLY).toBe(3)
  const edges = await page
    .locator('.sheet tr')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.children].map((cell) => cell.getBoundingClientRect().right)),
    )
  expect(edges).toEqual(Array(4).fill(edges[0]))

  const { nodes } = await (await page.context().newCDPSession(page)).send('Accessibility.getFullAXTree')
  const count = (name: string) => nodes.filter(({ role }) => role?.value === name).length
  expect(['table', 'row', 'columnheader', 'rowheader', 'cell'].map(count)).toEqual([1, 4, 3, 3, 6])
})

it('has no :has() on the parts of a game or above them, where every tap would try it again', async () => {
  const page = await game()
  await tap(page, 'Add a 1', 'Bank', 'Add a 5')
  const { all, tried } = await page.evaluate(() => {
    const rules = [...document.styleSheets].flatMap(({ cssRules }) => [...cssRules])
    const selectors = rules
      .flatMap((rule) =>
        rule instanceof CSSMediaRule && matchMedia(rule.conditionText).matches ? [...rule.cssRules] : rule,
      )
      .flatMap((rule) => (rule instanceof CSSStyleRule ? rule.selectorText.split(/, (?![^(]*\))/) : []))
      .filter((selector) => selector.includes(':has('))
    return {
      all: selectors,
      tried: selectors.filter((one) => document.querySelector(one.split(':has(')[0] || '*')),
    }
  })
  expect(all).not.toEqual([])
  expect(tried).toEqual([])
})
