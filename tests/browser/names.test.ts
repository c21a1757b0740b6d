import type { Browser, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { newLog, PRESETS, type Log } from '@/domain'
import { act, change, logOf, turns } from '../support/logs'
import { keep } from '../support/moves'
import { openHome, PATIENTLY, PHONE, putRows, tap } from './playing'
import { storeGame } from './stored-game'
import { launchBrowser, serveDist, type Site } from './support'

const NAMES = [
  'Ana',
  'Maximilian Featherstone A',
  'Maximilian Featherstone B',
  'Christopher',
  'Christina',
  'Di',
]

let browser: Browser
let site: Site

beforeAll(async () => {
  ;[browser, site] = await Promise.all([launchBrowser(), serveDist()])
})
afterAll(() => Promise.all([browser.close(), site.close()]))

/** Ana has banked, and has since been renamed: to Zoe, unless another name is given. */
async function table(options = PHONE, banked = 500, name = 'Zoe'): Promise<Page> {
  const page = await (await browser.newContext(options)).newPage()
  await page.goto(site.url)
  const log = turns(newLog({ rules: PRESETS.classic, players: NAMES }), banked)
  await storeGame(page, 'game', change(log, { type: 'rename', player: 'p1', name }))
  await page.goto(`${site.url}#/game/game`)
  return page
}

/** The names in a part of the page as they are drawn, once they have been fitted. */
async function namesSeen(page: Page, part: string): Promise<string[]> {
  const names = page.locator(`${part} .short-name`)
  await names.first().waitFor()
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))
  return names.evaluateAll((all) =>
    all.map((name) =>
      [...name.children]
        .map((line) => {
          const cut = line.querySelector('[data-text]')?.getAttribute('data-text')
          return cut ?? (line.scrollWidth > line.clientWidth ? 'clipped' : line.textContent)
        })
        .join(' '),
    ),
  )
}

it.each([
  [360, 640, true],
  [640, 360, false],
  [390, 844, false],
])(
  'cuts no name twice and none alike, at a table of twelve on %i by %i',
  async (width, height, largeText) => {
    const context = await browser.newContext({ viewport: { width, height } })
    const page = await openHome(context, site.url, { largeText, coach: true })
    const players = [
      ...['Christopher', 'Christina', 'Christoph', 'Grandma Josephine', 'Grandpa Joe', 'Alexander'],
      ...['Alexandra', 'Maximiliane', 'Mary-Jane', 'Uncle Bob', 'Bo', 'Li'],
    ]
    await storeGame(page, 'game', turns(newLog({ rules: PRESETS.classic, players }), 1250, 600))
    await page.goto(`${site.url}#/game/game`)
    const seen = await namesSeen(page, '.scores')
    expect(new Set(seen).size).toBe(12)
    expect(seen.filter((name) => !/^[A-Z][\w -]+…?\w*$/.test(name) || name === 'clipped')).toEqual([])
  },
)

it("keeps in sight the part of a name that tells whose turn it is, and a sheet's one-word names on one line", async () => {
  const page = await table()
  const heading = page.getByRole('heading', { name: "Maximilian Featherstone A's turn" })
  await expect.poll(() => heading.innerText(), PATIENTLY).toMatch(/^Maximilian.*A$/)
  expect(await heading.evaluate((h1) => h1.scrollWidth - h1.clientWidth)).toBe(0)

  await tap(page, 'Sheet')
  const heightOf = async (name: string): Promise<number | undefined> =>
    (await page.locator('thead .short-name', { hasText: name }).boundingBox())?.height
  expect(await heightOf('Christopher')).toBeCloseTo((await heightOf('Zoe')) ?? 0, 0)
})

it('drops the words after a name from the heading before it cuts the name', async () => {
  const page = await table()
  const heading = page.getByRole('heading', { name: "Maximilian Featherstone A's turn" })
  await expect.poll(() => heading.innerText(), PATIENTLY).toBe('Maximilian Featherstone A')
  expect(await heading.evaluate((h1) => h1.scrollWidth - h1.clientWidth)).toBe(0)
})

it('sizes the names in the big view to the room that their totals leave', async () => {
  const page = await table({ viewport: { width: 390, height: 844 } }, 10_300, 'Benedicta')
  await page.goto(`${page.url()}/big`)
  const cut = (await namesSeen(page, '.big-scores')).filter((name) => name.includes('…'))
  expect(cut.filter((name) => !name.startsWith('Maximilian'))).toEqual([])
})

it('shows ordinary long names whole on the board and the sheet of a tablet', async () => {
  const page = await (await browser.newContext({ viewport: { width: 1024, height: 768 } })).newPage()
  await page.goto(site.url)
  const players = ['Margaret', 'Grandpa Joe', 'Sophie', 'Ben', 'Aunt Carol', 'Christopher']
  await storeGame(page, 'game', turns(newLog({ rules: PRESETS.classic, players }), 1250))
  await page.goto(`${site.url}#/game/game`)
  await expect.poll(() => namesSeen(page, ':is(.score, thead)'), PATIENTLY).toEqual([...players, ...players])
})

