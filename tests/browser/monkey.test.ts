import { readFileSync } from 'node:fs'
import { expect, it, onTestFinished } from 'vitest'
import { parseGame } from '@/db/load'
import type { EntryRun, GameRow } from '@/db/rows'
import { rulesCode } from '@/db/rules-link'
import { PRESETS } from '@/domain'
import { LANGUAGES } from '@/locales/languages'
import { seeded } from '../support/random'
import { monkeyStep } from './monkey-step'
import { errorsIn, openHome, PHONE, storedRows } from './playing'
import { launchBrowser, serveDist } from './support'

const STEPS = 5000
const SITTINGS = 10
const DOORS = ['', 'new/table', 'new/match', 'history', 'learn']
const SEED = Number(process.env.MONKEY_SEED ?? 1)
const [RELOADS, BACKS] = [0.008, 0.02]
/** It holds the games, the person and the result that the side doors name. */
const BACKUP = 'tests/fixtures/backup-format-3.json'
/** Screens that random taps from Home seldom stay on. Each gets a short sitting of its own, at the end. */
const SIDE_DOORS = [
  'game/rung/review',
  'game/sunday/big',
  'game/sunday/print',
  'history/sunday',
  'players',
  'players/ben',
  'results/christmas',
  'results/new',
  'standings',
  'records',
  'seasons',
  'import',
  'deleted',
  'rivals',
  'daily',
  'puzzles',
  `house-rules/${rulesCode('Cabin', PRESETS.zilch)}`,
  'rules',
  'print',
  'about',
  'nowhere',
  'settings',
]
const SIDE_STEPS = 20
const CODES = Object.keys(LANGUAGES)
/** The title of a damaged game's screen, in every language. */
const DAMAGED = CODES.map(
  (code): string =>
    JSON.parse(readFileSync(`src/locales/${code}/play.json`, 'utf8')).gate.reasons.damaged.title,
)
const DESKTOP = { width: 1100, height: 700 }

/** Runs in the page. Tumbles and CPUs go twenty times as fast, and nothing opens outside the page. */
function hurry(): void {
  const wait = window.setTimeout.bind(window)
  Object.assign(window, {
    setTimeout: (run: () => void, ms = 0) => wait(run, ms < 2000 ? ms / 20 : ms),
    print: () => undefined,
  })
  // Drawing without a GPU would take most of the time, and nobody is looking.
  const unseen = new CSSStyleSheet()
  unseen.replaceSync('body { opacity: 0 }')
  document.adoptedStyleSheets = [unseen]
}

it(`survives over ${STEPS} random taps, reloads and Backs, from seed ${SEED}`, async () => {
  const [browser, site] = await Promise.all([launchBrowser(), serveDist()])
  onTestFinished(async () => void (await Promise.all([browser.close(), site.close()])))
  const context = await browser.newContext({ ...PHONE, reducedMotion: 'reduce' })
  await context.addInitScript(hurry)
  const errors = errorsIn(context)
  const rules = { ...PRESETS.classic, target: 1000 }
  const page = await openHome(context, site.url, {
    coach: true,
    winChances: true,
    table: { seats: [{ name: '' }, { name: '' }], rules },
    match: { seats: [{ name: '' }, { name: '', cpu: 'medium' }], rules },
  })

  const random = seeded(SEED)
  const count = { table: 0, digital: 0, result: 0, other: 0, reloads: 0, backs: 0 }
  const finished = new Map<string, string>()
  const trail: string[] = []

  /** The monkey may delete games, so they are checked along the way. */
  async function checkGames(): Promise<void> {
    // With the app unloaded, no CPU moves between the two reads.
    await page.goto(`${site.url}favicon.svg`)
    const runs = await storedRows<EntryRun>(page, 'entries')
    for (const row of await storedRows<GameRow>(page, 'games')) {
      const entries = runs.filter(({ game }) => game === row.id).flatMap((run) => run.entries)
      expect(parseGame(row, entries).status).toBe('ready')
      if (row.shelf === 'finished' || row.shelf === 'abandoned') finished.set(row.id, row.kind)
    }
  }

  async function switchTo(language: string): Promise<void> {
    trail.push(`switch to ${language}`)
    // The last tap may still be leading away from the switch, so Home is loaded afresh.
    await page.goto(`${site.url}favicon.svg`)
    await page.goto(`${site.url}#/`)
    await Promise.all([
      page.waitForEvent('load'),
      page.locator('select:has(option[lang])').selectOption(language),
    ])
    await page.locator(`html[lang=${language}] h1`).waitFor({ state: 'attached' })
  }

  async function step(): Promise<void> {
    const luck = random()
    if (luck < RELOADS) {
      count.reloads++
      trail.push('reload')
      // A dialog closes by going back, and the browser drops a reload that meets that on its way.
      await page.reload().catch((error: Error) => {
        if (!error.message.includes('ERR_ABORTED')) throw error
        return page.reload()
      })
    } else if (luck < RELOADS + BACKS) {
      count.backs++
      trail.push('Back')
      if (await page.evaluate('history.state.back')) await page.goBack()
    } else {
      const seen = await page.evaluate(monkeyStep, [random(), random()] as [number, number])
      count[seen.screen]++
      const trouble = DAMAGED.includes(seen.title) ? seen.title : seen.trouble
      expect([trouble, ...errors], `at ${seen.route}, after:\n${trail.slice(-15).join('\n')}`).toEqual([null])
      trail.push(`${seen.route} ${seen.tapped}`)
      if (seen.language) await switchTo(seen.language)
    }
  }

  /** A monkey that `stays` is put back whenever it leaves the door's screen. */
  async function sit(door: string, steps: number, stays = false): Promise<void> {
    const address = `${site.url}#/${door}`
    for (let taken = 0; taken < steps; taken++) {
      if (taken === 0 || (stays && page.url().split('?')[0] !== address)) await page.goto(address)
      await step()
    }
    await checkGames()
  }

  // By turns on a phone and a desktop, each from a different door, and in the next language.
  for (let sitting = 0; sitting < SITTINGS; sitting++) {
    await page.setViewportSize(sitting % 2 ? DESKTOP : PHONE.viewport)
    await switchTo(CODES[sitting % CODES.length] ?? 'en')
    await sit(DOORS[sitting % DOORS.length] ?? '', STEPS / SITTINGS)
  }

  await page.goto(`${site.url}#/settings`)
  await page.locator('[type=file]').setInputFiles(BACKUP)
  await page.locator('.backup-report p').first().waitFor()
  await checkGames()
  await sit('daily?play', SIDE_STEPS)
  for (const door of SIDE_DOORS) await sit(door, SIDE_STEPS, true)

  console.log(count, `${finished.size} games finished`)
  expect(errors).toEqual([])
  expect(Math.min(count.table, count.digital)).toBeGreaterThan(200)
  expect(Math.min(count.result, count.reloads, count.backs)).toBeGreaterThan(10)
  expect(new Set(finished.values())).toEqual(new Set(['table', 'match']))
}, 1_800_000)
