import type { Browser, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { newLog, PRESETS } from '@/domain'
import { act, change, turns } from '../support/logs'
import { lostMatch } from '../support/lost-match'
import { roll } from '../support/moves'
import { backupGame, backupText, person, setupOf } from '../support/history-sample'
import { link, openHome, PATIENTLY, PHONE, putRows, tap } from './playing'
import { storeGame } from './stored-game'
import { launchBrowser, serveDist, type Site } from './support'

/** Longer than the time in which a second tap is taken for half of a double tap. */
const DELIBERATE_MS = 600

let browser: Browser
let site: Site

beforeAll(async () => {
  ;[browser, site] = await Promise.all([launchBrowser(), serveDist()])
})
afterAll(() => Promise.all([browser.close(), site.close()]))

const cards = (page: Page): Promise<number> => page.locator('.game-card').count()
const placeOf = (page: Page): Promise<unknown> => page.evaluate(() => [location.hash, Math.round(scrollY)])

/** History with 45 games, filtered, and showing 40 of them. */
async function longHistory(): Promise<Page> {
  const context = await browser.newContext({ ...PHONE, serviceWorkers: 'block' })
  onTestFinished(() => context.close())
  const page = await openHome(context, site.url)
  const setup = setupOf(['Ana', 'Ben'].map(person))
  const log = turns(newLog(setup), 10_000, 300)
  const games = Array.from({ length: 45 }, (_, at) => backupGame(`night/${at} #`, setup, log, at * 1000))
  await link(page, 'History').click()
  await page
    .getByLabel('Restore')
    .setInputFiles({ name: 'b.json', mimeType: 'text/plain', buffer: Buffer.from(backupText(games)) })
  await page.getByRole('combobox').selectOption('ana')
  await tap(page, 'Show older games')
  await expect.poll(() => cards(page), PATIENTLY).toBe(40)
  return page
}

async function openCard(page: Page, at: number): Promise<unknown> {
  const card = page.locator('.game-card').nth(at)
  await card.scrollIntoViewIfNeeded()
  const place = await placeOf(page)
  await card.click()
  await page.getByRole('heading', { name: 'Score sheet' }).waitFor()
  return place
}

async function goBack(page: Page, by: string): Promise<void> {
  const from = page.url()
  await (by === 'arrow' ? link(page, 'Back').click() : page.goBack())
  await page.waitForURL((url) => url.href !== from)
  await page.waitForTimeout(DELIBERATE_MS)
}

it.each(['arrow', 'browser'])('keeps its filter and place on going back by the %s', async (by) => {
  const page = await longHistory()
  const place = await openCard(page, 30)
  expect(place).toEqual([expect.stringMatching(/player=ana/), expect.toSatisfy((top) => top > 3000)])
  for (const onward of ['Review', 'Print']) {
    await link(page, onward).click()
    await page.getByRole('heading', { level: 1, name: onward }).waitFor()
    await goBack(page, by)
  }
  await goBack(page, by)
  await expect.poll(() => placeOf(page), PATIENTLY).toEqual(place)

  const filtered = page.url()
  await link(page, 'Players').click()
  await link(page, 'Ana').click()
  await page.locator('.career-figures').waitFor()
  await goBack(page, by)
  await goBack(page, by)
  expect(page.url()).toBe(filtered)
})

it('keeps them after Delete, and can put back every game that was deleted', async () => {
  const page = await longHistory()
  for (const at of [30, 31]) {
    const place = await openCard(page, at)
    await tap(page, 'Delete')
    await expect.poll(() => placeOf(page), PATIENTLY).toEqual(place)
    await page.waitForTimeout(DELIBERATE_MS)
  }
  await tap(page, 'Show older games')
  await expect.poll(() => cards(page), PATIENTLY).toBe(43)
  await link(page, 'Deleted games').click()
  const deleted = page.locator('.deleted-game')
  await deleted.nth(1).getByRole('button', { name: 'Put back' }).click()
  await expect.poll(() => deleted.count(), PATIENTLY).toBe(1)
  await page.waitForTimeout(DELIBERATE_MS)
  await tap(page, 'Delete for good')
  await page.waitForTimeout(DELIBERATE_MS)
  await page.getByRole('dialog').getByRole('button', { name: 'Delete for good' }).click()
  await page.getByText('No deleted games').waitFor()
  await page.waitForTimeout(DELIBERATE_MS)
  await goBack(page, 'arrow')
  await expect.poll(() => cards(page), PATIENTLY).toBe(44)
})

it('keeps the report of a restore when the phone is turned, until it is dismissed', async () => {
  const page = await longHistory()
  const report = page.locator('.backup-report')
  await page.setViewportSize({ width: 640, height: 360 })
  await page.locator('.history-side .backup').waitFor()
  expect(await report.innerText()).toContain('Added 45 games')
  await tap(page, 'Dismiss')
  await expect.poll(() => report.count(), PATIENTLY).toBe(0)
})

it('shows every column of the farkle table on a small phone with large text', async () => {
  const context = await browser.newContext({ ...PHONE, serviceWorkers: 'block' })
  onTestFinished(() => context.close())
  const page = await openHome(context, site.url, { largeText: true })
  const start = newLog({ rules: PRESETS.classic, players: ['Christopher', 'Di'], dice: 'digital' })
  const log = Array.from({ length: 6 }).reduce((last) => act(last, roll('223346')), start)
  await storeGame(page, 'unlucky', change(log, { type: 'end', counts: false }))
  await page.goto(`${site.url}#/game/unlucky/review`)
  await page.getByText('Farkles against the odds').click()
  const table = page.getByRole('group', { name: 'Farkles against the odds' })
  await table.getByRole('cell', { name: '3 (many)' }).first().waitFor()
  expect(await table.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0)
})

it('offers no export of nothing, and says what a rank rests on where digital games are counted too', async () => {
  const context = await browser.newContext({ ...PHONE, serviceWorkers: 'block' })
  onTestFinished(() => context.close())
  const page = await openHome(context, site.url)
  await link(page, 'History').click()
  await page.getByText('No games yet').waitFor()
  expect(await page.getByText('Export results').count()).toBe(0)

  const rules = { ...PRESETS.classic, rounds: 1 }
  const [ana, ben] = ['Ana', 'Ben'].map(person)
  await putRows(
    page,
    'people',
    [ana, ben].map(({ name, person: id }) => ({ id, name, updatedAt: 1 })),
  )
  await storeGame(page, 'table', turns(newLog({ rules, players: [ana, ben] }), 500, 300))
  await storeGame(page, 'match', lostMatch(ben))
  await page.reload()
  await page.getByText('Export results').waitFor()
  await link(page, 'Players').click()
  await expect
    .poll(() => page.locator('.players-list a').allInnerTexts(), PATIENTLY)
    .toEqual([
      expect.stringMatching(/Ana\s+1 game[^W]+1 win\s+Rating 105$/),
      expect.stringMatching(/Ben\s+2 games[^]+With real dice: 0 of 1 won/),
    ])
})

it('says aloud what a correction on a past game changed, and its undo', async () => {
  const context = await browser.newContext({ ...PHONE, serviceWorkers: 'block' })
  onTestFinished(() => context.close())
  const page = await openHome(context, site.url)
  await storeGame(
    page,
    'past',
    turns(newLog({ rules: { ...PRESETS.classic, rounds: 1 }, players: ['Ana', 'Ben'] }), 500, 300),
  )
  await page.goto(`${site.url}#/history/past`)
  const heard = (): Promise<string> => page.locator('.notices [role=status]').innerText()
  await page
    .locator('.past-sheet')
    .getByRole('button', { name: /Ana.*500/ })
    .click()
  await page.getByRole('radio', { name: 'A farkle' }).check()
  await tap(page, 'Save')
  await expect.poll(heard, PATIENTLY).toMatch(/corrected.*Ben wins/)
  await page.waitForTimeout(DELIBERATE_MS)
  await tap(page, 'Undo')
  await expect.poll(heard, PATIENTLY).toMatch(/correction/)
})

it('links an old name to the new one, on a card and on the game', async () => {
  const context = await browser.newContext({ ...PHONE, serviceWorkers: 'block' })
  onTestFinished(() => context.close())
  const page = await openHome(context, site.url)
  const players = ['Ana', 'Bob', 'Cy'].map(person)
  const names = ['ANA', 'Rob', 'Cy']
  await storeGame(
    page,
    'old',
    turns(newLog({ rules: { ...PRESETS.classic, rounds: 1 }, players }), 300, 500, 100),
  )
  await putRows(
    page,
    'people',
    players.map(({ person: id }, at) => ({ id, name: names[at], updatedAt: 1 })),
  )
  await page.goto(`${site.url}#/history`)
  await page.reload()
  const said = (): Promise<string[]> => page.getByText('is now').allInnerTexts()
  await expect.poll(said, PATIENTLY).toEqual(['Bob is now Rob'])
  await openCard(page, 0)
  await expect.poll(said, PATIENTLY).toEqual(['Bob is now Rob'])
})

it("stars the winner on a past game's sheet, and moves the star with a correction", async () => {
  const context = await browser.newContext({ ...PHONE, serviceWorkers: 'block' })
  onTestFinished(() => context.close())
  const page = await openHome(context, site.url)
  const rules = { ...PRESETS.classic, rounds: 1 }
  await storeGame(page, 'past', turns(newLog({ rules, players: ['Ana', 'Ben'] }), 500, 600))
  await page.goto(`${site.url}#/history/past`)
  const starred = (): Promise<string[]> => page.locator('th:has(.sheet-won) bdi').allInnerTexts()
  await expect.poll(starred, PATIENTLY).toEqual(['Ben'])
  await page.locator('button.cell').first().click()
  await page.getByLabel('Points').fill('900')
  await tap(page, 'Save correction')
  await expect.poll(starred, PATIENTLY).toEqual(['Ana'])
})
