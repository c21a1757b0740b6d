import { execFileSync } from 'node:child_process'
import type { Browser, Page } from 'playwright-core'
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest'
import { FACES, newLog, PATTERNS, PRESET_IDS, PRESETS, type Log, type Rules } from '@/domain'
import { RULE_SETS } from '@/text/rule-sets'
import { act, amend, change, join, logOf, turns } from '../support/logs'
import { classicWith, keep } from '../support/moves'
import { storeGame } from './stored-game'
import { launchBrowser, serveDist, type Site } from './support'

const FORMATS = ['A4', 'Letter']

let browser: Browser
let site: Site
let page: Page

beforeAll(async () => {
  ;[browser, site] = await Promise.all([launchBrowser(), serveDist()])
})
afterAll(() => Promise.all([browser.close(), site.close()]))

beforeEach(async () => {
  page = await browser.newPage({ colorScheme: 'dark', viewport: { width: 360, height: 640 } })
  await page.goto(`${site.url}#/print`)
  await page.getByRole('table').waitFor()
})
afterEach(() => page.close())

const choose = (name: string): Promise<void> => page.getByRole('radio', { name, exact: true }).check()
const turnOn = (name: string): Promise<void> => page.getByRole('switch', { name }).click()

/** The text of each page of a real PDF. */
async function printed(format: string): Promise<string[]> {
  const input = await page.pdf({ format })
  return execFileSync('pdftotext', ['-layout', '-', '-'], { input }).toString().split('\f').slice(0, -1)
}

const rowNumbers = (text: string): number[] =>
  [...text.matchAll(/^ {0,4}(\d+)(?: {2}|$)/gm)].map(([, number]) => Number(number))
const upTo = (last: number): number[] => Array.from({ length: last }, (_, at) => at + 1)

async function expectOnePage(rows = 25): Promise<void> {
  for (const format of FORMATS) {
    const pages = await printed(format)
    expect(pages).toHaveLength(1)
    expect(rowNumbers(String(pages[0]).replace(/What scores[^]*/, ''))).toEqual(upTo(rows))
    expect(pages[0]).toMatch(/Date.*Winner[^]*On the board[^]*Farkles[^]*Opening[^]*The end/)
    expect(pages[0]).not.toContain('Print')
  }
}

async function openGame(log: Log): Promise<void> {
  await storeGame(page, 'game', log)
  await page.goto(`${site.url}#/game/game/print`)
  await page.getByRole('heading', { name: 'Print the sheet' }).waitFor()
}

