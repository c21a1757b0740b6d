// From tap to saved and painted, on a CPU slowed four times, in a fresh game and in a very long one.

import { mkdtempSync, rmSync } from 'node:fs'
import { cpus, loadavg, tmpdir } from 'node:os'
import { join } from 'node:path'
import type { BrowserContext, CDPSession, JSHandle, Page } from 'playwright-core'
import { PRESETS } from '@/domain'
import { openHome, startGame } from '../tests/browser/playing'
import { buildVersion, launchWithProfile, serveDist } from '../tests/browser/support'
import { installProbe, type Probe } from './latency-probe'

const SLOWDOWN = 4
const LIMIT_MS = 100
const RATIO_LIMIT = 1.5
/** Four players and twenty rounds: about what a game to 10,000 takes. */
const [PLAYERS, USUAL_TURNS] = [4, 80]
const LONG_TURNS = 10 * USUAL_TURNS
const TURNS_TIMED = 36
/** A quick finger: about four taps a second. */
const [PRESS_MS, BETWEEN_TAPS_MS] = [50, 150]
/** The log is kept in memory, so "flat" is that ten games' worth of it adds less than this. */
const HEAP_LIMIT = 1.5
const LAYOUTS = { phone: { width: 360, height: 640 }, desktop: { width: 1280, height: 800 } }

const add = (name: string): string => `[aria-label^="Add ${name}"]`
const [ROLL, BANK, FARKLE] = ['R', 'B', 'F'].map((key) => `[aria-keyshortcuts="${key}"]`)
/** Three kinds of turn among four players, so that everyone gets each. */
const TURNS = [
  [add('a 1'), ROLL, add('three 3s'), BANK],
  [add('a 5'), ROLL, FARKLE],
  [add('a 1'), add('a 5'), BANK],
] as string[][]

interface Table {
  page: Page
  devtools: CDPSession
  probe: JSHandle<Probe>
  turns: number
  times: number[]
}

const nextTurn = (table: Table): string[] => TURNS[table.turns++ % TURNS.length] ?? []

async function sitDown(browser: BrowserContext, url: string, viewport: typeof LAYOUTS.phone): Promise<Table> {
  // tsx wraps named functions in this helper, also those that are sent to the page.
  await browser.addInitScript('window.__name = (named) => named')
  const seats = Array.from({ length: PLAYERS }, () => ({ name: '' }))
  const page = await openHome(browser, url, {
    table: { seats, rules: { ...PRESETS.classic, target: 100_000 } },
  })
  await page.setViewportSize(viewport)
  await startGame(page, 'Keep score')
  const [devtools, probe] = await Promise.all([
    browser.newCDPSession(page),
    page.evaluateHandle(installProbe),
  ])
  return { page, devtools, probe, turns: 0, times: [] }
}

/** Plays through the screen at full speed, so that anything a tap leaks has piled up. */
async function playUpTo(table: Table, turns: number): Promise<void> {
  const taps: string[] = []
  while (table.turns < turns) taps.push(...nextTurn(table))
  // Animations would make this several times slower, and it is not what is timed.
  await table.page.emulateMedia({ reducedMotion: 'reduce' })
  await table.page.evaluate(async (selectors) => {
    const stage = document.querySelector('.frame-stage') as Element
    for (const selector of selectors) {
      const control = document.querySelector(selector) as HTMLElement
      await new Promise((resolve) => {
        const observer = new MutationObserver(() => resolve(observer.disconnect()))
        observer.observe(stage, { subtree: true, childList: true, characterData: true })
        control.click()
      })
    }
  }, taps)
  await table.page.emulateMedia({ reducedMotion: 'no-preference' })
}

async function timeTurn(table: Table): Promise<void> {
  for (const selector of nextTurn(table)) {
    const { x, y } = await table.probe.evaluate((probe, selector) => {
      const { x, y, width, height } = (document.querySelector(selector) as Element).getBoundingClientRect()
      probe.arm()
      return { x: x + width / 2, y: y + height / 2 }
    }, selector)
    await table.page.waitForTimeout(BETWEEN_TAPS_MS)
    await table.page.mouse.click(x, y, { delay: PRESS_MS })
    table.times.push(await table.probe.evaluate(({ result }) => result))
  }
}

