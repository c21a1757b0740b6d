import { afterAll, beforeAll, expect, it } from 'vitest'
import type { Browser, Page } from 'playwright-core'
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

it('runs no inline script', async () => {
  const page = await visit()
  const title = await page.evaluate(() => {
    const textContent = 'document.title = "ran"'
    document.head.append(Object.assign(document.createElement('script'), { textContent }))
    return document.title
  })
  expect(title).toContain('Farkle Table')
})
