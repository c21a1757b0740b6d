import type { Browser, BrowserContext, Page } from 'playwright-core'
import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from 'vitest'
import { APP } from '@/text/app'
import { logOf, turns } from '../support/logs'
import { present } from '../support/moves'
import { monkeyStep } from './monkey-step'
import { button, errorsIn, link, openHome, PATIENTLY, PHONE, press, startGame, tap } from './playing'
import { storeGame } from './stored-game'
import { launchBrowser, serveDist, type Site } from './support'

let browser: Browser
let site: Site
let context: BrowserContext

beforeAll(async () => {
  ;[browser, site] = await Promise.all([launchBrowser(), serveDist()])
})
afterAll(() => Promise.all([browser.close(), site.close()]))

beforeEach(async () => {
  const permissions = ['clipboard-read', 'clipboard-write']
  context = await browser.newContext({
    ...PHONE,
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
    permissions,
  })
})
afterEach(() => context.close())

/** Makes a function of the page throw as a bug would. */
const plantIn = (page: Page, name: string): Promise<unknown> =>
  page.evaluate(`void (${name} = () => { throw new TypeError('Planted bug') })`)
const rejectUnhandled = (page: Page): Promise<unknown> =>
  page.evaluate("void Promise.reject(new TypeError('Planted bug'))")

const BUGS: Record<string, (page: Page) => Promise<unknown>> = {
  async 'a write'(page) {
    await startGame(page, 'Keep score')
    await plantIn(page, 'IDBObjectStore.prototype.put')
    await tap(page, 'Add a 1')
  },
  async 'a handler'(page) {
    await press(link(page, 'Print a score sheet'))
    await plantIn(page, 'window.print')
    await tap(page, 'Print')
  },
  async 'a render'(page) {
    await press(link(page, 'Settings'))
    await button(page, 'Back up').waitFor()
    await page.evaluate(() => {
      const { keys } = Object
      Object.keys = (of: object) => {
        if ('keepAwake' in of && 'label' in Object(of.keepAwake)) throw new TypeError('Planted bug')
        return keys(of)
      }
    })
    await press(page.getByRole('switch', { name: /^Coach/ }))
  },
  'a promise': rejectUnhandled,
  'a timer': (page) => page.evaluate("void setTimeout(() => { throw new TypeError('Planted bug') })"),
}

it.each(Object.entries(BUGS))('owns up to a bug in %s, which the monkey sees', async (_, strike) => {
  const errors = errorsIn(context)
  const page = await openHome(context, site.url)
  await strike(page)
  expect(await page.getByRole('alert').locator('p').innerText()).toBe(APP.failure.bug)
  await tap(page, APP.details.copy)
  await button(page, APP.details.copied).waitFor()
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Farkle Table \d.*TypeError: Planted bug/s,
  )
  // The two things on which the monkey fails.
  expect(errors.join()).toContain('Planted bug')
  expect((await page.evaluate(monkeyStep, [0, 0] as [number, number])).trouble).toContain(APP.failure.bug)
})

it('shows the details where there is no clipboard', async () => {
  await context.addInitScript('delete Navigator.prototype.clipboard')
  const page = await openHome(context, site.url)
  await rejectUnhandled(page)
  await tap(page, APP.details.copy)
  expect(await page.getByRole('textbox', { name: APP.details.label }).inputValue()).toContain('Planted bug')
})

/** Runs in the page. Names what a notice overlaps, and any notice or action that is out of the window. */
function covered(): string[] {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document
  const notices = [...scope.querySelectorAll('.notice')].map((notice) => notice.getBoundingClientRect())
  const headers = '.page-head, .bar, .big-bar, .dialog-head, .home h1'
  const actions = '.page-actions, .frame-controls, .frame-stage button, .dialog-actions, .home-mode'
  const kept = [...scope.querySelectorAll(`${headers}, ${actions}`)]
  const faults = kept.filter((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect()
    return (
      bottom > innerHeight + 1 ||
      notices.some((n) => n.top < bottom - 1 && n.bottom > top + 1 && n.left < right && n.right > left)
    )
  })
  const inSight = notices.length > 0 && notices.every(({ top, bottom }) => top >= 0 && bottom <= innerHeight)
  return [...faults.map(({ className }) => className), ...(inSight ? [] : ['no notice in sight'])]
}

it('covers neither a header nor the main actions', async () => {
  const page = await openHome(context, site.url)
  const table = await startGame(page, 'Keep score')
  await page.goto(`${site.url}#/`)
  const match = await startGame(page, 'Play the computer')
  await rejectUnhandled(page)
  const screens = {
    '': '.home-mode',
    history: '.page-head',
    'new/table': '.page-actions',
    [`game/${match}`]: '.match-actions',
    [`game/${table}/big`]: '.big-bar',
    [`game/${table}`]: '.keeper-actions',
    [`game/${table}?menu`]: '.dialog-head',
    [`game/${table}?seats`]: '.dialog-actions',
  }
  for (const [route, landmark] of Object.entries(screens)) {
    await page.goto(`${site.url}#/${route}`)
    await page.locator(landmark).first().waitFor()
    await expect.poll(() => page.evaluate(covered), { ...PATIENTLY, message: route }).toEqual([])
  }
})

it('neither moves nor covers a game or a mode on Home, when it goes by itself', async () => {
  const page = await openHome(context, site.url)
  await storeGame(page, 'stays', logOf())
  await storeGame(page, 'goes', turns(logOf(), 10_000, 'farkle'))
  await page.goto(`${site.url}#/history/goes`)
  await tap(page, 'Delete')
  await button(page, 'Undo').waitFor()
  await page.goto(`${site.url}#/`)
  const resume = present(await link(page, 'Resume').boundingBox())
  const notice = present(await page.locator('.notice').boundingBox())
  expect(notice.y + notice.height).toBeLessThanOrEqual(resume.y)
  await tap(page, APP.dismiss)
  expect(await link(page, 'Resume').boundingBox()).toEqual(resume)
})
