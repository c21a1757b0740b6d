import type axe from 'axe-core'

declare global {
  namespace Cypress {
    interface Chainable {
      /** Fails on anything that axe finds on the page as it stands. */
      checkAxe(): Chainable<void>
    }
  }
}

type AxeWindow = Cypress.AUTWindow & { axe?: typeof axe }

/** The app's policy forbids eval and inline scripts, so axe is loaded as a script of its own origin. */
function loadAxe(win: AxeWindow): Promise<typeof axe> {
  return new Promise((resolve, reject) => {
    if (win.axe) return resolve(win.axe)
    const script = win.document.createElement('script')
    script.src = '/test-support/axe.js'
    script.onload = () => (win.axe ? resolve(win.axe) : reject(new Error('axe did not start.')))
    script.onerror = () => reject(new Error('axe did not load.'))
    win.document.head.append(script)
  })
}

/** Contrast measured halfway through a fade would be wrong. */
export function animationsEnded(page: Document): Promise<unknown> {
  const ending = page.getAnimations().filter((a) => a.effect?.getComputedTiming().endTime !== Infinity)
  return Promise.allSettled(ending.map((animation) => animation.finished))
}

export async function axeFindings(win: AxeWindow): Promise<string[]> {
  const [checker] = await Promise.all([loadAxe(win), animationsEnded(win.document)])
  const { violations } = await checker.run(win.document, { resultTypes: ['violations'] })
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target.join(' ')}: ${node.failureSummary}`),
  )
}

Cypress.Commands.add('checkAxe', () => {
  cy.window({ log: false }).then({ timeout: 60_000 }, async (win) => {
    const found = await axeFindings(win)
    expect(found.length, ['axe violations', ...found].join('\n')).to.equal(0)
  })
})
