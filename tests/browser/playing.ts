import { setTimeout } from 'node:timers/promises'
import type { BrowserContext, Locator, Page } from 'playwright-core'
import { DATABASE_NAME } from '@/db/database'
import { DOUBLE_TAP_MS } from '@/device/double-tap'

/** For `expect.poll`. Only a test that fails waits this long. */
export const PATIENTLY = { timeout: 60_000 }
export const PHONE = { viewport: { width: 360, height: 640 } }

const startingWith = (name: string): RegExp => new RegExp(`^${name}`)

export const button = (page: Page, name: string): Locator =>
  page.getByRole('button', { name: startingWith(name) }).first()

export const link = (page: Page, name: string): Locator =>
  page.getByRole('link', { name: startingWith(name) }).first()

/** The app's own reach for a mouse, and as far again as a dialog slides when it opens. */
const NEAR_PX = 32
const lastClicks = new WeakMap<Page, { x: number; y: number; at: number }>()

/** Clicks deliberately: on the spot of the last click, it first lets the time of a double tap pass. */
export async function press(control: Locator): Promise<void> {
  const page = control.page()
  const { x, y } = await control.evaluate((node) => {
    node.scrollIntoView({ block: 'nearest' })
    const box = node.getBoundingClientRect()
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 }
  })
  const last = lastClicks.get(page)
  if (last && Math.hypot(x - last.x, y - last.y) < NEAR_PX)
    await setTimeout(Math.max(0, last.at + DOUBLE_TAP_MS - Date.now()))
  await control.click()
  lastClicks.set(page, { x, y, at: Date.now() })
}

export async function tap(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await press(button(page, name))
}

/** Starts a game with the default players from Home, and gives its id. */
export async function startGame(page: Page, mode: 'Keep score' | 'Play the computer'): Promise<string> {
  await press(link(page, mode))
  await tap(page, 'Start game')
  await page.locator('.scores').waitFor()
  return page.url().replace(/.*\//, '')
}

export async function totals(page: Page): Promise<number[]> {
  const shown = await page.locator('.score-total').allInnerTexts()
  return shown.map((text) => Number(text.replace(/\D/g, '')))
}

/** Plays a person's turn in a match: the best keep of one roll, banked. */
export async function playDigitalTurn(page: Page): Promise<void> {
  const entries = (await storedRows(page, 'entries')).length
  await tap(page, 'Roll')
  const keep = page.locator('.match-chips [aria-keyshortcuts="A"]')
  const bank = page.locator('.bank:enabled')
  // A farkle leaves nothing to keep, and the CPU plays on.
  while (!(await keep.isVisible())) {
    if ((await storedRows(page, 'entries')).length > entries + 1) return
  }
  await press(keep)
  await press(bank)
}

/** Gathers every uncaught error and every error logged, in any tab. */
export function errorsIn(context: BrowserContext): string[] {
  const errors: string[] = []
  context.on('weberror', (error) => errors.push(String(error.error().stack)))
  context.on('console', (message) => {
    // The browser asks for this by itself when a test opens a plain file of the site.
    const isIcon = message.location().url.endsWith('/favicon.ico')
    if (message.type() === 'error' && !isIcon) errors.push(message.text())
  })
  return errors
}

export function storedRows<T>(page: Page, table: string): Promise<T[]> {
  return page.evaluate(
    ({ name, table }) =>
      new Promise<T[]>((resolve, reject) => {
        const opening = indexedDB.open(name)
        opening.onerror = reject
        opening.onsuccess = () => {
          const reading = opening.result.transaction(table).objectStore(table).getAll()
          reading.onsuccess = () => resolve(reading.result)
          opening.result.close()
        }
      }),
    { name: DATABASE_NAME, table },
  )
}

/** Writes behind the app's back, so a page sees the rows only once it is reloaded. */
export function putRows(page: Page, table: string, rows: unknown[]): Promise<void> {
  return page.evaluate(
    ({ name, table, json }) =>
      new Promise<void>((resolve, reject) => {
        const opening = indexedDB.open(name)
        opening.onerror = reject
        opening.onsuccess = () => {
          const writing = opening.result.transaction(table, 'readwrite')
          for (const row of JSON.parse(json)) writing.objectStore(table).put(row)
          writing.onabort = reject
          writing.oncomplete = () => resolve(opening.result.close())
        }
      }),
    { name: DATABASE_NAME, table, json: JSON.stringify(rows) },
  )
}

/** Opens Home with these settings stored. */
export async function openHome(context: BrowserContext, url: string, settings: object = {}): Promise<Page> {
  context.setDefaultTimeout(PATIENTLY.timeout)
  const page = await context.newPage()
  await page.goto(url)
  await link(page, 'Keep score').waitFor()
  const rows = Object.entries(settings).map(([key, value]) => ({ key, value }))
  if (rows.length > 0) await putRows(page, 'settings', rows).then(() => page.reload())
  return page
}
