import type { Browser, Locator } from 'playwright-core'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { link, openHome, PHONE, tap } from './playing'
import { launchBrowser, serveDist, type Site } from './support'

let browser: Browser
let site: Site

beforeAll(async () => {
  ;[browser, site] = await Promise.all([launchBrowser(), serveDist()])
})
afterAll(() => Promise.all([browser.close(), site.close()]))

/** Forced colours take away fills and shadows, so a state has to show in the width of its lines. */
const lineWidth = (element: Locator): Promise<number> =>
  element.evaluate((node) => {
    const { borderTopWidth, outlineStyle, outlineWidth } = getComputedStyle(node)
    return parseFloat(borderTopWidth) + (outlineStyle === 'none' ? 0 : parseFloat(outlineWidth))
  })

async function expectStandsOut(marked: Locator, plain: Locator): Promise<void> {
  expect(await lineWidth(marked.first())).toBeGreaterThanOrEqual((await lineWidth(plain.first())) + 2)
}

it.each(['light', 'dark'] as const)(
  'shows the chosen rules and who is up in %s forced colours',
  async (colorScheme) => {
    const page = await openHome(
      await browser.newContext({ ...PHONE, colorScheme, forcedColors: 'active' }),
      site.url,
    )
    await link(page, 'Keep score').click()
    await expectStandsOut(page.locator('.chip:has(:checked)'), page.locator('.chip:not(:has(:checked))'))
    await tap(page, 'Start game')
    await expectStandsOut(page.locator('.score[aria-current]'), page.locator('.score:not([aria-current])'))
  },
)
