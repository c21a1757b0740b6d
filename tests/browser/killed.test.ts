import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { BrowserContext } from 'playwright-core'
import { expect, it, onTestFinished } from 'vitest'
import { seeded } from '../support/random'
import { openHome, startGame } from './playing'
import { launchWithProfile, serveDist } from './support'

const KILLS = 50

/**
 * Runs in the page. Taps a 5 and Bank in turn for ever, and reports how many taps the screen shows:
 * at first, and then as each appears.
 */
function playOn(): void {
  const { appeared } = window as unknown as { appeared: (taps: number) => Promise<void> }
  const all = (selector: string): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(selector)]
  const shown = (): number =>
    all('.score-total').reduce((sum, total) => sum + Number(total.innerText.replace(/\D/g, '')) / 25, 0) +
    all('button.tray-die').length
  void (async () => {
    for (let taps = shown(); ; taps++) {
      await appeared(taps)
      all(taps % 2 ? '.bank' : '[aria-label="Add a 5"]')[0]?.click()
      while (shown() === taps) await new Promise((resolve) => setTimeout(resolve))
    }
  })()
}

/** Gives the way to kill every process of this browser at once, with no chance to tidy up. */
async function killerOf(context: BrowserContext): Promise<() => void> {
  const devtools = await context.browser()?.newBrowserCDPSession()
  const processes = await devtools?.send('SystemInfo.getProcessInfo')
  const id = processes?.processInfo.find(({ type }) => type === 'browser')?.id
  if (!id) throw new Error('The browser did not name its process.')
  // Playwright starts the browser as the leader of a process group of its own.
  return () => process.kill(process.platform === 'win32' ? id : -id, 'SIGKILL')
}

it(`keeps every action that had appeared, through ${KILLS} kills of the browser`, async () => {
  const profile = mkdtempSync(join(tmpdir(), 'farkle-killed-'))
  const site = await serveDist()
  let context = await launchWithProfile(profile)
  onTestFinished(async () => {
    await Promise.all([context.close(), site.close()])
    rmSync(profile, { recursive: true, maxRetries: 10 })
  })
  const random = seeded(7)
  let page = await openHome(context, site.url)
  const id = await startGame(page, 'Keep score')
  let appeared = 0

  for (let kills = 0; ; kills++) {
    const kill = await killerOf(context)
    const closed = new Promise((resolve) => context.once('close', resolve))
    const tapsBeforeKill = 1 + Math.floor(random() * 4)
    const reports: number[] = []
    await page.exposeFunction('appeared', (taps: number) => {
      // The page taps on meanwhile, so the kill falls before, in or just after a write.
      if (reports.push(taps) === tapsBeforeKill + 1) setTimeout(kill, random() ** 2 * 40)
    })
    await page.evaluate(playOn)
    await closed

    // One more tap than had appeared may have been stored.
    expect([appeared, appeared + 1], `after ${kills} kills`).toContain(reports[0])
    appeared = Math.max(...reports)
    if (kills === KILLS) break

    context = await launchWithProfile(profile)
    page = context.pages()[0] ?? (await context.newPage())
    await page.goto(`${site.url}#/game/${id}`, { timeout: 60_000 })
    await page.locator('.scores').waitFor({ timeout: 60_000 })
  }
  expect(appeared).toBeGreaterThan(KILLS)
}, 1_200_000)
