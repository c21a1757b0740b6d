import type { Browser, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { newLog, PRESETS } from '@/domain'
import { act, change, logOf, turns } from '../support/logs'
import { BANK, keep, roll } from '../support/moves'
import { link, openHome, PATIENTLY, PHONE, putRows, startGame, storedRows, tap, totals } from './playing'
import { storeGame } from './stored-game'
import { launchBrowser, serveDist, type Site } from './support'

let browser: Browser
let site: Site

beforeAll(async () => {
  ;[browser, site] = await Promise.all([launchBrowser(), serveDist()])
})
afterAll(() => Promise.all([browser.close(), site.close()]))

async function game(screen = { viewport: { width: 1280, height: 800 } }, settings = {}): Promise<Page> {
  const context = await browser.newContext(screen)
  onTestFinished(() => context.close())
  const page = await openHome(context, site.url, settings)
  await startGame(page, 'Keep score')
  return page
}

it('takes a stamp away for good once dice are entered, and stamps the next farkle', async () => {
  const page = await game()
  const stamped = () =>
    page.locator('.moment-about').evaluateAll((all) => all.map((one) => one.dataset.text).join())
  await tap(page, 'Farkle')
  await expect.poll(stamped, PATIENTLY).toBe('Player 1')
  await tap(page, 'Add a 1')
  await expect.poll(stamped, PATIENTLY).toBe('')
  await tap(page, 'Undo')
  await page.locator('button.tray-die').waitFor({ state: 'detached' })
  expect(await stamped()).toBe('')
  await tap(page, 'Farkle')
  await expect.poll(stamped, PATIENTLY).toBe('Player 2')
})

it('stamps the digital farkle that ends a game, clear of the die that it fell on', async () => {
  const page = await game(PHONE)
  const start = newLog({ rules: { ...PRESETS.classic, rounds: 1 }, players: ['Ana', 'Ben'], dice: 'digital' })
  const banked = act(act(start, roll('122346')), keep('1'), BANK)
  await storeGame(page, 'last', act(act(banked, roll('111552')), keep('11155')))
  await page.goto(`${site.url}#/game/last`)
  await page.locator('.rolled-die').first().waitFor()
  const seen = page.waitForFunction(() => {
    const [stamp, die] = ['.moment.farkle', '.rolled-die'].map((part) => document.querySelector(part))
    const bank = document.querySelector('.bank')?.checkVisibility({ visibilityProperty: true })
    return (
      stamp && die && { gap: die.getBoundingClientRect().top - stamp.getBoundingClientRect().bottom, bank }
    )
  })
  await tap(page, 'Roll')
  const lying = await (await seen).jsonValue()
  expect(lying?.gap).toBeGreaterThan(0)
  expect(lying?.bank).toBe(false)
  await page.getByRole('button', { name: 'Rematch' }).waitFor()
})

it.each([
  [360, 640],
  [390, 844],
  [844, 390],
  [820, 1180],
])('stamps hot dice below the turn points and the heading, on %i by %i', async (width, height) => {
  const page = await game({ viewport: { width, height } }, { largeText: true })
  const start = newLog({ rules: PRESETS.classic, players: ['Grandma Josephine', 'Ben'], dice: 'digital' })
  await storeGame(page, 'hot', act(start, roll('111555')))
  await page.goto(`${site.url}#/game/hot`)
  await tap(page, 'Select')
  const seen = page.waitForFunction(() => {
    const [stamp, ...above] = ['.moment', '.turn-points', '.turn h1'].map((part) =>
      document.querySelector(part),
    )
    // It lands from a larger size.
    for (const landing of stamp?.getAnimations() ?? []) landing.finish()
    const lowest = Math.max(...above.map((part) => part.getBoundingClientRect().bottom))
    return stamp && { gap: stamp.getBoundingClientRect().top - lowest }
  })
  await tap(page, 'Set aside')
  expect((await (await seen).jsonValue())?.gap).toBeGreaterThan(0)
})

it('gives the keypad the digits that are typed before its setting is stored', async () => {
  const page = await game()
  await page.evaluate(async () => {
    for (const key of 't350b') {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }))
      // Enough for Vue to draw, and never for the database to answer.
      for (let step = 0; step < 50; step++) await Promise.resolve()
    }
  })
  await expect.poll(() => totals(page), PATIENTLY).toEqual([350, 0])
})

