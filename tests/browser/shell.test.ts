import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import type { Browser, Page } from 'playwright-core'
import { SETTINGS } from '@/text/settings'
import { PATIENTLY } from './playing'
import { DIST, launchBrowser, serveDist, type Site } from './support'

let browser: Browser
let site: Site

beforeAll(async () => {
  ;[browser, site] = await Promise.all([launchBrowser(), serveDist(DIST, '/games/farkle/')])
})
afterAll(() => Promise.all([browser.close(), site.close()]))

async function visit(): Promise<Page> {
  site.cut(false)
  const page = await browser.newPage()
  await page.goto(site.url)
  return page
}

it('opens offline from a sub-folder after one visit', async () => {
  const page = await visit()
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 30_000 })
    .toBe('activated')
  site.cut()
  await page.reload()
  await expect.poll(() => page.locator('#app').innerText(), { timeout: 10_000 }).toContain('Keep score')
})

it("starts each of the app's three files of code with the hint to compile it at once", () => {
  const folder = path.join(DIST, 'assets')
  const files = readdirSync(folder).filter((file) => /^(index|engine|screens)-.*\.js$/.test(file))
  expect(files.map((file) => readFileSync(path.join(folder, file), 'utf8').split('\n', 1)[0])).toEqual(
    Array(3).fill('//# allFunctionsCalledOnLoad'),
  )
})

it('runs no inline script', async () => {
  const page = await visit()
  const title = await page.evaluate(() => {
    const textContent = 'document.title = "ran"'
    document.head.append(Object.assign(document.createElement('script'), { textContent }))
    return document.title
  })
  expect(title).toContain('Farkle Table')
})

it("leaves the host's other pages alone at its root, and opens offline whatever the query", async () => {
  const root = await serveDist()
  onTestFinished(() => root.close())
  const page = await browser.newPage()
  await page.goto(root.url)
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), PATIENTLY)
    .toBe('activated')
  for (const other of ['blog/', 'about.html']) {
    await page.goto(root.url)
    const [response] = await Promise.all([
      page.waitForResponse(root.url + other),
      page.evaluate((url) => location.assign(url), root.url + other),
    ])
    expect([response.status(), response.fromServiceWorker()]).toEqual([404, false])
    await page.waitForEvent('load')
  }
  root.cut()
  for (const own of ['?from=chat#/', 'index.html?a=1&b']) {
    await page.goto(root.url + own)
    await page.getByRole('link', { name: /^Keep score/ }).waitFor()
  }
})

it.each([
  ['toSpliced', 'delete Array.prototype.toSpliced'],
  ['CSS.supports', 'delete Array.prototype.toSpliced; delete window.CSS'],
  [':has', "CSS.supports = (test) => !test.includes(':has')"],
])('tells a browser with no %s, which cannot parse the app, that it is too old', async (_, age) => {
  site.cut(false)
  const page = await browser.newPage({ serviceWorkers: 'block' })
  await page.addInitScript(age)
  await page.route('**/assets/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '?.' }))
  await page.goto(site.url)
  expect(await page.locator('body').innerText()).toMatch(/too old.*iOS 16\.4.*111.*Firefox 121/)
})

it('says nothing of age to a new browser', async () => {
  const page = await visit()
  expect(await page.locator('body').innerText()).not.toContain('too old')
})

it('shows a switch as off, with the reason, where it would do nothing', async () => {
  site.cut(false)
  const page = await browser.newPage()
  await page.addInitScript(() => {
    speechSynthesis.getVoices = () => []
    navigator.wakeLock.request = () => Promise.reject(new DOMException('Battery saver', 'NotAllowedError'))
  })
  await page.goto(`${site.url}#/settings`)
  const reasons = { speech: SETTINGS.noVoice, vibration: SETTINGS.unsupported, keepAwake: SETTINGS.notAwake }
  for (const [key, reason] of Object.entries(reasons)) {
    const name = `${SETTINGS.switches[key as keyof typeof reasons].label} ${reason}`
    await page.getByRole('switch', { name, checked: false, disabled: true }).waitFor()
  }
})
