import type { Browser } from 'playwright-core'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { PRESETS } from '@/domain'
import {
  errorsIn,
  link,
  openHome,
  PATIENTLY,
  playDigitalTurn,
  startGame,
  storedRows,
  tap,
  press,
} from './playing'
import { launchBrowser, serveDist, type Site } from './support'

let browser: Browser
let site: Site

beforeAll(async () => {
  ;[browser, site] = await Promise.all([launchBrowser(), serveDist()])
})
afterAll(() => Promise.all([browser.close(), site.close()]))

it('plays both modes and solves under a strict policy, and asks nothing of another origin', async () => {
  const context = await browser.newContext()
  const errors = errorsIn(context)
  const requests: string[] = []
  const violations: string[] = []
  context.on('request', (request) => requests.push(request.url()))
  await context.exposeFunction('violated', (directive: string) => violations.push(directive))
  await context.addInitScript(
    "addEventListener('securitypolicyviolation', (event) => violated(event.effectiveDirective))",
  )
  const rules = { ...PRESETS.classic, target: 2000 }
  const name = '<img src=/smuggled.png>'
  const page = await openHome(context, site.url, {
    ...{ coach: true, winChances: true, sound: true, speech: true, cpuSpeed: 'instant' },
    table: { seats: [{ name }, { name: '' }], rules },
    match: { seats: [{ name: '' }, { name: '', cpu: 'master' }], rules },
  })

  const policy = await page.locator('meta[http-equiv=Content-Security-Policy]').getAttribute('content')
  expect(policy).toMatch(/^default-src 'none'; script-src 'self';/)
  expect(policy).not.toMatch(/unsafe|\*|https?:/)

  await startGame(page, 'Play the computer')
  await expect.poll(async () => (await storedRows(page, 'solutions')).length, PATIENTLY).toBe(1)
  await page.locator('.score-chance').first().waitFor()
  await playDigitalTurn(page)
  await page.goto(`${site.url}#/`)
  const id = await startGame(page, 'Keep score')
  await page.locator('.scores').getByText(name).waitFor()
  await tap(page, 'Add a 1', 'Bank 100', 'Menu', 'End the game now')
  await press(link(page, 'Review'))
  for (const path of [`history/${id}`, `game/${id}/print`, 'players', 'rules', 'learn', 'about', 'history']) {
    await page.goto(`${site.url}#/${path}`)
    await page.locator('h1').first().waitFor()
  }
  await Promise.all([page.waitForEvent('download'), tap(page, 'Back up')])

  expect([violations, errors]).toEqual([[], []])
  expect(requests.join()).toContain('solver.worker')
  expect(requests.join()).not.toContain('smuggled')
  expect(new Set(requests.map((url) => new URL(url).origin))).toEqual(new Set([new URL(site.url).origin]))

  // The listener does hear a violation when there is one.
  await page.addScriptTag({ content: 'document.title = "ran"' }).catch(() => undefined)
  await expect.poll(() => violations, PATIENTLY).toEqual(['script-src-elem'])
}, 300_000)
