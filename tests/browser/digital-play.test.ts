import { createHash } from 'node:crypto'
import type { Browser, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { newLog, PRESETS } from '@/domain'
import { act } from '../support/logs'
import { BANK, keep, roll } from '../support/moves'
import { button, link, openHome, PATIENTLY, PHONE, startGame, tap } from './playing'
import { storeGame } from './stored-game'
import { launchBrowser, serveDist, type Site } from './support'

let browser: Browser
let site: Site

beforeAll(async () => {
  ;[browser, site] = await Promise.all([launchBrowser(), serveDist()])
})
afterAll(() => Promise.all([browser.close(), site.close()]))

const home = async (settings = {}): Promise<Page> =>
  openHome(await browser.newContext(PHONE), site.url, settings)

/** The method as the screen gives it, with nothing of the app's. */
function byHand(seed: string, roll: number): number[] {
  const bytes = [...createHash('sha256').update(`${seed}:${roll}:0`).digest()]
  return bytes.filter((byte) => byte < 252).map((byte) => (byte % 6) + 1)
}

it('plays the CPUs on in the big view, and lists every roll of the match for checking', async () => {
  const page = await home({ cpuSpeed: 'instant' })
  await link(page, 'Play the computer').click()
  await page.getByLabel('Who plays').first().selectOption({ label: 'Easy CPU' })
  await tap(page, 'Start game', 'Menu')
  await link(page, 'Big view').click()
  await page.getByRole('heading', { name: / wins?$| tie$/ }).waitFor()

  await link(page, 'Back to the game').click()
  await tap(page, 'Menu')
  await page.getByText('Are the dice fair?').click()
  await page.getByText('Every roll', { exact: true }).click()
  const seed = await page.locator('.fair-dice dd').last().innerText()
  const listed = (await page.locator('.fair-dice pre').innerText()).split('\n')
  expect(await page.locator('.fair-dice').innerText()).toContain(`Checked ${listed.length} rolls`)
  listed.forEach((line, at) => expect(`Roll ${at + 1}: ${byHand(seed, at + 1).join(' ')}`).toContain(line))

  await tap(page, 'Play log')
  await page.locator('.play-log').waitFor()
  while (await button(page, 'Show earlier turns').isVisible()) await tap(page, 'Show earlier turns')
  const logged = await page
    .locator('.roll-number')
    .evaluateAll((numbers) =>
      numbers.map((number) => `${number.textContent?.trim()}: ${number.nextElementSibling?.ariaLabel}`),
    )
  expect(logged.toSorted()).toEqual(listed.toSorted())
})

it('starts practice with the coach, and a match without', async () => {
  const page = await home()
  await page.goto(`${site.url}#/new/practice`)
  await tap(page, 'Start game')
  await button(page, 'Coach').waitFor()
  await page.goto(site.url)
  await startGame(page, 'Play the computer')
  expect(await button(page, 'Coach').count()).toBe(0)
})

it("holds the teacher's keep until its lesson is read, at the fastest speed", async () => {
  const page = await home({ cpuSpeed: 'instant' })
  await link(page, 'Learn').click()
  await tap(page, 'Start the tutorial', 'Roll', 'Die showing 1', 'Die showing 5', 'Set aside and roll')
  await page.getByText('Step 3 of 15').waitFor()
  for (const at of [0, 1, 2]) await page.getByRole('button', { name: 'Die showing 4' }).nth(at).click()
  await tap(page, 'Bank 550', 'Next')
  await page.getByText('Step 5 of 15').waitFor()
  await page.reload()
  await page.getByText('Step 5 of 15').waitFor()
  await tap(page, 'Next')
  await page.getByText('Step 6 of 15').waitFor()
})

it.each([true, false])('gives one farkle risk, on Roll (%s) or else from the coach', async (farkleRisk) => {
  const page = await home({ coach: true, farkleRisk, soundOffered: true })
  await link(page, 'Play the computer').click()
  await tap(page, 'Start game')
  await page.locator('.coach', { hasText: 'exact advice' }).waitFor()
  const says = async (part) => (await part.innerText()).includes('farkle risk')
  expect([await says(button(page, 'Roll')), await says(page.locator('.coach'))]).toEqual([
    farkleRisk,
    !farkleRisk,
  ])
})

it('ticks the dice that were banked until the next roll, and none after a farkle', async () => {
  const page = await home()
  onTestFinished(() => page.context().close())
  const start = newLog({ rules: PRESETS.classic, players: ['Ana', 'Ben'], dice: 'digital' })
  const banked = act(start, roll('525135'), keep('555'), BANK)
  async function ticked(id: string, log: typeof start): Promise<number[]> {
    await storeGame(page, id, log)
    await page.goto(`${site.url}#/game/${id}`)
    await page.reload()
    await page.locator('.rolled-die').first().waitFor()
    return page
      .locator('.rolled-die')
      .evaluateAll((all) =>
        all.flatMap((die, at) => (getComputedStyle(die, '::after').content.includes('✓') ? at : [])),
      )
  }
  expect(await ticked('bank', banked)).toEqual([0, 2, 5])
  expect(await ticked('farkle', act(banked, roll('223346')))).toEqual([])
  expect(await ticked('next', act(banked, roll('223315')))).toEqual([])
})

it.each([
  ['Bank', PRESETS.classic],
  ['Set aside and roll', { ...PRESETS.classic, opening: 500 }],
  ['Set aside and roll', { ...PRESETS.classic, rounds: 1 }],
])('gives the accent to %s, which is Roll only where a bank is refused or loses', async (name, rules) => {
  const page = await home()
  onTestFinished(() => page.context().close())
  const start = newLog({ rules, players: ['Ana', 'Ben'], dice: 'digital' })
  await storeGame(page, 'game', act(act(start, roll('111234'), keep('111'), BANK), roll('522346')))
  await page.goto(`${site.url}#/game/game`)
  await expect
    .poll(() => page.locator('.match-actions .primary:enabled').allInnerTexts(), PATIENTLY)
    .toEqual([expect.stringContaining(name)])
})

it.each([
  ['Set aside and roll', '522346', '5'],
  ['Bank', '555523', '5555'],
])('gives the accent to %s with the coach on, after %s', async (name, dice, kept) => {
  const page = await home({ coach: true, soundOffered: true })
  onTestFinished(() => page.context().close())
  const start = newLog({ rules: PRESETS.classic, players: ['Ana', 'Ben'], dice: 'digital' })
  await storeGame(page, 'game', act(start, roll(dice)))
  await page.goto(`${site.url}#/game/game`)
  await page.locator('.coach', { hasText: 'exact advice' }).waitFor()
  const unselected = page.getByRole('button', { name: 'Die showing 5', pressed: false })
  for (let count = await unselected.count(); count > 0; count--) {
    await unselected.first().click()
    await expect.poll(() => unselected.count(), PATIENTLY).toBe(count - 1)
  }
  expect(await page.getByRole('button', { name: 'Die', pressed: true }).count()).toBe(kept.length)
  await expect
    .poll(() => page.locator('.match-actions .primary:enabled').allInnerTexts(), PATIENTLY)
    .toEqual([expect.stringContaining(name)])
})

it('gives the accent to a piggyback that the coach would take, and not to Roll', async () => {
  const page = await home({ coach: true, soundOffered: true })
  onTestFinished(() => page.context().close())
  const rules = { ...PRESETS.classic, piggyback: true }
  const start = newLog({ rules, players: ['Ana', 'Ben', 'Cy'], dice: 'digital' })
  const banked = [1, 2, 3, 4].reduce((log) => act(log, roll('111234'), keep('111'), BANK), start)
  await storeGame(page, 'game', banked)
  await page.goto(`${site.url}#/game/game`)
  await page.locator('.chip.advised', { hasText: 'Piggyback' }).waitFor()
  expect(await page.locator('.match-actions .primary:enabled').count()).toBe(0)
})

it('gives neither Roll nor Bank the accent while the coach is quiet', async () => {
  const page = await home({ coach: true, quietCoach: true, soundOffered: true })
  onTestFinished(() => page.context().close())
  const start = newLog({ rules: PRESETS.classic, players: ['Ana', 'Ben'], dice: 'digital' })
  await storeGame(page, 'game', act(start, roll('522346')))
  await page.goto(`${site.url}#/game/game`)
  await expect.poll(() => page.locator('.match-actions button:enabled').count(), PATIENTLY).toBe(2)
  expect(await page.locator('.match-actions .primary').count()).toBe(0)
})

it.each([
  [true, /^Piggyback on 1,000\s+3 dice · 28% farkle risk$/],
  [false, /^Piggyback on 1,000 with 3 dice$/],
])('gives a piggyback its farkle risk as it does Roll, with the switch at %s', async (farkleRisk, label) => {
  const page = await home({ farkleRisk })
  onTestFinished(() => page.context().close())
  const start = newLog({
    rules: { ...PRESETS.classic, piggyback: true },
    players: ['Ana', 'Ben'],
    dice: 'digital',
  })
  const onTheBoard = act(act(start, roll('123446'), keep('1'), BANK), roll('123446'), keep('1'), BANK)
  await storeGame(page, 'offer', act(onTheBoard, roll('111234'), keep('111'), BANK))
  await page.goto(`${site.url}#/game/offer`)
  expect(await button(page, 'Piggyback on 1,000 with 3 dice').innerText()).toMatch(label)
})
