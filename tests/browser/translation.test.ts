import { expect, it, onTestFinished } from 'vitest'
import { errorsIn, link, openHome, PATIENTLY, PHONE, startGame, tap, totals } from './playing'
import { launchBrowser, serveDist } from './support'

/** Runs in the page. Swaps text nodes for elements as Chrome's translator does, now and as they come. */
function translate(): void {
  function pass(): void {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
    const texts: Text[] = []
    while (walker.nextNode()) texts.push(walker.currentNode as Text)
    for (const text of texts) {
      if (!text.data.trim() || !text.parentElement?.translate || text.parentElement.closest('font')) continue
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }))
    }
  }
  pass()
  new MutationObserver(pass).observe(document.body, { childList: true, subtree: true })
}

it('shows under page translation all that it shows without', async () => {
  const [browser, site] = await Promise.all([launchBrowser(), serveDist()])
  onTestFinished(async () => void (await Promise.all([browser.close(), site.close()])))

  async function play(translated: boolean): Promise<string> {
    const context = await browser.newContext({ ...PHONE, reducedMotion: 'reduce' })
    const errors = errorsIn(context)
    const page = await openHome(context, site.url)
    if (translated) await page.evaluate(translate)
    expect(await link(page, 'Keep score').locator('font').count()).toBe(translated ? 2 : 0)
    await startGame(page, 'Keep score')
    await tap(page, 'Add a 1', 'Bank 100')
    await expect.poll(() => totals(page), PATIENTLY).toEqual([100, 0])
    await tap(page, 'Add three 3s', 'Roll', 'Add a 5')
    await page.getByRole('button', { name: /^Bank 350/ }).waitFor()
    expect(errors).toEqual([])
    return page.locator('.frame-top, .frame-stage').allInnerTexts().then(String)
  }

  const plain = await play(false)
  expect(plain).toContain('350')
  expect(await play(true)).toBe(plain)
})