it('brings typing back after a slip onto Use dice, but not once dice have been entered', async () => {
  const page = await game(PHONE)
  const typed = (): Promise<string> => page.locator('.bank span').innerText()
  await tap(page, 'Type a total', '3', '00', 'Use dice')
  await expect.poll(typed, PATIENTLY).toBe('Bank')
  await tap(page, 'Type a total')
  await expect.poll(typed, PATIENTLY).toBe('Bank 300')

  await tap(page, 'Use dice', 'Add a 1', 'Type a total', '5', '00')
  await expect.poll(typed, PATIENTLY).toBe('Bank 500')
})

it('keeps all of Home in sight on a small phone with three open games', async () => {
  const page = await game(PHONE)
  for (const id of ['one', 'two']) await storeGame(page, id, turns(logOf(PRESETS.classic, 'ABCD'), 500))
  await page.goto(site.url)
  await link(page, 'Resume').waitFor()
  const { y = NaN, height = NaN } = (await link(page, 'Settings').boundingBox()) ?? {}
  expect(await page.getByRole('link', { name: /^Resume/ }).count()).toBe(3)
  expect(y + height).toBeLessThan(PHONE.viewport.height)
})

it('cuts names, and never a total, on the cards of open games', async () => {
  const page = await game(PHONE)
  const players = ['Maximilian Featherstone', 'Grandma Josephine']
  for (const id of ['one', 'two'])
    await storeGame(page, id, turns(newLog({ rules: PRESETS.classic, players }), 4200, 3400))
  await page.goto(site.url)
  const total = page.locator('.resume-players b', { hasText: '3,400' }).last()
  const overhang = await total.evaluate(
    (figure) =>
      figure.getBoundingClientRect().right - (figure.parentElement as Element).getBoundingClientRect().right,
  )
  expect(overhang).toBeLessThan(1)
})

it("keeps twelve totals and the pad whole on the smallest phone's side", async () => {
  const page = await game({ viewport: { width: 568, height: 320 } })
  await storeGame(page, 'many', turns(logOf(PRESETS.classic, 'ABCDEFGHIJKL'), 4200))
  await page.goto(`${site.url}#/game/many`)
  await page.getByText('4,200', { exact: true }).waitFor()
  const heightOf = async (selector: string) => (await page.locator(selector).first().boundingBox())?.height
  await expect.poll(() => heightOf('.score'), PATIENTLY).toBeGreaterThanOrEqual(32)
  expect([await heightOf('.bar'), await heightOf('.pad-words')]).toEqual([46, 44])
})

it('says who sits out, in place of their chance to win', async () => {
  const page = await game(undefined, { coach: true, winChances: true })
  const log = logOf({ ...PRESETS.classic, target: 1000 }, 'ABC')
  await storeGame(page, 'away', change(log, { type: 'sit-out', player: 'p3' }))
  await page.goto(`${site.url}#/game/away`)
  const notes = () => page.locator('.score-notes').allInnerTexts()
  const chance = expect.stringContaining('to win')
  await expect.poll(notes, PATIENTLY).toEqual([chance, chance, 'sitting out'])
})

it('keeps the rounds of the sheet one table, to the eye and to a screen reader', async () => {
  const page = await game()
  await tap(page, 'Add a 1', 'Bank', 'Farkle', 'Add a 5', 'Bank')
  await expect.poll(() => page.locator('.sheet .cell').count(), PATIENTLY).toBe(3)
  const edges = await page
    .locator('.sheet tr')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.children].map((cell) => cell.getBoundingClientRect().right)),
    )
  expect(edges).toEqual(Array(4).fill(edges[0]))

  const { nodes } = await (await page.context().newCDPSession(page)).send('Accessibility.getFullAXTree')
  const count = (name: string) => nodes.filter(({ role }) => role?.value === name).length
  expect(['table', 'row', 'columnheader', 'rowheader', 'cell'].map(count)).toEqual([1, 4, 3, 3, 6])
})

it('puts an adjustment ahead of the turn that it came before, with the columns still in line', async () => {
  const page = await game()
  await tap(page, 'Sheet', 'Adjust a total')
  await page.getByLabel('Points').fill('10000')
  await page.getByText('An adjustment does not end the game').waitFor()
  await tap(page, 'Save adjustment')
  const rows = page.locator('dialog .sheet tr')
  await expect.poll(() => rows.nth(1).textContent(), PATIENTLY).toContain('+10,000')
  const edges = await rows.evaluateAll((all) =>
    all.map((row) => [...row.children].map((cell) => cell.getBoundingClientRect().right)),
  )
  expect(edges[2]).toEqual(edges[0])
})

