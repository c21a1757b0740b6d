import type { Browser, BrowserContext, Page } from 'playwright-core'
import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from 'vitest'
import { PRESETS } from '@/domain'
import { APP } from '@/text/app'
import { button, link, openHome, PATIENTLY, PHONE, startGame, storedRows, tap, totals } from './playing'
import { launchBrowser, serveDist, type Site } from './support'

let browser: Browser
let site: Site
let context: BrowserContext

beforeAll(async () => {
  ;[browser, site] = await Promise.all([launchBrowser(), serveDist()])
})
afterAll(() => Promise.all([browser.close(), site.close()]))

beforeEach(async () => {
  context = await browser.newContext({ ...PHONE, serviceWorkers: 'block' })
})
afterEach(() => context.close())

async function twinOf(page: Page, prepare?: () => void): Promise<Page> {
  const twin = await context.newPage()
  if (prepare) await twin.addInitScript(prepare)
  await twin.goto(page.url())
  await twin.locator('.scores').waitFor()
  return twin
}

it('each follows the other, half-entered dice and Undo included', async () => {
  const one = await openHome(context, site.url)
  await startGame(one, 'Keep score')
  const two = await twinOf(one)
  const both = (): Promise<number[][]> => Promise.all([totals(one), totals(two)])

  await tap(one, 'Add a 1')
  await button(two, 'Bank 100').waitFor()
  await tap(two, 'Add a 5')
  await tap(one, 'Bank 150')
  await expect.poll(both, PATIENTLY).toEqual(Array(2).fill([150, 0]))
  await tap(two, 'Undo')
  await expect.poll(both, PATIENTLY).toEqual(Array(2).fill([0, 0]))
})

it('an open correction follows its turn, and leaves nothing behind when that is undone', async () => {
  const one = await openHome(context, site.url)
  await startGame(one, 'Keep score')
  const two = await twinOf(one)
  await tap(one, 'Add a 1', 'Bank 100', 'Add a 5', 'Bank 50', 'Sheet', 'Player 2, round 1')
  const points = one.getByRole('textbox', { name: 'Points' })
  await points.fill('900')

  await tap(two, 'Sheet', 'Player 2, round 1')
  await two.getByRole('textbox', { name: 'Points' }).fill('800')
  await tap(two, 'Save correction')
  await expect.poll(() => points.inputValue(), PATIENTLY).toBe('800')

  await points.fill('900')
  await tap(two, 'Close', 'Undo the correction')
  await expect.poll(() => points.inputValue(), PATIENTLY).toBe('50')
  await points.fill('900')
  await tap(two, "Undo Player 2's bank")
  await expect.poll(() => one.url(), PATIENTLY).not.toContain('turn=')
  await tap(one, 'Player 1, round 1')
  expect(await points.inputValue()).toBe('100')
})

it('a tab that has missed a turn overwrites nothing, says so and catches up', async () => {
  const one = await openHome(context, site.url)
  await startGame(one, 'Keep score')
  // As a tab that the phone had put to sleep, it hears nothing from the other.
  const asleep = await twinOf(one, () => void Reflect.deleteProperty(window, 'BroadcastChannel'))
  await tap(one, 'Add a 1', 'Bank 100')
  await expect.poll(() => totals(one), PATIENTLY).toEqual([100, 0])
  expect(await totals(asleep)).toEqual([0, 0])

  await tap(asleep, 'Farkle')
  await expect
    .poll(() => asleep.getByRole('status').last().textContent(), PATIENTLY)
    .toBe(APP.failure.conflict)
  expect(await totals(asleep)).toEqual([100, 0])
  expect(await storedRows(one, 'entries')).toHaveLength(1)
})

