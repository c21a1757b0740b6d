// Whether History, statistics, backup and restore keep pace as the games pile up, in a real browser.

import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { cpus, loadavg, tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Page } from 'playwright-core'
import type { Entrant } from '../src/domain'
import { buildVersion, launchWithProfile, serveDist } from '../tests/browser/support'
import { backupGame, backupText, person, playedOut, setupOf } from '../tests/support/history-sample'

const [FEW, MANY] = [500, 5000]
const OPENINGS = 9
const OPENING_LIMIT = 1.5
/** Ten times the data, and a quarter more for the noise in a figure that is taken once. */
const GROWTH_LIMIT = (MANY / FEW) * 1.25
const PATIENCE_MS = 600_000
const HOUR_MS = 3_600_000

const player = (at: number): Entrant => person(`Player ${(at % 5) + 1}`)

/** Whole two-player games to 10,000 with every roll entered; every 25th is still open. */
const SAMPLES = Array.from({ length: 25 }, (_, at) => {
  const rival = at % 2 ? { name: 'Rook', cpu: 'hard' as const } : player(at + 1)
  const setup = setupOf([player(at), rival], { dice: at % 2 ? 'digital' : 'real' })
  return { setup, log: playedOut(setup, at, at === 0 ? 30 : Infinity) }
})

function backupOf(count: number): string {
  const games = Array.from({ length: count / SAMPLES.length }, () => SAMPLES)
    .flat()
    .map(({ setup, log }, at) => backupGame(`game-${at}`, setup, log, Date.UTC(2024, 0) + at * 5 * HOUR_MS))
  return backupText(games)
}

interface Cost {
  elapsed: number
  /** Of all the browser's processes. Unlike elapsed time, it hardly depends on what else the machine is doing. */
  processor: number
}

async function costOf(page: Page, work: () => Promise<unknown>): Promise<Cost> {
  const session = await page.context().browser()?.newBrowserCDPSession()
  if (!session) throw new Error('The browser has closed.')
  const used = async (): Promise<Map<number, number>> => {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo')
    return new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime * 1000]))
  }
  const [before, start] = [await used(), performance.now()]
  await work()
  const elapsed = performance.now() - start
  const processor = [...(await used())].reduce((sum, [id, ms]) => sum + ms - (before.get(id) ?? 0), 0)
  return { elapsed, processor }
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN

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

async function longWork(page: Page, url: string, file: string): Promise<Record<string, Cost>> {
  await open(page, `${url}#/history`, '.history-empty')
  const restore = await costOf(page, async () => {
    await page.getByLabel('Restore').setInputFiles(file)
    await page.locator('.backup-report', { hasText: 'Added' }).waitFor()
  })
  const backup = await costOf(page, () =>
    Promise.all([page.waitForEvent('download'), page.getByText('Back up').click()]),
  )
  await dropTallies(page)
  const counted = await costOf(page, () => open(page, `${url}#/players`, '.players-list'))
  const cached = await costOf(page, () => open(page, `${url}#/players`, '.players-list'))
  return {
    Restore: restore,
    'Back up': backup,
    'Statistics, from the logs': counted,
    'Statistics, cached': cached,
  }
}

function report(name: string, [few = 0, many = 0]: number[], limit?: number): void {
  const ratio = many / few
  const figures = [few, many].map((ms) => `${ms.toFixed(0)} ms`.padStart(11)).join('')
  const over = limit !== undefined && ratio > limit
  const verdict = limit === undefined ? '' : `  ${over ? 'OVER' : 'within'} x${limit}`
  console.log(`${name.padEnd(26)}${figures}  x${ratio.toFixed(2)}${verdict}`)
  if (over) process.exitCode = 1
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
  const long: Record<string, Cost>[] = []
  for (const [at, page] of pages.entries()) {
    const count = at === 0 ? FEW : MANY
    const file = join(folder, `${count}.json`)
    writeFileSync(file, backupOf(count))
    console.log(`${count} games: a backup of ${(statSync(file).size / 1e6).toFixed(1)} MB`)
    page.setDefaultTimeout(PATIENCE_MS)
    long.push(await longWork(page, site.url, file))
  }

  console.log(`Load average: ${loadavg()[1]?.toFixed(1)}`)
  console.log(''.padEnd(26) + [FEW, MANY].map((count) => `${count} games`.padStart(11)).join(''))
  for (const [name, route, selector] of [
    ['Home', '#/', '.resume'],
    ['History', '#/history', '.game-card'],
  ] as const) {
    // Turn about, so that whatever else the machine is doing falls on both alike.
    const times: number[][] = [[], []]
    for (let run = 0; run < OPENINGS; run++) {
      for (const [at, page] of pages.entries()) times[at]?.push(await open(page, site.url + route, selector))
    }
    report(name, times.map(median), OPENING_LIMIT)
  }
  for (const name of Object.keys(long[0] ?? {})) {
    const of = (measure: keyof Cost): number[] => long.map((costs) => costs[name]?.[measure] ?? NaN)
    report(name, of('elapsed'))
    report('  processor time', of('processor'), GROWTH_LIMIT)
  }
} finally {
  await Promise.all(browsers.map((browser) => browser.close()))
  await site.close()
  rmSync(folder, { recursive: true })
}
