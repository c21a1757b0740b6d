import { execFileSync } from 'node:child_process'
import axe from 'axe-core'
import type { Browser, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { newLog, PRESETS, type Log } from '@/domain'
import { eveningOf } from '@/domain/book'
import { act, amend, change, join, logOf, turns } from '../support/logs'
import { lostMatch } from '../support/lost-match'
import { BANK, keep, roll } from '../support/moves'
import { button, PATIENTLY, PHONE, putRows, tap } from './playing'
import { STORED_AT, storeGame } from './stored-game'
import { launchBrowser, serveDist, type Site } from './support'

const TWELVE = turns(
  logOf({ ...PRESETS.classic, rounds: 1 }, 'ABCDEFGHIJKL'),
  ...Array.from({ length: 12 }, (_, seat) => 500 + seat * 50),
)

const threeRounds = (letters: string): Log =>
  turns(
    logOf({ ...PRESETS.classic, rounds: 3 }, letters),
    ...Array.from({ length: 3 * letters.length }, (_, turn) => 500 + 50 * turn),
  )

let browser: Browser
let site: Site

beforeAll(async () => {
  ;[browser, site] = await Promise.all([launchBrowser(), serveDist()])
})
afterAll(() => Promise.all([browser.close(), site.close()]))

async function openResult(log: Log, screen = PHONE): Promise<Page> {
  const context = await browser.newContext({ ...screen, reducedMotion: 'reduce', serviceWorkers: 'block' })
  onTestFinished(() => context.close())
  const page = await context.newPage()
  await page.goto(site.url)
  await storeGame(page, 'over', log)
  await page.goto(`${site.url}#/game/over`)
  await button(page, 'Rematch').waitFor()
  return page
}

async function axeFindings(page: Page): Promise<string[]> {
  await page.evaluate(axe.source)
  return page.evaluate('axe.run().then(({ violations }) => violations.map(({ id }) => id))')
}

it('shares the picture in one tap, saves it where there is no share sheet, and still exports the sheet', async () => {
  const page = await openResult(TWELVE)
  expect(await page.locator('.standing-award').count()).toBe(12)
  expect(await axeFindings(page)).toEqual([])

  const [picture] = await Promise.all([page.waitForEvent('download'), tap(page, 'Share')])
  expect(picture.suggestedFilename()).toMatch(/result.*\.png$/)
  await page.getByText('The picture is in your downloads').first().waitFor()
  const [podium, notice, actions] = await Promise.all(
    ['.podium', '.notice', '.frame-controls'].map((part) => page.locator(part).boundingBox()),
  )
  expect(notice.y).toBeGreaterThan(podium.y + podium.height)
  expect(notice.y + notice.height).toBeLessThanOrEqual(actions.y)

  await page.evaluate(`
    HTMLCanvasElement.prototype.toBlob = () => {}
    navigator.canShare = () => true
    navigator.share = async ({ files }) => void (window.shared = [files[0].type, navigator.userActivation.isActive])
  `)
  await tap(page, 'Share')
  await expect.poll(() => page.evaluate('window.shared'), PATIENTLY).toEqual(['image/png', true])

  const [sheet] = await Promise.all([page.waitForEvent('download'), tap(page, 'Export', 'Export as CSV')])
  expect(sheet.suggestedFilename()).toMatch(/\.csv$/)
})

it('ends a loss to a CPU on its margin, its luck and a lesson, with no podium or confetti', async () => {
  const page = await openResult(lostMatch())
  await page.getByRole('heading', { name: 'One for next time' }).waitFor()
  expect((await page.locator('.result').innerText()).replace(/\s+/g, ' ')).toMatch(
    /Pip wins You finished 550 behind .* Choices counted for more than the dice The rolls were poor too, but cost less.* Bank 50 better Roll 5 dice/i,
  )
  expect(await page.locator('.standing-cpu').allInnerTexts()).toEqual(['CPU, Easy'])
  expect(await page.locator('.podium, .confetti').count()).toBe(0)
  expect(await axeFindings(page)).toEqual([])
})

it('shows all of twelve standings at once on an upright tablet', async () => {
  const page = await openResult(TWELVE, { viewport: { width: 820, height: 1180 } })
  const hidden = await page.locator('.standings li').evaluateAll((rows) => {
    const { bottom } = rows[0].closest('.frame-stage').getBoundingClientRect()
    return rows.map((row) => row.getBoundingClientRect().bottom > bottom)
  })
  expect(hidden).toEqual(Array(12).fill(false))
  expect(await axeFindings(page)).toEqual([])
})

it("counts a win on paper among the day's wins", async () => {
  const players = ['Ana', 'Ben'].map((name) => ({ name, person: name }))
  const log = turns(newLog({ rules: { ...PRESETS.classic, rounds: 1 }, players }), 500, 300)
  const page = await openResult(log)
  const onPaper = players.map((player, seat) => ({ ...player, total: null, won: seat === 1 }))
  await putRows(page, 'results', [{ id: 'paper', updatedAt: 1, day: eveningOf(STORED_AT), players: onPaper }])
  await page.reload()
  const wins = (): Promise<string[]> => page.locator('.standing-wins').allInnerTexts()
  await expect.poll(wins, PATIENTLY).toEqual(['1 win that day', '1 win that day'])
})

it.each([
  ...['AB', 'ABC', 'ABCD', 'ABCDEFGH', 'ABCDEFGHIJKL'].map((letters) => [letters, 1280, 800] as const),
  ...['AB', 'ABC', 'ABCD', 'ABCDEF'].map((letters) => [letters, 820, 1180] as const),
  ['ABCD', 768, 1024],
])('shows the standings of %s and the whole race at once at %i x %i', async (letters, width, height) => {
  const page = await openResult(threeRounds(letters), { viewport: { width, height } })
  const parts = page.locator('.standing-award b, .chart-names .short-name, .chart-ends')
  const hidden = await parts.evaluateAll((all) => {
    const { bottom } = all[0].closest('.frame-stage').getBoundingClientRect()
    return all.map((part) => part.getBoundingClientRect().bottom > bottom)
  })
  expect(hidden).toEqual(Array(2 * letters.length + 1).fill(false))
  expect(await axeFindings(page)).toEqual([])
})

it.each([
  ['ABCDE', 5],
  ['ABCDEF', 3],
])('draws the race of %s round by round, with %i lines in full', async (letters, full) => {
  const page = await openResult(threeRounds(letters))
  const points = await page
    .locator('.chart-edge')
    .evaluateAll((lines: SVGPolylineElement[]) => lines.map((line) => line.points.length))
  expect(points).toEqual(Array(letters.length).fill(4))
  expect(await page.locator('.chart-line:not(.thin)').count()).toBe(full)
})

it('leaves no word from the coach on the result of a large table', async () => {
  const page = await openResult(TWELVE, { viewport: { width: 1280, height: 800 } })
  await putRows(
    page,
    'settings',
    ['coach', 'keypad'].map((key) => ({ key, value: true })),
  )
  await page.reload()
  await tap(page, 'Undo')
  await page.locator('.coach').waitFor()
  await tap(page, 'Redo')
  await button(page, 'Rematch').waitFor()
  expect(await page.locator('.coach').count()).toBe(0)
})

it('gives awards to the people who lost, and none to the CPUs', async () => {
  const players = ['Ana', 'Ben', { name: 'Pip', cpu: 'easy' }]
  const page = await openResult(
    turns(newLog({ rules: { ...PRESETS.classic, rounds: 1 }, players }), 300, 200, 900),
  )
  const awards = await page
    .locator('.standings li')
    .evaluateAll((rows) => rows.map((row) => !!row.querySelector('.standing-award')))
  expect(awards).toEqual([false, true, true])
})

it.each(['ABC', 'ABCD', 'ABCDE'])(
  "keeps the race of %s on one page of the browser's own print",
  async (letters) => {
    const page = await openResult(threeRounds(letters))
    for (const format of ['A4', 'Letter']) {
      const input = await page.pdf({ format })
      const pages = execFileSync('pdftotext', ['-', '-'], { input }).toString().split('\f')
      expect(
        pages.find((text) => text.includes('The race')),
        format,
      ).toMatch(/Start[^]*Finish/)
    }
  },
)

it('marks a line that stops early as that of someone who left', async () => {
  const start = turns(logOf(PRESETS.classic, 'ABC'), 500, 500, 500)
  const left = change(start, { type: 'leave', player: start.game.players[2].id })
  const page = await openResult(turns(left, 500, 500, 10_000, 500))
  const names = await page.locator('.chart-names > span').allInnerTexts()
  expect(names.map((name) => name.includes('left'))).toEqual([false, false, true])
})

it('keeps the look back at a loss in sight on a small phone, above twelve standings', async () => {
  const cpus = [...'BCDEFGHIJKL'].map((name) => ({ name, cpu: 'easy' }))
  const rules = { ...PRESETS.classic, rounds: 1 }
  const start = act(
    newLog({ rules, players: ['You', ...cpus], dice: 'digital' }),
    roll('523344'),
    keep('5'),
    BANK,
  )
  const page = await openResult(cpus.reduce((log) => act(log, roll('666234'), keep('666'), BANK), start))
  await page.locator('.loss[aria-busy="false"]').waitFor()
  const [loss, stage] = await Promise.all(
    ['.loss', '.frame-stage'].map((part) => page.locator(part).boundingBox()),
  )
  expect(loss.y + loss.height).toBeLessThanOrEqual(stage.y + stage.height)
})

it("shows both CPUs that tie, and the loser's line in full among six", async () => {
  const players = ['You', ...[...'BCDEF'].map((name) => ({ name, cpu: 'easy' }))]
  const start = newLog({ rules: { ...PRESETS.classic, rounds: 2 }, players, dice: 'digital' })
  const log = [...'234566234566'].reduce(
    (last, face) => act(last, roll(`${face.repeat(3)}115`), keep(face.repeat(3)), BANK),
    start,
  )
  const page = await openResult(log)
  expect(await page.locator('.result-tokens > svg').count()).toBe(2)
  expect(await page.locator('.chart-line').first().getAttribute('class')).not.toContain('thin')
  expect(await page.locator('.chart-line.thin').count()).toBe(2)
})

it('tells someone who joined too late from someone who left, wherever they are listed', async () => {
  const left = change(turns(logOf(PRESETS.classic, 'ABC'), 500, 600, 700), { type: 'leave', player: 'p3' })
  const page = await openResult(amend(change(turns(left, 100, 200), join('J', 3)), 3, 10_000))
  const expectBoth = async (list: string, marks = /C\s*left.*J\s*too late/s) => {
    await expect.poll(() => page.locator(list).first().textContent(), PATIENTLY).toMatch(marks)
  }
  await expectBoth('.standings')
  await page.goto(`${site.url}#/history`)
  await expectBoth('.totals-list')
  await page.goto(`${site.url}#/history/over`)
  await expectBoth('thead')
  await page.goto(`${site.url}#/game/over/print`)
  await expectBoth('main', /Left.*too late/s)
  await page.goto(`${site.url}#/game/over/review`)
  await expectBoth('.chart-figures', /C\s*left\s·\s700/)
})

it('has all twelve standings in sight on an upright tablet', async () => {
  const page = await openResult(threeRounds('ABCDEFGHIJKL'), { viewport: { width: 768, height: 1024 } })
  const [list, stage] = await Promise.all(
    ['.standings', '.frame-stage'].map((part) => page.locator(part).boundingBox()),
  )
  expect(list.y + list.height).toBeLessThanOrEqual(stage.y + stage.height)
})