it.each([
  [2, 336, true, 'hidden'],
  [2, 360, true, 'visible'],
  [6, 360, false, 'visible'],
  [12, 360, false, 'hidden'],
])(
  'shows the whole turn on a small phone on its side, with %i players, %i px high',
  async (length, height, largeText, sheet) => {
    const table = { seats: Array.from({ length }, () => ({ name: '' })), rules: PRESETS.classic }
    const page = await game({ viewport: { width: 640, height } }, { table, largeText })
    await tap(page, 'Add a 1', 'Add a 4', 'Add a 4')
    await page.getByText("Two 4s don't score").first().waitFor()
    const hidden = await page
      .locator('.frame-stage')
      .evaluate((stage) => stage.scrollHeight - stage.clientHeight)
    expect(hidden).toBe(0)
    expect(await page.locator('.frame-sheet').isVisible()).toBe(sheet === 'visible')
  },
)

it("keeps the coach's advice and the whole turn in sight in twelve players' final turns on its side", async () => {
  const page = await game({ viewport: { width: 640, height: 360 } }, { coach: true })
  const players = Array.from({ length: 12 }, (_, seat) => `Player ${seat + 1}`)
  await storeGame(page, 'last', turns(newLog({ rules: { ...PRESETS.classic, target: 1000 }, players }), 1000))
  await page.goto(`${site.url}#/game/last`)
  await page.getByText('to beat').first().waitFor()
  await tap(page, 'Add a 1')
  const advice = await page.getByRole('button', { name: /^Coach/ }).boundingBox()
  const scores = await page.locator('.scores').boundingBox()
  expect(advice?.y).toBeGreaterThanOrEqual(scores ? scores.y + scores.height : NaN)
  expect(advice && advice.y + advice.height).toBeLessThanOrEqual(360)
  expect(
    await page.locator('.frame-stage').evaluate((stage) => stage.scrollHeight - stage.clientHeight),
  ).toBe(0)
})

it.each([2, 6, 12])(
  'keeps Bank, the name that is up and all scores in sight in digital final turns on its side, with %i players',
  async (length) => {
    const page = await game({ viewport: { width: 640, height: 360 } }, { largeText: true, coach: true })
    const players = Array.from({ length }, (_, seat) => `Alexander Featherstone ${seat + 1}`)
    const start = newLog({ rules: { ...PRESETS.classic, target: 1000 }, players, dice: 'digital' })
    await storeGame(page, 'last', act(act(act(start, roll('111234')), keep('111'), BANK), roll('445566')))
    await page.goto(`${site.url}#/game/last`)
    await tap(page, 'Select')
    await page.locator('.bank:enabled').waitFor()
    const edges = (selector: string) =>
      page
        .locator(selector)
        .last()
        .evaluate((part) => part.getBoundingClientRect().toJSON() as DOMRect)
    expect((await edges('.bank')).bottom).toBeLessThanOrEqual(360)
    expect((await edges('.status-line')).bottom).toBeLessThanOrEqual(360)
    expect((await edges('.score')).bottom).toBeLessThanOrEqual((await edges('.scores')).bottom + 1)
    const heading = page.locator('h1')
    await expect.poll(() => heading.textContent(), PATIENTLY).toMatch(/\b2\s*$/)
    expect(await heading.evaluate((h1) => h1.scrollWidth - h1.clientWidth)).toBe(0)
  },
)

