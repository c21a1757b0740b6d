import type { Browser, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { PRESETS } from '@/domain'
import { openHome, PATIENTLY, PHONE, startGame, tap } from './playing'
import { launchBrowser, serveDist, type Site } from './support'

let browser: Browser
let site: Site

beforeAll(async () => {
  ;[browser, site] = await Promise.all([launchBrowser(), serveDist()])
})
afterAll(() => Promise.all([browser.close(), site.close()]))

async function game(screen = { viewport: { width: 1280, height: 800 } }, settings = {}): Promise<Page> {
  const context = await browser.newContext(screen)
  onTestFinished(() => context.close())
  const page = await openHome(context, site.url, settings)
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

it('keeps whole columns, a note and the focused cell in sight on a sheet that scrolls sideways', async () => {
  const seats = Array.from({ length: 12 }, () => ({ name: '' }))
  const page = await game({ ...PHONE, isMobile: true }, { table: { seats, rules: PRESETS.classic } })
  for (let turn = 0; turn < 11; turn++) await tap(page, 'Add a 1', 'Bank')
  await tap(page, 'Sheet', 'Adjust a total')
  await page.getByLabel('Points').fill('500')
  await page.getByLabel('Note').fill('Miscounted the three pairs earlier on')
  await tap(page, 'Save adjustment')
  await page.locator('td.sheet-note').waitFor()

  const sides = (selector: string) =>
    page.locator(selector).evaluate((node) => {
      const range = document.createRange()
      range.selectNodeContents(node)
      return (node.matches('span') ? range : node).getBoundingClientRect().toJSON() as DOMRect
    })
  const [sheet, rounds] = [await sides('.sheet'), await sides('tbody .sheet-round')]
  expect(await page.locator('.sheet').evaluate(({ scrollLeft }) => scrollLeft)).toBeGreaterThan(200)
  const heads = await page
    .locator('.sheet thead th + th')
    .evaluateAll((all) => all.map((head) => head.getBoundingClientRect().toJSON() as DOMRect))
  const isCut = ({ left, right }: DOMRect) => left < rounds.right - 2 && right > rounds.right + 2
  expect(heads.filter(isCut)).toEqual([])
  const note = await sides('.sheet-note span')
  expect([note.left >= sheet.left, note.right <= sheet.right]).toEqual([true, true])

  await page.locator('.sheet .cell').last().focus()
  const covered: number[] = []
  for (let seat = 10; seat > 0; seat--) {
    await page.keyboard.press('Shift+Tab')
    if ((await sides('.cell:focus')).left < rounds.right - 1) covered.push(seat)
  }
  expect(covered).toEqual([])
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
