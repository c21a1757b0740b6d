import type { Browser, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { newLog, PRESETS } from '@/domain'
import { logOf, turns } from '../support/logs'
import { openHome, tap } from './playing'
import { storeGame } from './stored-game'
import { launchBrowser, serveDist, type Site } from './support'

let browser: Browser
let site: Site

beforeAll(async () => {
  ;[browser, site] = await Promise.all([launchBrowser(), serveDist()])
})
afterAll(() => Promise.all([browser.close(), site.close()]))

/** For each dot between phrases in this part, whether it is lower than the letter before it. */
const dotsThatWrap = (page: Page, part: string): Promise<boolean[]> =>
  page.locator(part).evaluate((element) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT)
    const letters = []
    while (walker.nextNode()) {
      for (const { 0: letter, index } of walker.currentNode.textContent.matchAll(/\S/g)) {
        const range = new Range()
        range.setStart(walker.currentNode, index)
        range.setEnd(walker.currentNode, index + 1)
        letters.push({ letter, box: range.getBoundingClientRect() })
      }
    }
    return letters.flatMap(({ letter, box }, at) =>
      letter === '·' ? box.top > letters[at - 1].box.top + box.height / 2 : [],
    )
  })

it.each([
  ['game/game', '.coach small'],
  ['history', '.game-card-head'],
  ['history/game', '.result-head'],
])('begins no line with a dot on %s, at any width', async (path, part) => {
  const context = await browser.newContext({ viewport: { width: 280, height: 800 } })
  onTestFinished(() => context.close())
  const page = await openHome(context, site.url, { coach: true, largeText: true })
  await storeGame(page, 'game', turns(logOf(PRESETS.classic, 'ABC'), 500, 300))
  await page.goto(`${site.url}#/${path}`)
  await page.locator(part).getByText('·').first().waitFor()
  const found = []
  for (let width = 280; width <= 440; width += 4) {
    await page.setViewportSize({ width, height: 800 })
    found.push(...(await dotsThatWrap(page, part)))
  }
  expect(new Set(found)).toEqual(new Set([false]))
})

it('keeps the scores in place through the final turns, however long the names', async () => {
  const context = await browser.newContext({ viewport: { width: 390, height: 844 } })
  onTestFinished(() => context.close())
  const page = await openHome(context, site.url)
  const players = ['Grandpa Bartholomew', 'Bo', 'Alexander-James', 'Mary-Elizabeth']
  await storeGame(page, 'game', turns(newLog({ rules: PRESETS.classic, players }), 10_000))
  await page.goto(`${site.url}#/game/game`)
  await page.getByText('3 to play').first().waitFor()
  const board = await page.locator('.scores').boundingBox()
  await tap(page, 'Farkle')
  await page.locator('.final-turns-who', { hasText: /Alex.* and Mary.* to play/ }).waitFor()
  expect(await page.locator('.scores').boundingBox()).toEqual(board)
  const line = page.locator('.final-turns-who')
  expect(await line.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0)
})

it.each(['en', 'de', 'fr', 'es', 'cs', 'ja'])(
  'shows six gaps to the leader whole on the smallest phone, in %s',
  async (language) => {
    const context = await browser.newContext({ viewport: { width: 360, height: 640 } })
    onTestFinished(() => context.close())
    const page = await openHome(context, site.url, { language })
    await storeGame(page, 'game', turns(logOf(PRESETS.classic, 'ABCDEF'), 4850, 500, 600, 2000, 700, 800))
    await page.goto(`${site.url}#/game/game`)
    const areWhole = () =>
      page
        .locator('.score-notes .clip')
        .evaluateAll((all) => all.map((note) => note.scrollWidth <= note.clientWidth))
    await expect.poll(areWhole, { timeout: 10_000 }).toEqual(Array(6).fill(true))
  },
)
