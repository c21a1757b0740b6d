// The pages that the latency benchmark taps, and how each is played.

import type { BrowserContext, CDPSession, JSHandle, Page } from 'playwright-core'
import { PRESETS } from '@/domain'
import { openHome, startGame } from '../tests/browser/playing'
import { BARE_PAGE, installProbe, type Probe } from './latency-probe'

export interface Subject {
  page: Page
  devtools: CDPSession
  probe: JSHandle<Probe>
  /** Gives the selector of the next control to tap. */
  nextTap: () => Promise<string>
  times: number[]
}

export type Viewport = { width: number; height: number }

const PLAYERS = 4
const LINE_UP = {
  seats: Array.from({ length: PLAYERS }, () => ({ name: '' })),
  rules: { ...PRESETS.classic, target: 100_000 },
}

const add = (name: string): string => `[aria-label^="Add ${name}"]`
const key = (name: string): string => `[aria-keyshortcuts="${name}"]`
const [ROLL, BANK, FARKLE, BEST_KEEP] = [key('R'), key('B'), key('F'), key('A')]
export const ENDS_TURN = [BANK, FARKLE]

/** Three kinds of turn among four players, so that everyone gets each. */
export const THREE_TURNS = [
  ...[add('a 1'), ROLL, add('three 3s'), BANK],
  ...[add('a 5'), ROLL, FARKLE],
  ...[add('a 1'), add('a 5'), BANK],
]

async function subjectOf(page: Page, viewport: Viewport, nextTap: Subject['nextTap']): Promise<Subject> {
  await page.setViewportSize(viewport)
  // tsx wraps named functions in this helper, also those that are sent to the page.
  await page.evaluate('window.__name = (named) => named')
  const [devtools, probe] = await Promise.all([
    page.context().newCDPSession(page),
    page.evaluateHandle(installProbe),
  ])
  return { page, devtools, probe, nextTap, times: [] }
}

export async function barePage(browser: BrowserContext, url: string, viewport: Viewport): Promise<Subject> {
  const page = await browser.newPage()
  await page.route(`${url}bare`, (route) => route.fulfill({ contentType: 'text/html', body: BARE_PAGE }))
  await page.goto(`${url}bare`)
  await page.locator('button').waitFor()
  return subjectOf(page, viewport, async () => 'button')
}

export async function realDice(browser: BrowserContext, url: string, viewport: Viewport): Promise<Subject> {
  const page = await openHome(browser, url, { table: LINE_UP })
  await startGame(page, 'Keep score')
  let taps = 0
  return subjectOf(page, viewport, async () => THREE_TURNS[taps++ % THREE_TURNS.length] ?? '')
}

/** People pass the phone round, and each banks the best keep of one roll. */
export async function digitalDice(
  browser: BrowserContext,
  url: string,
  viewport: Viewport,
): Promise<Subject> {
  const page = await openHome(browser, url, { match: LINE_UP })
  await startGame(page, 'Play the computer')
  const ready = [`${BANK}:enabled`, BEST_KEEP, `${ROLL}:enabled`]
  return subjectOf(page, viewport, async () => {
    await page.waitForFunction((any) => document.querySelector(any), ready.join(), { polling: 100 })
    const found = await page.evaluate((all) => all.find((one) => document.querySelector(one)), ready)
    return found?.replace(':enabled', '') ?? ROLL
  })
}

/** Plays real dice through the screen at full speed, so that anything a tap leaks has piled up. */
export async function playTurns({ page }: Subject, turns: number): Promise<void> {
  const taps = Array.from({ length: turns / 3 }, () => THREE_TURNS).flat()
  // Animations would make this several times slower, and it is not what is timed.
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await page.evaluate(async (selectors) => {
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
  await page.emulateMedia({ reducedMotion: 'no-preference' })
}