it('keeps whole columns, a note and the focused cell in sight on a sheet that scrolls sideways', async () => {
  const seats = Array.from({ length: 12 }, () => ({ name: '' }))
  const page = await game({ ...PHONE, isMobile: true }, { table: { seats, rules: PRESETS.classic } })
  for (let turn = 0; turn < 11; turn++) await tap(page, 'Add a 1', 'Bank')
  await tap(page, 'Sheet', 'Adjust a total')
  await page.getByLabel('Points').fill('500')
  await page.getByLabel('Note').fill('Miscounted the three pairs earlier on')
  await tap(page, 'Save adjustment')
  await page.locator('td.sheet-note').waitFor()

  const sides = (selector: string) =>
    page.locator(selector).evaluate((node) => {
      const range = document.createRange()
      range.selectNodeContents(node)
      return (node.matches('span') ? range : node).getBoundingClientRect().toJSON() as DOMRect
    })
  const [sheet, rounds] = [await sides('.sheet'), await sides('tbody .sheet-round')]
  expect(await page.locator('.sheet').evaluate(({ scrollLeft }) => scrollLeft)).toBeGreaterThan(200)
  const heads = await page
    .locator('.sheet thead th + th')
    .evaluateAll((all) => all.map((head) => head.getBoundingClientRect().toJSON() as DOMRect))
  const isCut = ({ left, right }: DOMRect) => left < rounds.right - 2 && right > rounds.right + 2
  expect(heads.filter(isCut)).toEqual([])
  const note = await sides('.sheet-note span')
  expect([note.left >= sheet.left, note.right <= sheet.right]).toEqual([true, true])

  await page.locator('.sheet .cell').last().focus()
  const covered: number[] = []
  for (let seat = 10; seat > 0; seat--) {
    await page.keyboard.press('Shift+Tab')
    if ((await sides('.cell:focus')).left < rounds.right - 1) covered.push(seat)
  }
  expect(covered).toEqual([])
})

it('has no :has() on the parts of a game or above them, where every tap would try it again', async () => {
  const page = await game()
  await tap(page, 'Add a 1', 'Bank', 'Add a 5')
  const { all, tried } = await page.evaluate(() => {
    const rules = [...document.styleSheets].flatMap(({ cssRules }) => [...cssRules])
    const selectors = rules
      .flatMap((rule) =>
        rule instanceof CSSMediaRule && matchMedia(rule.conditionText).matches ? [...rule.cssRules] : rule,
      )
      .flatMap((rule) => (rule instanceof CSSStyleRule ? rule.selectorText.split(/, (?![^(]*\))/) : []))
      .filter((selector) => selector.includes(':has('))
    return {
      all: selectors,
      tried: selectors.filter((one) => document.querySelector(one.split(':has(')[0] || '*')),
    }
  })
  expect(all).not.toEqual([])
  expect(tried).toEqual([])
})

it('gives no advice while dead dice hold the tray', async () => {
  const page = await game(PHONE, { coach: true })
  const coach = page.getByRole('button', { name: /^Coach/ })
  await tap(page, 'Add a 1')
  await coach.waitFor()
  await tap(page, 'Add a 4', 'Add a 4')
  await expect.poll(() => coach.count(), PATIENTLY).toBe(0)
  await tap(page, 'One more 4')
  await coach.waitFor()
})

it.each([
  [360, 640, 'ABCDEFGHIJKL'],
  [640, 360, 'AB'],
])(
  'says that a final turn is one roll, where the banner is short, on %i by %i',
  async (width, height, seats) => {
    const page = await game({ viewport: { width, height } })
    await storeGame(page, 'last', turns(logOf({ ...PRESETS.classic, finalTurn: 'one-roll' }, seats), 10_000))
    await page.goto(`${site.url}#/game/last`)
    await expect
      .poll(() => page.locator('.final-turns-banner').innerText(), PATIENTLY)
      .toContain('One roll each')
    const bank = await page.locator('.action.bank').boundingBox()
    expect(bank && bank.y + bank.height).toBeLessThanOrEqual(height)
  },
)

it('shows the last two rounds whole beside the dice on the side of a small phone', async () => {
  const page = await game({ viewport: { width: 640, height: 360 } })
  const players = ['Grandma Josephine', 'Grandpa Joe', 'Ana', 'Ben']
  await storeGame(page, 'long', turns(newLog({ rules: PRESETS.classic, players }), ...Array(13).fill(500)))
  await page.goto(`${site.url}#/game/long`)
  const covered = (): Promise<number> =>
    page.locator('.sheet table').evaluate((table) => {
      const [head, round] = [table.firstElementChild, table.lastElementChild?.previousElementSibling]
      return (head?.getBoundingClientRect().bottom ?? NaN) - (round?.getBoundingClientRect().top ?? NaN)
    })
  // No more than the padding above its figures.
  await expect.poll(covered, PATIENTLY).toBeLessThanOrEqual(4)
})

it.each(['real', 'digital'])(
  "shows every column of a large table's sheet on an upright tablet, with %s dice",
  async (dice) => {
    const page = await game({ viewport: { width: 820, height: 1180 } })
    await storeGame(page, 'large', newLog({ rules: PRESETS.classic, players: [...'ABCDEFGHIJKL'], dice }))
    await page.goto(`${site.url}#/game/large`)
    const last = page.locator('.frame-sheet').getByRole('columnheader').nth(12)
    await expect
      .poll(() => last.evaluate((head) => head.getBoundingClientRect().right), PATIENTLY)
      .toBeLessThan(800)
    expect(await last.isVisible()).toBe(true)
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(1180)
  },
)

