import { execFileSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { readdirSync } from 'node:fs'
import path from 'node:path'
import type { Page } from 'playwright-core'
import { expect, it, onTestFinished } from 'vitest'
import { checkBuild } from '../../scripts/build/budget'
import { folderWith } from '../scripts/support'
import { launchBrowser, serveDist } from './support'

const MAIN = `
  navigator.serviceWorker.register('./sw.js')
  window.used = () => import('./used.extra/index.js')
  window.unused = () => import('./unused.extra/index.js')`

/** Builds a page with two extras by the app's own configuration. One has a style, a worker and data. */
function build(version: string, main = MAIN): string {
  const root = folderWith({
    'index.html': '<meta charset="utf-8"><script type="module" src="./main.js"></script>',
    'main.js': main,
    'unused.extra/index.js': `export const version = 'unused ${version}'`,
    'used.extra/index.js': `
      import './style.css'
      export const run = () => new Promise((resolve, reject) => {
        const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' })
        worker.onmessage = ({ data }) => resolve(data + getComputedStyle(document.body).order)
        worker.onerror = reject
      })`,
    'used.extra/style.css': `body { order: ${version} }`,
    'used.extra/worker.js': `
      import data from './data.bin?url'
      fetch(data).then((response) => response.text()).then((text) => postMessage(text[0]))`,
    'used.extra/data.bin': version + randomBytes(10_000).toString('hex'),
  })
  const dist = path.join(root, 'dist')
  const vite = ['node_modules/vite/bin/vite.js', 'build', root, '--config', 'vite.config.ts']
  const env = { ...process.env, FARKLE_DIST: dist, NODE_ENV: 'production', VITEST: undefined }
  execFileSync(process.execPath, vite, { env, stdio: 'pipe' })
  return dist
}

const filesOfUsed = (dist: string): string[] =>
  readdirSync(path.join(dist, 'extras/used'))
    .map((file) => `used/${file}`)
    .sort()

const keptExtras = (page: Page): Promise<string[]> =>
  page.evaluate(async () => {
    const kept = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    )
    return kept
      .flat()
      .flatMap(({ url }) => url.split('/extras/').slice(1))
      .sort()
  })

const stateOf = (page: Page, worker: 'active' | 'waiting'): Promise<string | undefined> =>
  page.evaluate(async (which) => (await navigator.serviceWorker.ready)[which]?.state, worker)

const run = (page: Page): Promise<string> => page.evaluate('used().then(({ run }) => run())')

it('fetches an extra when it is first wanted, and has it offline from then on, also after an update', async () => {
  const [first, second] = [build('1'), build('2')]
  const { extras, problems } = checkBuild(first)
  expect([extras.map(({ name }) => name).sort(), problems]).toEqual([['unused', 'used'], []])
  expect(
    filesOfUsed(first)
      .map((file) => path.extname(file))
      .sort(),
  ).toEqual(['.bin', '.css', '.js', '.js'])

  const [browser, site] = await Promise.all([launchBrowser(), serveDist(first, '/games/farkle/')])
  onTestFinished(async () => void (await Promise.all([browser.close(), site.close()])))
  const page = await browser.newPage()
  const patiently = { timeout: 30_000 }
  await page.goto(site.url)
  await expect.poll(() => stateOf(page, 'active'), patiently).toBe('activated')
  expect(await keptExtras(page)).toEqual([])

  // With no network it fails, and can be asked for again.
  site.cut()
  await expect(run(page)).rejects.toThrow()
  site.cut(false)
  await page.reload()
  // The worker has not been started, and yet it is kept with the rest.
  await page.evaluate('used().then(() => {})')
  site.cut()
  await page.reload()
  expect(await run(page)).toBe('11')

  site.cut(false)
  site.swap(second)
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()))
  await expect.poll(() => stateOf(page, 'waiting'), patiently).toBe('installed')
  site.cut()
  await page.reload()
  expect(await run(page)).toBe('11')

  await page.evaluate(async () =>
    (await navigator.serviceWorker.ready).waiting?.postMessage({ type: 'SKIP_WAITING' }),
  )
  await expect.poll(() => keptExtras(page), patiently).toEqual(filesOfUsed(second))
  await page.reload()
  expect(await run(page)).toBe('22')
})

it('refuses to build an extra into the first screen', () => {
  const main =
    "import { version } from './unused.extra/index.js'; console.log(version); import './used.extra/index.js'"
  expect(() => build('1', main)).toThrow(/is part of an extra/)
})