it("speaks a sheet's cells under the names that their players have now", async () => {
  const page = await table({ viewport: { width: 1280, height: 800 } })
  const spoken = (): Promise<string | null> => page.locator('.cell .unseen').first().textContent()
  await expect.poll(spoken, PATIENTLY).toContain('Zoe')
  await tap(page, 'Undo')
  await expect.poll(spoken, PATIENTLY).toContain('Ana')
})

it('gives a screen reader each name whole, though it is drawn cut', async () => {
  const page = await table({ viewport: { width: 1280, height: 800 } })
  await page.getByRole('columnheader', { name: 'Christina', exact: true }).waitFor()
  const { nodes } = await (await page.context().newCDPSession(page)).send('Accessibility.getFullAXTree')
  const said = nodes.flatMap(({ role, name }) => (role?.value === 'StaticText' ? name?.value : []))
  expect(new Set(said.filter((text) => /^Chr|^\w$(?<!\d)/.test(text)))).toEqual(
    new Set(['Christopher', 'Christina']),
  )
})

it('shows a leader of broad letters whole in the big view, and six columns of a past game on a small phone', async () => {
  const page = await (await browser.newContext(PHONE)).newPage()
  await page.goto(site.url)
  const log = turns(
    newLog({ rules: PRESETS.classic, players: ['Grandma', ...NAMES.slice(3), 'Tom', 'Mia'] }),
    2950,
  )
  await storeGame(page, 'game', log)
  const overflowOf = (selector: string): Promise<number> =>
    page
      .locator(selector)
      .first()
      .evaluate((one) => one.scrollWidth - one.clientWidth)
  await page.goto(`${site.url}#/game/game/big`)
  expect(await namesSeen(page, '.leads')).toEqual(['Grandma'])
  await page.goto(`${site.url}#/history/game`)
  await expect.poll(() => overflowOf('.sheet'), PATIENTLY).toBe(0)
})

it.each([360, 390])(
  'shows the heading whole in a long turn, and each keep whole or not at all, %i wide',
  async (width) => {
    const page = await (await browser.newContext({ viewport: { width, height: 844 } })).newPage()
    await page.goto(site.url)
    const start = newLog({ rules: PRESETS.classic, players: ['Elizabeth', 'Dad'] })
    await storeGame(page, 'game', act(start, ...['111', '55', '1', '222', '15'].map((dice) => keep(dice))))
    await page.goto(`${site.url}#/game/game`)
    const places = await page.locator('.turn-kept').evaluate((row) => {
      const { left, right, bottom } = row.getBoundingClientRect()
      return [...row.children]
        .map((kept) => kept.getBoundingClientRect())
        .map((box) =>
          box.top >= bottom ? 'hidden' : box.left >= left && box.right <= right ? 'whole' : 'cut',
        )
    })
    expect(places.join(' ')).toMatch(/^(hidden )+(whole ?)+$/)
    expect(await page.locator('h1').evaluate((h1) => h1.scrollWidth - h1.clientWidth)).toBe(0)
  },
)

it('shows as much of a name as Undo, the last entry and Bank have room for, also after a resize', async () => {
  const page = await table({ viewport: { width: 1600, height: 900 } }, 500, 'Grandma Josephine')
  const lines = page.locator('.bar-undo small, .status-last, .bank small')
  const read = async (): Promise<string[]> => (await lines.allTextContents()).map((text) => text.trim())
  await expect
    .poll(read, PATIENTLY)
    .toEqual(['the new name', 'Last: Grandma Josephine banked 500', 'for Maximilian Featherstone A'])
  await tap(page, 'Farkle')
  await expect.poll(read, PATIENTLY).toContain("Maximilian Featherstone A's farkle")

  await page.setViewportSize(PHONE.viewport)
  await expect
    .poll(read, PATIENTLY)
    .toEqual([
      expect.stringMatching(/^Max\w+… ?A's farkle$/),
      expect.stringMatching(/^Last: Maximilian.* ?A farkled$/),
      expect.stringMatching(/^for Maximilian.*… ?B$/),
    ])
  const overflows = await page
    .locator('.bar-undo .clip, .status-last, .bank small')
    .evaluateAll((all) => all.map((line) => line.scrollWidth - line.clientWidth))
  expect(overflows).toEqual([0, 0, 0])
})

it("gives names of two words two lines at the end of a chart's lines", async () => {
  const page = await (await browser.newContext(PHONE)).newPage()
  await page.goto(site.url)
  const players = ['Grandpa Joseph', 'Aunt Margaret', 'Di']
  await storeGame(
    page,
    'game',
    turns(newLog({ rules: PRESETS.classic, players }), 600, 600, 600, 9500, 50, 50),
  )
  await page.goto(`${site.url}#/game/game/review`)
  expect(await namesSeen(page, '.chart-names')).toEqual(players)
  const drawn = await page
    .locator('.chart-names .short-name')
    .evaluateAll((all) => all.map((name) => name.getBoundingClientRect().toJSON()))
  const [first, second, third] = drawn.toSorted((a, b) => a.top - b.top)
  expect([first.bottom <= second.top, second.bottom <= third.top]).toEqual([true, true])
})

it('shows all twelve columns of the sheet on a laptop with large text', async () => {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 } })
  const page = await openHome(context, site.url, { largeText: true })
  await storeGame(page, 'game', turns(logOf(PRESETS.classic, 'ABCDEFGHIJKL'), 1250))
  await page.goto(`${site.url}#/game/game`)
  const overflow = (): Promise<number> =>
    page.locator('.sheet').evaluate((sheet) => sheet.scrollWidth - sheet.clientWidth)
  await expect.poll(overflow, PATIENTLY).toBe(0)
})