it('comes back from the big view to the game, and not to its menu', async () => {
  const page = await game(PHONE)
  const table = page.url()
  await tap(page, 'Menu')
  await link(page, 'Big view').click()
  await page.locator('.big-view').waitFor()
  await page.goBack()
  expect(page.url()).toBe(table)
})

it('keeps the round in play whole on the sheet when a penalty makes it taller', async () => {
  const page = await game({ viewport: { width: 820, height: 1180 } })
  const rounds = [...Array(40).fill(500), ...Array(16).fill('farkle')]
  await storeGame(page, 'grows', turns(logOf(PRESETS.zilch, 'ABCDEFGH'), ...rounds))
  await page.goto(`${site.url}#/game/grows`)
  await page.locator('.frame-sheet').getByText('Up now').waitFor()
  await tap(page, 'Farkle')
  await page.locator('.frame-sheet').getByText('penalty').first().waitFor()
  const below = (): Promise<number> =>
    page.locator('.sheet').evaluate((sheet) => sheet.scrollHeight - sheet.clientHeight - sheet.scrollTop)
  await expect.poll(below, PATIENTLY).toBeLessThan(1)
})

it("gives a large table's scores the sheet's room in the final turns, on a tall tablet", async () => {
  const page = await game({ viewport: { width: 820, height: 1180 } }, { coach: true })
  await storeGame(page, 'last', turns(logOf(PRESETS.classic, 'ABCDEFGHIJKL'), 10_000))
  await page.goto(`${site.url}#/game/last`)
  await page.locator('.final-turns-banner').waitFor()
  const size = (): Promise<number> =>
    page
      .locator('.score-total')
      .first()
      .evaluate((total) => parseFloat(getComputedStyle(total).fontSize))
  await expect.poll(size, PATIENTLY).toBeGreaterThanOrEqual(32)
})

it("opens a past game's sheet with all of its last column in sight, where that is the winner's", async () => {
  const page = await game({ viewport: { width: 390, height: 844 } })
  await storeGame(
    page,
    'past',
    turns(logOf({ ...PRESETS.classic, rounds: 1 }, 'ABCDEFGHI'), ...Array(8).fill(50), 500),
  )
  await page.goto(`${site.url}#/history/past`)
  const beyond = (): Promise<number> =>
    page.locator('.sheet.wide').evaluate((sheet) => sheet.scrollWidth - sheet.clientWidth - sheet.scrollLeft)
  await expect.poll(beyond, PATIENTLY).toBeLessThan(2)
})

it.each([
  [360, false],
  [360, true],
  [1280, false],
])('shows keeps that add up to the turn, also after undos, %i wide (large: %s)', async (width, largeText) => {
  const page = await game({ viewport: { width, height: 640 } }, { largeText })
  const keeps = ['123456', '444', '1', '5', '1', '111555', '111222']
  await storeGame(
    page,
    'long',
    keeps.reduce((log, dice) => act(log, keep(dice)), logOf()),
  )
  await page.goto(`${site.url}#/game/long`)
  const inSight = () =>
    page.locator('.turn-trail').evaluate((trail) => {
      const { right, bottom } = trail.querySelector('.turn-kept').getBoundingClientRect()
      return [...trail.querySelectorAll('.turn-earlier, .turn-kept > span')]
        .filter((part) => {
          const box = part.getBoundingClientRect()
          return box.top + 1 < bottom && box.left + part.scrollWidth <= right + 1
        })
        .reduce((sum, part) => sum + Number(part.textContent.replace(/\D/g, '')), 0)
    })
  await expect.poll(inSight, PATIENTLY).toBe(4850)
  for (const left of [3650, 2150, 2050, 2000, 1900, 1500]) {
    await tap(page, 'Undo')
    await expect.poll(inSight, PATIENTLY).toBe(left)
  }
})

