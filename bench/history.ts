// Whether History, statistics, backup and restore keep pace as the games pile up, in a real browser.

import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Page } from 'playwright-core'
import { buildVersion, launchWithProfile, serveDist } from '../tests/browser/support'
import { backupGame, backupText, person, playedOut, setupOf } from '../tests/support/history-sample'

const [FEW, MANY] = [500, 5000]
const OPENINGS = 15
const OPENING_LIMIT = 1.5
/** Ten times the data, and a quarter more for the noise in a figure that is taken once. */
const GROWTH_LIMIT = (MANY / FEW) * 1.25
const PATIENCE_MS = 600_000
const HOUR_MS = 3_600_000

const NAMES = ['Ana', 'Ben', 'Cy', 'Dee', 'Eli']

/** Whole two-player games to 10,000 with every roll entered; every 25th is still open. */
const SAMPLES = Array.from({ length: 25 }, (_, at) => {
  const rival = at % 2 ? { name: 'Rook', cpu: 'hard' as const } : person(NAMES[(at + 1) % NAMES.length]!)
  const setup = setupOf([person(NAMES[at % NAMES.length]!), rival], { dice: at % 2 ? 'digital' : 'real' })
  return { setup, log: playedOut(setup, at, at === 0 ? 30 : Infinity) }
})

function backupOf(count: number): string {
  const games = Array.from({ length: count }, (_, at) => {
    const { setup, log } = SAMPLES[at % SAMPLES.length]!
    return backupGame(`game-${at}`, setup, log, Date.UTC(2024, 0) + at * 5 * HOUR_MS)
  })
  return backupText(games)
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!

/** From the start of a page load until the selector is on the page, by the page's own clock. */
async function open(page: Page, url: string, selector: string): Promise<number> {
  await page.goto('about:blank')
  await page.goto(url, { waitUntil: 'commit' })
  return page.evaluate<number>(`new Promise((resolve) => {
    const look = () => document.querySelector('${selector}') && resolve(performance.now())
    new MutationObserver(look).observe(document, { childList: true, subtree: true })
    look()
  })`)
}

function dropTallies(page: Page): Promise<void> {
  return page.evaluate(`new Promise((resolve) => {
    indexedDB.open('farkle-table').onsuccess = ({ target: { result } }) => {
      const transaction = result.transaction('tallies', 'readwrite')
      transaction.objectStore('tallies').clear()
      transaction.oncomplete = () => resolve(result.close())
    }
  })`)
}

async function longWork(page: Page, url: string, file: string): Promise<Record<string, number>> {
  await open(page, `${url}#/history`, '.history-empty')
  const restore = await timed(async () => {
    await page.getByLabel('Restore').setInputFiles(file)
    await page.locator('.backup-report', { hasText: 'Added' }).waitFor()
  })
  const backup = await timed(() =>
    Promise.all([page.waitForEvent('download'), page.getByText('Back up').click()]),
  )
  await dropTallies(page)
  const counted = await open(page, `${url}#/players`, '.players-list')
  const cached = await open(page, `${url}#/players`, '.players-list')
  return {
    Restore: restore,
    'Back up': backup,
    'Statistics, from the logs': counted,
    'Statistics, cached': cached,
  }
}

function report(name: string, [few = 0, many = 0]: number[], limit: number): void {
  const ratio = many / few
  const figures = [few, many].map((ms) => `${ms.toFixed(0)} ms`.padStart(11)).join('')
  console.log(
    `${name.padEnd(26)}${figures}  x${ratio.toFixed(2)}  ${ratio <= limit ? 'within' : 'OVER'} x${limit}`,
  )
  if (ratio > limit) process.exitCode = 1
}

const folder = mkdtempSync(join(tmpdir(), 'farkle-history-'))
const dist = process.env.FARKLE_DIST ?? join(folder, 'dist')
if (!process.env.FARKLE_DIST) buildVersion('bench', dist)
const site = await serveDist(dist)
// Profiles on disk: without one, Chromium keeps IndexedDB in memory.
const browsers = await Promise.all(
  [FEW, MANY].map((count) => launchWithProfile(join(folder, `profile-${count}`))),
)
try {
  console.log(`${cpus().length} x ${cpus()[0]?.model}, Chromium ${browsers[0]?.browser()?.version()}`)
  const pages = await Promise.all(browsers.map((browser) => browser.newPage()))
  const long: Record<string, number>[] = []
  for (const [at, count] of [FEW, MANY].entries()) {
    const file = join(folder, `${count}.json`)
    writeFileSync(file, backupOf(count))
    console.log(`${count} games: a backup of ${(statSync(file).size / 1e6).toFixed(1)} MB`)
    pages[at]!.setDefaultTimeout(PATIENCE_MS)
    long.push(await longWork(pages[at]!, site.url, file))
  }

  console.log(''.padEnd(26) + [FEW, MANY].map((count) => `${count} games`.padStart(11)).join(''))
  for (const [name, route, selector] of [
    ['Home', '#/', '.resume'],
    ['History', '#/history', '.game-card'],
  ] as const) {
    // Turn about, so that whatever else the machine is doing falls on both alike.
    const times: number[][] = [[], []]
    for (let run = 0; run < OPENINGS; run++) {
      for (const [at, page] of pages.entries()) times[at]!.push(await open(page, site.url + route, selector))
    }
    report(name, times.map(median), OPENING_LIMIT)
  }
  for (const name of Object.keys(long[0]!))
    report(
      name,
      long.map((times) => times[name]!),
      GROWTH_LIMIT,
    )
} finally {
  await Promise.all(browsers.map((browser) => browser.close()))
  await site.close()
  rmSync(folder, { recursive: true })
}
