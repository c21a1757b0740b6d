import type { Browser } from 'playwright-core'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { PRESETS, type Log } from '@/domain'
import { act, change, logOf, turns } from '../support/logs'
import { BANK, call, keep } from '../support/moves'
import { PATIENTLY, PHONE, tap as tapOn } from './playing'
import { storeGame } from './stored-game'
import { launchBrowser, serveDist, type Site } from './support'

let browser: Browser
let site: Site

beforeAll(async () => {
  ;[browser, site] = await Promise.all([launchBrowser(), serveDist()])
})
afterAll(() => Promise.all([browser.close(), site.close()]))

it('follows a game from a second window, from a half-entered roll to the result', async () => {
  const context = await browser.newContext()
  const keeper = await context.newPage()
  await keeper.goto(site.url)
  await storeGame(keeper, 'game', turns(logOf(), 9500, 9000))
  await keeper.goto(`${site.url}#/game/game/big`)
  const [big] = await Promise.all([
    context.waitForEvent('page'),
    keeper.getByRole('link', { name: 'Open in a second window' }).click(),
  ])
  await keeper.getByRole('link', { name: 'Back to the game' }).click()

  const tap = (name: string): Promise<void> =>
    keeper.getByRole('button', { name: new RegExp(`^${name}`) }).click()
  const shows = (text: RegExp): Promise<void> =>
    expect
      .poll(async () => (await big.locator('main').innerText()).replace(/\s+/g, ' '), { timeout: 20_000 })
      .toMatch(text)

  await shows(/A's turn A leads with 9,500 500 ahead · 500 to go.*A 9,500 B 9,000/)
  await tap('Add a 1')
  await shows(/A's turn 100 at risk/)
  await tap('Roll')
  for (let die = 0; die < 3; die++) await tap('Add a 4')
  await shows(/500 at risk/)
  await tap('Bank 500')
  await shows(
    /B's turn A leads with 10,000 1,000 ahead Final turns 10,000 to beat This turn: 1,000 ties, 1,050 wins/,
  )
  await tap('Type a total')
  for (const key of ['7', '00']) await keeper.getByRole('button', { name: key, exact: true }).click()
  await shows(/700 at risk/)
  await tap('Farkle')
  await shows(/A wins 10,000 1 A 10,000 2 B 9,000/)
  await tap('Rematch')
  await shows(/Round 1.*B's turn The race to 10,000/)
})

async function bigViewOf(log: Log): Promise<string> {
  const page = await (await browser.newContext(PHONE)).newPage()
  await page.goto(site.url)
  await storeGame(page, 'game', log)
  await page.goto(`${site.url}#/game/game/big`)
  return (await page.locator('.big-view').innerText()).replace(/\s+/g, ' ')
}

it('shows a piggyback that is on offer', async () => {
  const log = act(turns(logOf(PRESETS.dice10000), 1000, 1000), keep('111'), BANK)
  expect(await bigViewOf(log)).toMatch(/B's turn.*Piggyback on 1,000 with 3 dice/)
})

it('names no winner of an abandoned game', async () => {
  const log = change(turns(logOf(), 500, 300), { type: 'end', counts: false })
  expect(await bigViewOf(log)).toMatch(/No winner Ended early A 500 B 300/)
})

it('names whom the last turn was about, and the house call that won', async () => {
  const win = { name: 'Six sixes', does: 'win' } as const
  const log = turns(logOf({ ...PRESETS.classic, calls: [win] }), 500, 'farkle')
  expect(await bigViewOf(log)).toMatch(/A's turn A leads with 500 500 ahead · 9,500 to go B farkled/)
  expect(await bigViewOf(act(turns(log, 300), call(win)))).toMatch(/B wins B got Six sixes 1 B 0 2 A 800/)
})

it('follows a colour that is picked in another window, and the swap that it makes', async () => {
  const context = await browser.newContext(PHONE)
  const [keeper, big] = [await context.newPage(), await context.newPage()]
  await keeper.goto(site.url)
  await storeGame(keeper, 'game', logOf())
  await big.goto(`${site.url}#/game/game/big`)
  await keeper.goto(`${site.url}#/game/game?seats`)
  await tapOn(keeper, 'Colour and token of A: Red, Heart', 'Blue, taken by B')
  const colours = (): Promise<unknown> =>
    big.getByRole('listitem').evaluateAll((rows) => rows.map((row) => row.getAttribute('data-colour')))
  await expect.poll(colours, PATIENTLY).toEqual(['blue', 'red'])
  await tapOn(keeper, 'Lime')
  await expect.poll(colours, PATIENTLY).toEqual(['lime', 'blue'])
})
