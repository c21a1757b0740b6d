import { setTimeout } from 'node:timers/promises'
import type { Browser, Locator, Page } from 'playwright-core'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { DOUBLE_TAP_MS } from '@/device/double-tap'
import { PRESETS } from '@/domain'
import { logOf, turns } from '../support/logs'
import { button, link, openHome, PATIENTLY, PHONE, press, startGame, tap, totals } from './playing'
import { storeGame } from './stored-game'
import { launchBrowser, serveDist, type Site } from './support'

let browser: Browser
let site: Site

beforeAll(async () => {
  ;[browser, site] = await Promise.all([launchBrowser(), serveDist()])
})
afterAll(() => Promise.all([browser.close(), site.close()]))

async function home(hasTouch = false): Promise<Page> {
  const context = await browser.newContext({ ...PHONE, hasTouch, reducedMotion: 'reduce' })
  onTestFinished(() => context.close())
  return openHome(context, site.url)
}

async function game(hasTouch = false): Promise<Page> {
  const page = await home(hasTouch)
  await startGame(page, 'Keep score')
  return page
}

const dialogs = (page: Page): Locator => page.locator('dialog[open]')
const expectCount = (all: Locator, count: number) => expect.poll(() => all.count(), PATIENTLY).toBe(count)

describe.each(['touch', 'mouse'])('a double tap by %s', (pointer) => {
  const byTouch = pointer === 'touch'

  /**
   * Real input, dated 200 ms apart however long the screen takes to change between the halves.
   * Gives the number of presses and clicks of the second half that reached the page.
   */
  async function doubleTap(
    control: Locator,
    changed: () => Promise<unknown>,
    spot?: { x: number; y: number },
  ): Promise<number> {
    const page = control.page()
    await control.click({ trial: true })
    await setTimeout(DOUBLE_TAP_MS)
    const box = await control.evaluate((node) => node.getBoundingClientRect().toJSON())
    const { x, y } = spot ?? { x: box.x + box.width / 2, y: box.y + box.height / 2 }
    const input = await page.context().newCDPSession(page)
    async function tapAt(timestamp: number, clickCount: number): Promise<void> {
      if (byTouch) {
        await input.send('Input.dispatchTouchEvent', {
          type: 'touchStart',
          touchPoints: [{ x, y }],
          timestamp,
        })
        await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp })
      } else {
        for (const type of ['mousePressed', 'mouseReleased'] as const)
          await input.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount, timestamp })
      }
    }
    const start = Date.now() / 1000
    await tapAt(start, 1)
    await changed()
    const seen = await page.evaluateHandle(() => {
      const seen = { sent: false, reached: 0 }
      addEventListener('click', () => (seen.sent = true), true)
      for (const type of ['mousedown', 'click'])
        document.body.addEventListener(type, () => seen.reached++, true)
      return seen
    })
    await tapAt(start + 0.2, 2)
    await page.waitForFunction(({ sent }) => sent, seen)
    return (await seen.jsonValue()).reached
  }

  it('does not reach what a dialog uncovers, by Done or by its backdrop', async () => {
    const page = await game(byTouch)
    await tap(page, 'Add a 1', 'Menu', 'Players and seats')
    expect(await doubleTap(button(page, 'Done'), () => expectCount(dialogs(page), 0))).toBe(0)
    await tap(page, 'More')
    expect(await doubleTap(dialogs(page), () => expectCount(dialogs(page), 0), { x: 100, y: 20 })).toBe(0)
    expect(await totals(page)).toEqual([0, 0])
  })

  it('does not reach into the dialog that it opens, or close it again', async () => {
    const page = await game(byTouch)
    for (const name of ['More', 'Sheet']) {
      expect(await doubleTap(button(page, name), () => expectCount(dialogs(page), 1))).toBe(0)
      await tap(page, 'Close')
      await expectCount(dialogs(page), 0)
    }
    expect(await page.locator('button.tray-die').count()).toBe(0)
  })

  it('sits a player out, and does not bring them back', async () => {
    const page = await home(byTouch)
    await press(link(page, 'Keep score'))
    await tap(page, 'Add player', 'Start game', 'Menu', 'Players and seats')
    await press(page.locator('dialog [aria-expanded]').first())
    expect(await doubleTap(button(page, 'Sit out'), () => expectCount(button(page, 'Sit out'), 0))).toBe(0)
  })

  it('does not reach the next screen, or save twice', async () => {
    const page = await home(byTouch)
    expect(await doubleTap(link(page, 'Keep score'), () => button(page, 'Start game').waitFor())).toBe(0)
    await tap(page, 'Edit rules')
    await page.getByLabel('Name for these rules').fill('Cabin')
    expect(await doubleTap(button(page, 'Save as'), () => button(page, 'Rename').waitFor())).toBe(0)
  })

  it.each([
    ['Add a 2', 3, 4],
    ['Remove the last die', 1, 0],
  ])('counts twice on %s', async (name, between, after) => {
    const page = await game(byTouch)
    const dice = page.locator('button.tray-die')
    await tap(page, 'Add a 1', 'Add a 5')
    await doubleTap(button(page, name), () => expectCount(dice, between))
    await expectCount(dice, after)
  })

  it('counts twice on Undo', async () => {
    const page = await game(byTouch)
    await tap(page, 'Farkle', 'Farkle')
    await button(page, "Undo Player 2's").waitFor()
    await doubleTap(button(page, 'Undo'), () => button(page, "Undo Player 1's").waitFor())
    await expectCount(button(page, 'Undo Player'), 0)
  })
})