it('has Setup follow the table through a join and its undo, but not once it holds other people', async () => {
  const context = await browser.newContext(PHONE)
  onTestFinished(() => context.close())
  const page = await openHome(context, site.url, {
    table: { seats: [{ name: 'Ana' }, { name: 'Ben' }], rules: PRESETS.classic },
  })
  const id = await startGame(page, 'Keep score')
  async function seatsInSetup() {
    await page.goto(`${site.url}#/new/table`)
    await page.getByLabel('Name of player 1').waitFor()
    return page.getByLabel('Name of player').evaluateAll((all) => all.map((field) => field.value))
  }
  async function join(name) {
    await page.goto(`${site.url}#/game/${id}`)
    await tap(page, 'Menu', 'Players and seats', 'Add player')
    await page.getByLabel('Name', { exact: true }).fill(name)
    await tap(page, 'Join the game', 'Done')
    await page.locator('.score', { hasText: name }).waitFor()
  }
  const stored = async () => JSON.stringify(await storedRows(page, 'settings'))

  await join('Carl')
  await expect.poll(stored, PATIENTLY).toContain('Carl')
  await tap(page, 'Undo')
  await join('Carla')
  await expect.poll(stored, PATIENTLY).toContain('Carla')
  expect(await seatsInSetup()).toEqual(['Ana', 'Ben', 'Carla'])

  await page.getByLabel('Name of player 1').fill('Zoe')
  await expect.poll(stored, PATIENTLY).toContain('Zoe')
  await join('Di')
  expect(await seatsInSetup()).toEqual(['Zoe', 'Ben', 'Carla'])
})

it('opens one seat at a time for a change', async () => {
  const page = await game(PHONE)
  await tap(page, 'Menu', 'Players and seats', 'Change Player 1', 'Change Player 2')
  await expect
    .poll(() => page.getByRole('textbox').evaluateAll((all) => all.map((one) => one.value)), PATIENTLY)
    .toEqual(['Player 2'])
})

it('says whose dice lie on the felt between turns, and not once the next player has rolled', async () => {
  const page = await game(PHONE)
  const start = newLog({ rules: PRESETS.classic, players: ['Ana', 'Ben'], dice: 'digital' })
  const banked = act(start, roll('525135'), keep('555'), BANK)
  for (const [id, log, words] of [
    ['start', start, []],
    ['banked', banked, ["Ana's last roll"]],
    ['rolled', act(banked, roll('223315')), []],
    ['farkled', act(banked, roll('223346')), ["Ben's last roll"]],
  ] as const) {
    await storeGame(page, id, log)
    await page.goto(`${site.url}#/game/${id}`)
    await page.reload()
    await page.locator('.rolled-die').first().waitFor()
    expect(await page.locator('.last-roller', { hasText: /\S/ }).allInnerTexts()).toEqual(words)
  }
})

it.each(['en', 'de', 'fr', 'cs'])(
  'gives six players their gaps, clear of the totals, with large text on a small phone (%s)',
  async (language) => {
    const context = await browser.newContext({ viewport: { width: 360, height: 640 } })
    onTestFinished(() => context.close())
    const page = await openHome(context, site.url, { largeText: true, language })
    await storeGame(page, 'six', turns(logOf(PRESETS.classic, 'ABCDEF'), 9950, 500, 600, 8800, 700, 1000))
    await page.goto(`${site.url}#/game/six`)
    const areClear = () =>
      page.locator('.score-gap').evaluateAll((gaps) =>
        gaps.map((gap) => {
          const figure = document.createRange()
          figure.selectNodeContents(gap.parentElement.querySelector('.score-total'))
          const isBeside = figure.getBoundingClientRect().right < gap.getBoundingClientRect().left
          return isBeside && /\d/.test(gap.textContent) && gap.scrollWidth <= gap.clientWidth
        }),
      )
    await expect.poll(areClear, PATIENTLY).toEqual(Array(6).fill(true))
  },
)

it('has all twelve columns of a digital game in sight on a desktop', async () => {
  const page = await game()
  await storeGame(
    page,
    'full',
    newLog({ rules: PRESETS.classic, players: [...'ABCDEFGHIJKL'], dice: 'digital' }),
  )
  await page.goto(`${site.url}#/game/full`)
  const last = page.getByRole('columnheader').nth(12)
  const hidden = () =>
    last.evaluate(
      (head) => head.getBoundingClientRect().right - head.closest('.sheet').getBoundingClientRect().right,
    )
  await expect.poll(hidden, PATIENTLY).toBeLessThanOrEqual(0.5)
})