async function memoryOf({ devtools }: Table): Promise<{ megabytes: number; nodes: number }> {
  // The first may only finish a collection that was under way, which spares what died meanwhile.
  for (let pass = 0; pass < 2; pass++) await devtools.send('HeapProfiler.collectGarbage')
  const { usedSize } = await devtools.send('Runtime.getHeapUsage')
  return { megabytes: usedSize / 1e6, nodes: (await devtools.send('Memory.getDOMCounters')).nodes }
}

const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN

function claim(figures: string, holds: boolean, limit: string): void {
  console.log(`  ${figures}  ${holds ? 'within' : 'OVER'} ${limit}`)
  if (!holds) process.exitCode = 1
}

async function measure(fresh: Table, long: Table): Promise<void> {
  await playUpTo(long, USUAL_TURNS)
  const usual = await memoryOf(long)
  await playUpTo(long, LONG_TURNS)
  const atEnd = await memoryOf(long)

  // Turn about, so that whatever else the machine is doing falls on both alike. Slowing a tab keeps
  // a core busy, so only the one being timed is slowed.
  for (let turn = 0; turn < TURNS_TIMED; turn++) {
    for (const table of [fresh, long]) {
      await table.devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })
      await timeTurn(table)
      await table.devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 })
    }
  }

  for (const [name, { times }] of Object.entries({
    'Fresh game': fresh,
    [`After ${LONG_TURNS} turns`]: long,
  })) {
    const [median, slow] = [percentile(times, 0.5), percentile(times, 0.95)]
    const figures = `${times.length} taps, median ${median.toFixed(0)} ms, 95th percentile ${slow.toFixed(0)} ms`
    claim(`${name}: ${figures}`, slow < LIMIT_MS, `${LIMIT_MS} ms`)
  }
  const ratio = percentile(long.times, 0.95) / percentile(fresh.times, 0.95)
  claim(`Long against fresh: x${ratio.toFixed(2)}`, ratio <= RATIO_LIMIT, `x${RATIO_LIMIT}`)
  const [from, to] = [usual, atEnd].map(
    ({ megabytes, nodes }) => `${megabytes.toFixed(1)} MB, ${nodes} nodes`,
  )
  const growth = atEnd.megabytes / usual.megabytes
  claim(
    `Memory from turn ${USUAL_TURNS} to ${LONG_TURNS}: ${from} to ${to}, heap x${growth.toFixed(2)}`,
    growth <= HEAP_LIMIT,
    `x${HEAP_LIMIT}`,
  )
}

const folder = mkdtempSync(join(tmpdir(), 'farkle-latency-'))
const dist = process.env.FARKLE_DIST ?? join(folder, 'dist')
if (!process.env.FARKLE_DIST) buildVersion('bench', dist)
const site = await serveDist(dist)
console.log(`${cpus().length} x ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}, slowed x${SLOWDOWN}`)
try {
  for (const [layout, viewport] of Object.entries(LAYOUTS)) {
    if (process.argv[2] && process.argv[2] !== layout) continue
    // Profiles on disk: without one, Chromium keeps IndexedDB in memory.
    const browsers = await Promise.all([1, 2].map((at) => launchWithProfile(join(folder, `${layout}-${at}`))))
    try {
      console.log(
        `${layout}, ${viewport.width} x ${viewport.height}, Chromium ${browsers[0]?.browser()?.version()}`,
      )
      const [fresh, long] = await Promise.all(browsers.map((browser) => sitDown(browser, site.url, viewport)))
      await measure(fresh as Table, long as Table)
    } finally {
      await Promise.all(browsers.map((browser) => browser.close()))
    }
  }
} finally {
  await site.close()
  rmSync(folder, { recursive: true })
}