it('only the tab in use moves the CPUs, and the other takes over when it closes', async () => {
  await context.addInitScript(() => {
    const { add } = IDBObjectStore.prototype
    IDBObjectStore.prototype.add = function (...args) {
      if (this.name === 'entries') sessionStorage.moves = Number(sessionStorage.moves ?? 0) + 1
      return add.apply(this, args)
    }
  })
  const moves = (page: Page): Promise<number> => page.evaluate(() => Number(sessionStorage.moves ?? 0))
  async function movesOn(page: Page, count: number): Promise<void> {
    const goal = (await moves(page)) + count
    await expect.poll(() => moves(page), PATIENTLY).toBeGreaterThanOrEqual(goal)
  }
  async function movesAlone(inUse: Page, other: Page): Promise<void> {
    // The other tab may have had one move under way.
    await movesOn(inUse, 2)
    const before = await moves(other)
    await movesOn(inUse, 5)
    expect(await moves(other)).toBe(before)
  }

  const seats = Array(2).fill({ name: '', cpu: 'easy' })
  const match = { seats, rules: { ...PRESETS.classic, target: 100_000 } }
  const one = await openHome(context, site.url, { match, cpuSpeed: 'fast' })
  await startGame(one, 'Play the computer')
  await movesOn(one, 1)
  const two = await twinOf(one)
  await movesAlone(two, one)
  await one.keyboard.press('Shift')
  await movesAlone(one, two)
  await one.close()
  await movesOn(two, 2)
})

it.each(['awake', 'asleep'])('erased names do not come back from a setup form that was %s', async (state) => {
  const one = await openHome(context, site.url)
  const two = await context.newPage()
  if (state === 'asleep')
    await two.addInitScript(() => void Reflect.deleteProperty(window, 'BroadcastChannel'))
  await two.goto(`${site.url}#/new/table`)
  const name = two.getByLabel('Name of player 1')
  const stored = async (): Promise<string> => JSON.stringify(await storedRows(one, 'settings'))
  await name.fill('Ottilie')
  await expect.poll(stored, PATIENTLY).toContain('Ottilie')

  await link(one, 'Settings').click()
  await tap(one, 'Erase everything', 'Erase for good')
  await expect.poll(stored, PATIENTLY).toBe('[]')
  if (state === 'asleep') await tap(two, 'Add player')
  await expect.poll(() => name.inputValue(), PATIENTLY).toBe('')
  await two.getByLabel('Name of player 2').fill('Ben')
  await expect.poll(stored, PATIENTLY).toContain('Ben')
  expect(await stored()).not.toContain('Ottilie')
})

it('each takes the theme and the size of text that the other sets', async () => {
  const one = await openHome(context, site.url)
  await startGame(one, 'Keep score')
  const two = await twinOf(one)
  await one.goto(`${site.url}#/settings`)
  await one.getByRole('radio', { name: 'Dark' }).click()
  await one.getByRole('switch', { name: 'Large text' }).click()
  await expect
    .poll(() => two.evaluate(() => ({ ...document.documentElement.dataset })), PATIENTLY)
    .toMatchObject({ theme: 'dark', largeText: 'true' })
})

it('each opens Setup on the line-up that the other left', async () => {
  const [one, two] = [await openHome(context, site.url), await openHome(context, site.url)]
  await link(one, 'Keep score').click()
  await one.getByLabel('Name of player 1').fill('Ottilie')
  async function firstSeat(): Promise<string> {
    await link(two, 'Keep score').click()
    const name = await two.getByLabel('Name of player 1').inputValue()
    await two.goBack()
    return name
  }
  await expect.poll(firstSeat, PATIENTLY).toBe('Ottilie')
})

it('Rematch in both opens one game, also once that is under way', async () => {
  const one = await openHome(context, site.url, {
    table: { seats: [{ name: 'Ana' }, { name: 'Ben' }], rules: { ...PRESETS.classic, rounds: 1 } },
  })
  await startGame(one, 'Keep score')
  const [two, three] = [await twinOf(one), await twinOf(one)]
  await tap(one, 'Add a 1', 'Bank 100', 'Farkle')
  async function rematchIn(page: Page): Promise<string> {
    await tap(page, 'Rematch')
    await button(page, 'Add a 1').waitFor()
    return page.url()
  }
  const first = await rematchIn(one)
  expect(await rematchIn(two)).toBe(first)
  await tap(one, 'Add a 5', 'Bank 50')
  await expect.poll(() => totals(two), PATIENTLY).toEqual([50, 0])
  await button(three, 'Rematch already under way').waitFor()
  expect(await rematchIn(three)).toBe(first)
  expect(await storedRows(one, 'games')).toHaveLength(2)
})