it.each([
  [360, 640, 6, 'es'],
  [390, 844, 12, 'en'],
  [820, 1180, 8, 'en'],
  [820, 1180, 12, 'de'],
  [844, 390, 6, 'fr'],
])(
  'keeps each chance to win within its tile and clear of the bar, with large text (%i by %i, %i players, %s)',
  async (width, height, count, language) => {
    const context = await browser.newContext({ viewport: { width, height } })
    onTestFinished(() => context.close())
    const page = await openHome(context, site.url, {
      largeText: true,
      coach: true,
      winChances: true,
      language,
    })
    await storeGame(page, 'many', turns(logOf(PRESETS.classic, 'ABCDEFGHIJKL'.slice(0, count)), 9950, 500))
    await page.goto(`${site.url}#/game/many`)
    const areClear = () =>
      page.locator('.score-chance').evaluateAll((chances) =>
        chances.map((chance) => {
          const tile = chance.closest('.score')
          const [own, frame, bar] = [chance, tile, tile.querySelector('.score-bar')].map((part) =>
            part.getBoundingClientRect(),
          )
          return own.left >= frame.left && own.right <= frame.right && own.bottom <= bar.top + 1
        }),
      )
    await expect.poll(areClear, PATIENTLY).toEqual(Array(count).fill(true))
  },
)

it.each([
  [{}, 'Add a 5', 1],
  [{ coach: true }, 'Add a 5', 0],
  [{ coach: true, quietCoach: true }, 'Add a 5', 0],
  [{ coach: true }, 'Add three 1s', 1],
])(
  'gives the score keeper’s Bank the accent unless a coach would not (%j, %s)',
  async (settings, dice, count) => {
    const page = await game(PHONE, settings)
    await tap(page, dice)
    await page.locator('.bank:not([aria-disabled=true])').waitFor()
    await expect.poll(() => page.locator('.bank.primary').count(), PATIENTLY).toBe(count)
  },
)

it.each([false, true])(
  'has all twelve columns in sight on a small upright tablet (large text: %s)',
  async (largeText) => {
    const page = await game({ viewport: { width: 768, height: 1024 } }, { largeText })
    await storeGame(page, 'many', turns(logOf(PRESETS.classic, 'ABCDEFGHIJKL'), 500))
    await page.goto(`${site.url}#/game/many`)
    const last = page.getByRole('columnheader', { name: 'L', exact: true })
    await last.waitFor()
    const hidden = (): Promise<number> =>
      page.locator('.sheet').evaluate((sheet) => sheet.scrollWidth - sheet.clientWidth)
    await expect.poll(hidden, PATIENTLY).toBe(0)
  },
)

it('scrolls the roll for who starts clear of Start game', async () => {
  const page = await game(PHONE)
  await page.goto(`${site.url}#/new/table`)
  await tap(page, 'Add player', 'Roll for it')
  const [rolls, actions] = await Promise.all(
    ['.start-rolls', '.page-actions'].map((part) => page.locator(part).boundingBox()),
  )
  expect(rolls.y + rolls.height).toBeLessThanOrEqual(actions.y)
})

it.each([
  ['en', true],
  ['de', false],
])('labels the need of a final turn only where it keeps to one line (%s)', async (language, shows) => {
  const page = await game(PHONE)
  await storeGame(page, 'last', turns(logOf(PRESETS.classic, 'ABC'), 10_000))
  await putRows(page, 'settings', [{ key: 'language', value: language }])
  await page.goto(`${site.url}#/game/last`)
  await page.reload()
  const [line, need, label] = await Promise.all(
    ['.final-turns-need', '.final-turns-need > :first-child', '.final-turns-label'].map((part) =>
      page.locator(part).evaluate((node) => node.getBoundingClientRect().toJSON()),
    ),
  )
  expect(line.height).toBe(need.height)
  expect(label.top < line.bottom).toBe(shows)
})

it('tells the open games of a large table apart by their leaders', async () => {
  const page = await game(PHONE)
  const six = logOf(PRESETS.classic, 'ABCDEF')
  await storeGame(page, 'one', turns(six, 500, 900))
  await storeGame(page, 'two', turns(six, 700))
  await page.goto(site.url)
  const lines = page.locator('.resume:not(.first) .resume-players')
  await expect
    .poll(
      async () => (await lines.allInnerTexts()).map((line) => line.replace(/\s+/g, ' ')).sort(),
      PATIENTLY,
    )
    .toEqual(['A 700 5 more players', 'B 900 5 more players'])
})

