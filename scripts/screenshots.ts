// Takes the pictures for the README and the install dialog. Run `npm run build`, then `npm run screenshots`.
import { mkdirSync } from 'node:fs'
import type { Page } from 'playwright-core'
import { launchBrowser, serveDist } from '../tests/browser/support.ts'

const NAMES = ['Ana', 'Ben', 'Cy']
/** A turn each, in seat order. 0 is a farkle. */
const TURNS = [550, 300, 800, 0, 1500, 0, 1050, 450, 350, 850, 0, 0, 400, 1200, 650]
/** Past the double-tap guard, the tumble and any stamp. */
const SETTLE_MS = 1200

const site = await serveDist()
const browser = await launchBrowser()

async function press(page: Page, ...names: string[]): Promise<void> {
  for (const words of names) {
    const name = new RegExp(`^${words}\\b`)
    await page.getByRole('button', { name }).or(page.getByRole('link', { name })).first().click()
  }
}

async function picture(page: Page, path?: string): Promise<string> {
  await page.mouse.move(0, 0)
  await page.waitForTimeout(SETTLE_MS)
  return (await page.screenshot({ path })).toString('base64')
}

async function keepScore(width: number, height: number, deviceScaleFactor: number): Promise<Page> {
  const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor })
  await page.goto(site.url)
  await press(page, 'Keep score', 'Add player')
  for (const [seat, name] of NAMES.entries()) await page.getByLabel(`Name of player ${seat + 1}`).fill(name)
  await press(page, 'Start game', 'Type a total')
  for (const points of TURNS) {
    await page.waitForTimeout(SETTLE_MS / 2)
    await press(page, ...(points ? [...String(points), 'Bank'] : ['Farkle']))
  }
  await press(page, 'Use dice', 'Add a 1', 'Roll', 'Add three 3s')
  return page
}

mkdirSync('public/screenshots', { recursive: true })
await picture(await keepScore(1280, 800, 1), 'public/screenshots/wide.png')

const phone = await keepScore(360, 640, 2)
const shots = [await picture(phone, 'public/screenshots/narrow.png')]
await press(phone, 'Sheet')
shots.push(await picture(phone))
await press(phone, 'Close', 'Home', 'Learn', 'Start the tutorial', 'Roll', 'Die showing 1', 'Die showing 5')
shots.push(await picture(phone))

const strip = await browser.newPage({ viewport: { width: 1128, height: 640 } })
await strip.setContent(
  `<body style="margin:0;display:flex;gap:24px">${shots
    .map((png) => `<img width="360" style="border-radius:12px" src="data:image/png;base64,${png}">`)
    .join('')}`,
)
await strip.screenshot({ path: 'docs/screens.png', omitBackground: true })

await browser.close()
await site.close()