describe('a blank sheet', () => {
  it.each([2, 8])('for %i players is one page under every preset', async (players) => {
    await choose(String(players))
    await page.locator('summary', { hasText: 'Rules' }).click()
    for (const id of PRESET_IDS) {
      await choose(RULE_SETS.presets[id].name)
      await expectOnePage(PRESETS[id].rounds ?? 25)
    }
  })

  const everyPattern = Object.fromEntries(PATTERNS.map((pattern) => [pattern, 12_350]))
  const wordiest = (ofAKind: number[][]): Rules =>
    classicWith(
      {
        target: 100_000,
        opening: 10_000,
        minimumBank: 10_000,
        hotDice: 'disabled',
        penalty: { after: 7, points: 10_000, floor: -100_000 },
        piggyback: true,
      },
      { ...everyPattern, ofAKind },
    )
  const irregular = FACES.map((face) =>
    FACES.map((count) => (count * face < 3 ? 0 : 10_000 + 50 * face * count)),
  )

  it.each([
    ['a list', wordiest(PRESETS.zilch.scoring.ofAKind.map((row) => row.with(1, 50)))],
    ['a grid', wordiest(irregular)],
  ])('is one page with long names, the strategy card and the wordiest rules as %s', async (_, rules) => {
    const log = logOf(rules, 'ABCDEFGH')
    const name = 'Maximiliane Wolfeschlegel-Steinhausen II'
    await openGame(
      change(log, ...log.game.players.map(({ id }) => ({ type: 'rename', player: id, name }) as const)),
    )
    await choose('Names only')
    await turnOn('Strategy card')
    await page.getByText('6 dice').waitFor()
    await expectOnePage()
  })

  it('is one page with twelve names that run down their columns, and the strategy card', async () => {
    const players = Array.from({ length: 12 }, (_, seat) => `Bartholomew Featherstone ${seat}`)
    await openGame(newLog({ rules: PRESETS.zilch, players }))
    await choose('Names only')
    await turnOn('Strategy card')
    await page.getByText('6 dice').waitFor()
    for (const format of FORMATS) expect(await printed(format)).toHaveLength(1)
  })

  it('is black on white in the dark theme', async () => {
    const input = await page.pdf({ format: 'A4', printBackground: true })
    const image = execFileSync('pdftoppm', ['-r', '72', '-'], { input, maxBuffer: 1e7 })
    const bytes = image.subarray(image.indexOf('255\n') + 4)
    const reds = bytes.filter((_, at) => at % 3 === 0)
    expect(reds.every((red, at) => red === bytes[3 * at + 1] && red === bytes[3 * at + 2])).toBe(true)
    expect(reds.filter((red) => red === 255).length / reds.length).toBeGreaterThan(0.8)
    expect(reds).toContain(0)
  })

  it('in large print has its rows on one page and its rules on the next', async () => {
    await turnOn('Large print')
    for (const format of FORMATS) {
      const [grid = '', ...rest] = await printed(format)
      expect(rowNumbers(grid)).toEqual(upTo(25))
      expect(rest).toEqual([expect.stringContaining('What scores')])
    }
  })

  it('has a title, and is on the page twice for four players or twelve', async () => {
    await page.getByLabel('Title').fill('The <i>Okafor</i> cup')
    await choose('Two to a page')
    for (const [players, format] of [
      ['4', 'A4'],
      ['12', 'Letter'],
    ] as const) {
      await choose(players)
      const pages = await printed(format)
      expect(pages).toHaveLength(1)
      expect(pages[0]?.match(/The <i>Okafor<\/i> cup/g)).toHaveLength(2)
      expect(pages[0]?.match(/Farkles/g)).toHaveLength(2 * Number(players))
    }
  })

  it('takes names, fits a phone, and prints from the button', async () => {
    await page.locator('summary', { hasText: 'Names' }).click()
    await page.getByLabel('Name 2').fill('<b>Zoë</b>')
    expect((await printed('A4'))[0]).toContain('<b>Zoë</b>')
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
    await page.evaluate(() => void (window.print = () => void (document.title = 'printed')))
    await page.getByRole('button', { name: 'Print' }).click()
    expect(await page.title()).toBe('printed')
  })
})