it('tells like names apart on Undo with the phone on its side', async () => {
  const page = await (await browser.newContext({ viewport: { width: 640, height: 360 } })).newPage()
  await page.goto(site.url)
  const players = ['Christopher', 'Christina']
  await storeGame(page, 'game', turns(newLog({ rules: PRESETS.classic, players }), 500, 500))
  await page.goto(`${site.url}#/game/game`)
  const name = page.locator('.bar-undo .clip')
  const seen = (): Promise<string | null> =>
    name.evaluate((one) => (one.scrollWidth > one.clientWidth ? 'clipped' : one.textContent))
  await expect.poll(seen, PATIENTLY).toBe("Christina's")
  expect((await page.locator('.bar-undo').boundingBox())?.height).toBe(44)
  await tap(page, "Undo Christina's bank")
  await expect.poll(seen, PATIENTLY).toMatch(/^Christop/)
})

it('keeps the names of a close finish together at the ends of their lines, in a tall chart', async () => {
  const page = await (await browser.newContext({ viewport: { width: 820, height: 1180 } })).newPage()
  await page.goto(site.url)
  await storeGame(page, 'game', turns(logOf(PRESETS.classic, 'AB'), 5000, 5000, 5000, 4950))
  await page.goto(`${site.url}#/game/game/review`)
  await namesSeen(page, '.chart-names')
  const [first, second] = await page
    .locator('.chart-names .short-name')
    .evaluateAll((all) => all.map((name) => name.getBoundingClientRect().toJSON()))
  expect(second.top - first.bottom).toBeGreaterThanOrEqual(0)
  expect(second.top - first.bottom).toBeLessThan(8)
})

it("offers a full table's puzzles in a list, by whole names", async () => {
  const page = await openHome(await browser.newContext(PHONE), site.url)
  const players = NAMES.map((name, at) => ({ name, person: `person-${at}` }))
  await putRows(
    page,
    'people',
    players.map(({ name, person }) => ({ id: person, name })),
  )
  await storeGame(
    page,
    'game',
    turns(newLog({ rules: PRESETS.classic, players }), 10_000, 500, 500, 500, 500, 500),
  )
  await page.goto(`${site.url}#/puzzles`)
  const whose = page.getByRole('combobox', { name: 'Whose puzzles' })
  await whose.selectOption({ label: 'Maximilian Featherstone B' })
  await page.waitForURL(/player=person-2/)
  await page.reload()
  expect(await whose.inputValue()).toBe('person-2')
})

async function gameOf(width: number, height: number, log: Log, path = '/game/game'): Promise<Page> {
  const page = await (await browser.newContext({ viewport: { width, height } })).newPage()
  await page.goto(site.url)
  await storeGame(page, 'game', log)
  await page.goto(`${site.url}#${path}`)
  return page
}

it('sets a right-to-left name beside its token, with its words in order', async () => {
  const page = await gameOf(1280, 720, newLog({ rules: PRESETS.classic, players: ['عبد الرحمن', 'Di'] }))
  await namesSeen(page, '.scores')
  const [token, first, second] = await page
    .locator('.score:first-child :is(svg, .name-line)')
    .evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()))
  expect(first.left).toBeGreaterThan(second.right)
  expect(second.left - token.right).toBeLessThan(20)
})

it.each([
  [360, 640, 3, 'digital'],
  [640, 360, 2, 'real'],
  [1280, 720, 6, 'real'],
] as const)('gives a long name two lines of a tall tile, on %i by %i', async (width, height, seats, dice) => {
  const players = ['Grandma Josephine', ...'ABCDE'].slice(0, seats)
  const page = await gameOf(width, height, newLog({ rules: PRESETS.classic, players, dice }))
  expect(await namesSeen(page, '.scores')).toEqual(players)
  expect(await page.locator('h1').innerText()).toContain('Grandma Josephine')
})