it('names the rules on Start game', async () => {
  const page = await game(PHONE)
  await page.goto(`${site.url}#/new/table`)
  const named = () => page.getByRole('button', { name: /^Start game/ }).textContent()
  await expect.poll(named, PATIENTLY).toMatch(/Classic · to 10,000/)
  await page.locator('label', { has: page.getByRole('radio', { name: /^Zilch/ }) }).click()
  await expect.poll(named, PATIENTLY).toMatch(/Zilch/)
})

it.each([
  [500, 0],
  [10_000, 1],
])('says that leaving is for good only in the final turns: after %i', async (banked, warnings) => {
  const page = await game(PHONE)
  await storeGame(page, 'one', turns(logOf(PRESETS.classic, 'ABC'), banked))
  await page.goto(`${site.url}#/game/one`)
  await page.getByRole('heading', { name: /^B.s/ }).waitFor()
  await tap(page, 'Menu', 'Players and seats')
  await page.locator('.seat-row [aria-expanded]').first().click()
  await page.getByRole('button', { name: 'Leave the game' }).waitFor()
  expect(await page.getByText('cannot win or come back').count()).toBe(warnings)
})

it('keeps six totals at 32 px or more in the final turns, at 390 by 844', async () => {
  const page = await game({ viewport: { width: 390, height: 844 } })
  await storeGame(page, 'last', turns(logOf(PRESETS.classic, 'ABCDEF'), 10_300))
  await page.goto(`${site.url}#/game/last`)
  await page.locator('.final-turns-banner').waitFor()
  const total = page.locator('.score-total').first()
  const size = () => total.evaluate((one) => parseFloat(getComputedStyle(one).fontSize))
  await expect.poll(size, PATIENTLY).toBeGreaterThanOrEqual(32)
  await tap(page, 'Type a total')
  await page.getByRole('button', { name: 'Use dice' }).waitFor()
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))
  expect(await size()).toBeGreaterThanOrEqual(32)
})

it("gives a streak in words in place of a small tile's gap, and no marks on top of it", async () => {
  const page = await game(PHONE, { largeText: true })
  await storeGame(page, 'streak', turns(logOf(PRESETS.zilch, 'ABCDEF'), 1500, 'farkle'))
  await page.goto(`${site.url}#/game/streak`)
  const tile = page.locator('.score.as-small').nth(1)
  await expect.poll(() => tile.locator('.score-gap').textContent(), PATIENTLY).toMatch(/^1\sfarkle$/)
  expect(await tile.locator('.score-notes').innerText()).toBe('')
})

it('shows all six columns of the sheet on an upright tablet, with large text too', async () => {
  const page = await game({ viewport: { width: 768, height: 1024 } }, { largeText: true })
  await storeGame(page, 'six', turns(logOf(PRESETS.classic, 'ABCDEF'), 1500))
  await page.goto(`${site.url}#/game/six`)
  const sheet = page.locator('.frame-sheet .sheet', { hasText: '1,500' })
  await expect.poll(() => sheet.evaluate((one) => one.scrollWidth - one.clientWidth), PATIENTLY).toBe(0)
})

it.each([360, 390])("makes six players' sheet larger with large text, on a phone %i wide", async (width) => {
  async function figures(largeText) {
    const page = await game({ viewport: { width, height: 700 } }, { largeText })
    await storeGame(page, 'past', turns(logOf(PRESETS.classic, 'ABCDEF'), 10_300, ...Array(5).fill(500)))
    await page.goto(`${site.url}#/history/past`)
    const turn = page.locator('.cell-turn').first()
    await turn.waitFor()
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))
    return turn.evaluate((one) => parseFloat(getComputedStyle(one).fontSize))
  }
  const usual = await figures(false)
  expect(usual).toBeGreaterThan(11.5)
  expect(await figures(true)).toBeGreaterThan(1.15 * usual)
})

it('lets large text enlarge the coach on the smallest phone, at a small table', async () => {
  const page = await game(PHONE, { coach: true, largeText: true })
  const start = newLog({ rules: PRESETS.classic, players: ['Ana', 'Ben', 'Cy', 'Di'], dice: 'digital' })
  await storeGame(page, 'coached', act(start, roll('111552')))
  await page.goto(`${site.url}#/game/coached`)
  const coach = page.locator('.coach', { hasText: 'to win' })
  expect(await coach.evaluate((one) => parseFloat(getComputedStyle(one).fontSize))).toBeGreaterThan(15)
  expect(await page.locator('.frame-stage').evaluate((one) => one.scrollHeight - one.clientHeight)).toBe(0)
})