describe('Enter', () => {
  it('banks a typed total, however it was typed', async () => {
    const page = await game()
    await tap(page, 'Type a total')
    await page.locator('.keypad').waitFor()
    await page.keyboard.type('350\n')
    await expect.poll(() => totals(page), PATIENTLY).toEqual([350, 0])
    await tap(page, '4', '00')
    await page.keyboard.press('NumpadEnter')
    await expect.poll(() => totals(page), PATIENTLY).toEqual([350, 400])
  })

  it('presses the button that was tabbed to', async () => {
    const page = await game()
    await tap(page, 'Type a total', '7')
    for (const key of ['Tab', 'Enter']) await page.keyboard.press(key)
    await button(page, 'Bank 78').waitFor()
    expect(await totals(page)).toEqual([0, 0])
  })
})

it('opens a dialog again after the browser has closed it without a cancel event', async () => {
  const page = await game()
  await tap(page, 'Menu')
  await dialogs(page).evaluate((dialog: HTMLDialogElement) => dialog.close())
  await expectCount(page.locator('dialog'), 0)
  await tap(page, 'Menu')
  await expectCount(dialogs(page), 1)
})

it('moves the focus to the twelfth seat, as Add player is disabled', async () => {
  const page = await home()
  await press(link(page, 'Keep score'))
  await button(page, 'Add player').focus()
  for (let added = 0; added < 10; added++) await page.keyboard.press('Enter')
  await page.locator('.seat:nth-child(12):focus').waitFor()
  expect(await button(page, 'Add player').isDisabled()).toBe(true)
})

it.each([
  { entered: ['Add a 5'], elsewhere: 'Type a total' },
  { entered: ['Type a total', '50'], elsewhere: 'Use dice' },
])(
  'opens a half-entered turn on its own pad, after "$elsewhere" in another game',
  async ({ entered, elsewhere }) => {
    const page = await game()
    await tap(page, ...entered)
    await button(page, 'Bank 50').waitFor()
    const first = page.url()
    await page.goto(site.url + '#/')
    await startGame(page, 'Keep score')
    await tap(page, elsewhere)
    await expectCount(button(page, elsewhere), 0)
    await page.goto(first)
    await button(page, 'Bank 50').waitFor()
    await expectCount(button(page, elsewhere), 1)
  },
)

it('says among the seats that the final turns keep their order, and only then', async () => {
  const page = await game()
  const hint = page.getByText('keep their order')
  await tap(page, 'Menu', 'Players and seats')
  await button(page, 'Done').waitFor()
  expect(await hint.count()).toBe(0)
  await storeGame(page, 'late', turns(logOf(PRESETS.classic, 'ABC'), 10_000))
  await page.goto(`${site.url}#/game/late`)
  await page.getByRole('region', { name: 'Final turns' }).waitFor()
  await setTimeout(DOUBLE_TAP_MS)
  await tap(page, 'Menu', 'Players and seats')
  await expectCount(hint, 1)
})