it('gives the name and the outlook a line each on Bank, in the final turns', async () => {
  const players = ['Christopher', 'Christopher Junior']
  const page = await gameOf(390, 844, turns(newLog({ rules: PRESETS.classic, players }), 10_000))
  await tap(page, 'Add three 6s')
  await expect
    .poll(() => page.locator('.bank small').innerText(), PATIENTLY)
    .toBe('for Christopher Junior\n9,400 short')
})

it('does the same for a bank that lands on an exact target', async () => {
  const rules = { ...PRESETS.classic, exactTarget: true }
  const players = ['Christopher Junior', 'Christopher']
  const page = await gameOf(390, 844, turns(newLog({ rules, players }), 9400, 500))
  await tap(page, 'Add three 6s')
  await page.locator('.bank', { hasText: 'Bank 600' }).waitFor()
  expect(await page.locator('.bank small').innerText()).toMatch(/^for Christopher Junior\n\S/)
})

it("opens a past game's sheet with its last round over the totals, and keeps it there after a correction", async () => {
  const page = await gameOf(
    360,
    640,
    turns(logOf(PRESETS.classic, 'ABCDE'), ...Array(100).fill(500)),
    '/history/game',
  )
  const below = (): Promise<number[]> =>
    page
      .locator('.sheet')
      .evaluate((sheet) => [
        Math.sign(sheet.scrollTop),
        Math.round(sheet.scrollHeight - sheet.clientHeight - sheet.scrollTop),
      ])
  await expect.poll(below, PATIENTLY).toEqual([1, 0])

  await page.locator('button.cell').last().click()
  await page.getByRole('dialog').getByRole('textbox').fill('450')
  await tap(page, 'Save')
  await page.locator('.cell s').waitFor()
  await expect.poll(below, PATIENTLY).toEqual([1, 0])
})

it('fits a heading to long names without a resize that feeds on itself', async () => {
  const page = await openHome(await browser.newContext(PHONE), site.url, { keypad: true })
  const players = ['Alexander', 'Alexandra', 'Aunt Margaret', 'Grandma Josephine']
  await storeGame(page, 'game', newLog({ rules: PRESETS.classic, players }))
  await page.goto(`${site.url}#/game/game`)
  const errors = await page.evaluateHandle(() => {
    const messages: string[] = []
    addEventListener('error', ({ message }) => messages.push(message))
    return messages
  })
  for (const name of players) {
    await page.getByRole('heading', { name }).waitFor()
    await page.keyboard.type('1500', { delay: 100 })
    await tap(page, 'Bank 1,500')
  }
  expect(await errors.jsonValue()).toEqual([])
})

it.each([360, 390, 412, 430])('has room to read a name while setting up a match, %i wide', async (width) => {
  const page = await (await browser.newContext({ viewport: { width, height: 844 } })).newPage()
  await page.goto(`${site.url}#/new/match`)
  const field = page.getByLabel('Name of player 1')
  await field.fill('Aunt Margaret')
  expect(await field.evaluate((input) => input.scrollWidth - input.clientWidth)).toBe(0)
})

it.each([
  [360, 640],
  [640, 360],
])('tells like names apart on Undo, in German with large text, on %i by %i', async (width, height) => {
  const context = await browser.newContext({ viewport: { width, height }, locale: 'de' })
  const page = await context.newPage()
  await page.goto(site.url)
  const players = ['Alexandriana', 'Alexandrianus']
  await storeGame(page, 'game', turns(newLog({ rules: PRESETS.classic, players }), 500, 500))
  await putRows(page, 'settings', [{ key: 'largeText', value: true }])
  await page.goto(`${site.url}#/game/game`)
  await page.reload()
  const whose = page.locator('.bar-undo .clip')
  await expect.poll(() => whose.textContent(), PATIENTLY).toMatch(/A.*….*s/)
  expect(await whose.evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0)
})

it("fits the sheet's names again when a wider screen gives them larger type", async () => {
  const page = await (await browser.newContext({ viewport: { width: 640, height: 360 } })).newPage()
  await page.goto(site.url)
  const players = ['Ann', 'Dee', 'Bob', 'Grandma Josephine']
  await storeGame(page, 'game', turns(newLog({ rules: PRESETS.classic, players }), 500))
  await page.goto(`${site.url}#/game/game`)
  await namesSeen(page, '.sheet')
  await page.setViewportSize({ width: 844, height: 390 })
  const resized = await namesSeen(page, '.sheet')
  await page.reload()
  expect(resized).toEqual(await namesSeen(page, '.sheet'))
})