describe('a game', () => {
  it('in progress has its turns, its notes and room to carry on', async () => {
    const played = change(amend(turns(logOf(), 500, 'farkle', 300), 0, 650), join('Cy', 2, 1000))
    await openGame(act(played, keep('15')))
    for (const format of FORMATS) {
      const pages = await printed(format)
      expect(pages).toHaveLength(1)
      expect(pages[0]).toContain('B is up with 150 so far and 4 dice to roll')
      expect(pages[0]).toMatch(/300 +950[^]*Cy joined on 1,000/)
      expect(rowNumbers(pages.join())).toContain(25)
    }
  })

  it('of thirty rounds shares one page with its key, and has each penalty beside its farkle', async () => {
    const slow = turns(
      logOf(PRESETS.zilch),
      ...Array.from({ length: 29 }, () => [300, 'farkle' as const]).flat(),
    )
    await openGame(turns(slow, 2000, 'farkle'))
    for (const format of FORMATS) {
      const pages = await printed(format)
      expect(pages).toHaveLength(1)
      expect(pages[0]).toMatch(/ 900 +F -500 +-500[^]*What scores/)
    }
  })

  it('that was ended early has no row for the round that nobody played', async () => {
    await openGame(change(turns(logOf(), 500, 600, 700, 800), { type: 'end' }))
    const [text = ''] = await printed('A4')
    expect(text).toContain('The game was ended early')
    expect(rowNumbers(text.replace(/What scores[^]*/, ''))).toEqual([1, 2])
  })

  it('of twelve has its play-off, its house call and its winner, and its rules make a card', async () => {
    const call = { name: 'Off the table', does: 'farkle' } as const
    const rules = classicWith({ rounds: 1, ties: 'play-off', calls: [call], notes: 'Gran rolls first.' })
    const level = turns(logOf(rules, 'ABCDEFGHIJKL'), 500, 500, ...Array<number>(10).fill(50))
    await openGame(turns(act(level, { type: 'call', call }), 100))
    expect(await printed('Letter')).toEqual([
      expect.stringMatching(
        /Winner +B[^]*★ Winner[^]*Play-off[^]*F\*[^]*\* A: Off the table[^]*Gran rolls first/,
      ),
    ])
    await choose('Rules card')
    const card = await printed('Letter')
    expect(card).toEqual([expect.stringMatching(/What scores[^]*Off the table[^]*Gran rolls first/)])
    expect(card[0]).not.toContain('Winner')
  })

  it('of twelve with long names breaks none of them', async () => {
    const players = ['Bartholomew', 'Konstantinos', 'Maximiliana', ...'DEFGHIJKL']
    await openGame(turns(newLog({ rules: PRESETS.classic, players }), 500))
    for (const format of FORMATS) {
      const pages = await printed(format)
      expect(pages).toHaveLength(1)
      expect(players.filter((name) => !pages[0]?.split(/\s+/).includes(name))).toEqual([])
    }
  })

  it('prints its review in black on white from the dark theme, without the controls', async () => {
    await openGame(turns(logOf(), 500, 'farkle', 9500, 300))
    await page.goto(`${site.url}#/game/game/review`)
    await page.getByRole('heading', { name: 'Chance to win' }).waitFor()
    const text = (await printed('A4')).join()
    expect(text).toMatch(/Review[^]*Highlights[^]*The race[^]*Chance to win/)
    expect(text).not.toContain('As a table')
    await page.emulateMedia({ media: 'print' })
    const inks = await page
      .locator('h1, h2')
      .evaluateAll((all) => all.map((one) => getComputedStyle(one).color))
    expect(new Set(inks)).toEqual(new Set(['rgb(0, 0, 0)']))
  })

  it('prints every round and player from its page in History, where the sheet scrolls', async () => {
    const played = Array.from({ length: 20 * 12 }, () => 450)
    await openGame(turns(logOf(PRESETS.classic, 'ABCDEFGHIJKL'), ...played))
    await page.goto(`${site.url}#/history/game`)
    await page.getByRole('heading', { name: 'Score sheet' }).waitFor()
    const text = (await printed('A4')).join()
    const times = (round: number) =>
      text.split(/\s+/).filter((word) => word === (450 * round).toLocaleString('en-US')).length
    expect(upTo(19).slice(1).map(times)).toEqual(Array(18).fill(12))
  })

  it('that is long runs on, with its headings on every page and every row whole', async () => {
    const rounds = Array.from({ length: 100 }, () => [100, 'farkle'] as const)
    await openGame(turns(logOf(), ...rounds.flat()))
    for (const format of FORMATS) {
      const pages = (await printed(format)).filter((text) => /100 +[\d,]+ +F/.test(text))
      expect(pages.length).toBeGreaterThan(2)
      expect(pages[0]).toMatch(/Date +Jan 1\d, 2026 +Winner +A/)
      for (const text of pages) expect(text).toMatch(/A +B[^]*Turn +Total +Turn +Total/)
      const rows = [...pages.join('\n').matchAll(/(\d+) +100 +([\d,]+) +F +0/g)]
      expect(rows.map(([, round, total]) => [Number(round), total])).toEqual(
        upTo(100).map((round) => [round, (round * 100).toLocaleString('en-US')]),
      )
    }
  })
})
