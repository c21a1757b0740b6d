import type { Browser, Locator, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { PRESETS, type Log } from '@/domain'
import { LANGUAGES } from '@/locales/languages'
import { logOf, turns } from '../support/logs'
import { openHome, PATIENTLY, putRows, tap } from './playing'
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

it.each(Object.keys(LANGUAGES))(
  "shows the tray's longest messages whole beside a crowd, in %s",
  async (value) => {
    const farkles = Array(24).fill('farkle')
    const log = turns(logOf(PRESETS.zilch, 'ABCDEFGHIJKL'), ...farkles, 12_350)
    const page = await open([640, 360], log, { largeText: true })
    await putRows(page, 'settings', [{ key: 'language', value }])
    await page.reload()
    await page.locator('.pad').waitFor()
    expect(await page.locator('html').getAttribute('lang')).toMatch(new RegExp(`^${value}`))
    for (const faces of ['1223', '1115', '111555', '22346']) {
      await page.keyboard.type(faces)
      await expect.poll(() => page.locator('button.tray-die').count(), PATIENTLY).toBe(faces.length)
      const hidden = (): Promise<number> =>
        page.locator('.frame-stage').evaluate((stage) => stage.scrollHeight - stage.clientHeight)
      await expect.poll(hidden, { message: faces }).toBe(0)
      const cut = await page
        .locator('.bank small')
        .evaluate((print) => print.scrollHeight - print.clientHeight)
      expect(cut, faces).toBeLessThan(3)
      for (const key of Array(faces.length).fill('Backspace')) await page.keyboard.press(key)
    }
  },
)

/** Nothing covers or clips the middle of it. */
const isInSight = (part: Locator): Promise<boolean> =>
  part.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect()
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2))
  })

it('shows that a correction ends the game, beside its form', async () => {
  const page = await open([640, 360], turns(logOf(), 4500, 500, 4500, 500, 500))
  await tap(page, 'Sheet')
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^A, round 1/ })
    .click()
  const unchanged = page.getByText('Nothing yet')
  await expect.poll(() => isInSight(unchanged), PATIENTLY).toBe(true)
  await page.getByLabel('Points').fill('6000')
  await unchanged.waitFor({ state: 'detached' })
  await expect.poll(() => isInSight(page.getByText('The game is over')), PATIENTLY).toBe(true)
})

it("brings the last seat's controls into sight, and what a new name would do", async () => {
  const page = await open([640, 360], logOf(PRESETS.classic, 'ABCDEFGHIJKL'))
  await tap(page, 'Menu', 'Players and seats')
  const row = page.locator('.seat-row').last()
  await row.locator('[aria-expanded]').click()
  await expect.poll(() => isInSight(row.getByText('Sit out')), PATIENTLY).toBe(true)
  await row.getByRole('textbox').fill('A')
  await expect.poll(() => isInSight(row.getByText('will count for')), PATIENTLY).toBe(true)
  expect(await isInSight(row.getByRole('textbox'))).toBe(true)
})

it('lists a crowd to pick from, so that the points of an adjustment are in sight', async () => {
  const page = await open([640, 360], turns(logOf(PRESETS.classic, 'ABCDEFGHIJKL'), 500))
  await tap(page, 'Sheet', 'Adjust a total')
  const dialog = page.getByRole('dialog', { name: 'Adjust a total' })
  await expect.poll(() => isInSight(dialog.getByLabel('Points')), PATIENTLY).toBe(true)
  await dialog.getByRole('combobox', { name: 'Player' }).selectOption('K')
  await dialog.getByLabel('Points').fill('250')
  await expect.poll(() => dialog.locator('.effects').textContent(), PATIENTLY).toMatch(/K\W+0 → 250/)

  const shade = dialog.locator('.goes-on')
  expect(await shade.count()).toBe(1)
  await shade.evaluate((body) => body.scrollTo({ top: body.scrollHeight }))
  await expect.poll(() => shade.count(), PATIENTLY).toBe(0)
})

it('brings what is wrong with a number into sight', async () => {
  const page = await open([640, 320], turns(logOf(), 500))
  await tap(page, 'Sheet', 'Adjust a total')
  const points = page.getByRole('textbox', { name: 'Points' })
  await points.fill('50')
  await points.evaluate((field) => field.scrollIntoView({ block: 'end' }))
  await page.keyboard.type('5')
  await expect.poll(() => isInSight(page.getByText('steps of 50')), PATIENTLY).toBe(true)
})

it('says that a starting score past the target ends nothing', async () => {
  const page = await open([640, 360], logOf())
  await tap(page, 'Menu', 'Players and seats', 'Add player')
  await page.getByLabel('Starting score').fill('9950')
  const note = page.getByText('does not end the game')
  expect(await note.count()).toBe(0)
  await page.getByLabel('Starting score').fill('20000')
  await note.waitFor()
})

it("opens a finished game's sheet at the winner's column", async () => {
  const round = Array.from({ length: 12 }, (_, seat) => (seat === 9 ? 10_000 : 500))
  const page = await open(
    [844, 390],
    turns(logOf(PRESETS.classic, 'ABCDEFGHIJKL'), ...round, ...Array(9).fill(500)),
  )
  await page.getByRole('button', { name: /^Rematch/ }).waitFor()
  await expect.poll(() => isInSight(page.locator('.sheet thead th').nth(10)), PATIENTLY).toBe(true)
})

it.each([
  [[844, 390], 24],
  [[640, 360], 18],
])('shows twelve players in two columns of the big view on %j', async (size, least) => {
  const page = await open(size, LAST_TURNS, {}, '/big')
  await expect.poll(() => typeSize(page, '.big-scores b'), PATIENTLY).toBeGreaterThan(least)
})

// At one of these the columns come out just as wide as they are taken to be before the sheet is measured.
it.each([620, 630, 640])('opens a wide sheet at the round in play, %i wide', async (width) => {
  const page = await open([width, 360], turns(logOf(PRESETS.classic, 'ABCDEF'), ...Array(25).fill(500)))
  const below = (): Promise<number> =>
    page.locator('.sheet').evaluate((sheet) => sheet.scrollHeight - sheet.clientHeight - sheet.scrollTop)
  await expect.poll(below, PATIENTLY).toBeLessThan(1)
})

it.each([
  [[640, 360], 12],
  [[844, 390], 13],
])("keeps the big view's final turns readable and whole beside twelve scores, on %j", async (size, least) => {
  const farkles = Array(24).fill('farkle')
  const page = await open(size, turns(logOf(PRESETS.zilch, 'ABCDEFGHIJKL'), ...farkles, 12_350), {}, '/big')
  await page.locator('.big-note').waitFor()
  expect(await typeSize(page, '.big-chase')).toBeGreaterThanOrEqual(least)
  expect(await page.locator('.big-turn').evaluate((turn) => turn.scrollHeight - turn.clientHeight)).toBe(0)
})
