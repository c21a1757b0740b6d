// What a person does and sees on any screen.

/** A little over the time for which the app takes a second tap for half of a double tap. */
const DOUBLE_TAP_MS = 420

/** The app's own reach for a mouse, and as far again as a dialog slides when it opens. */
const NEAR_PX = 32

let lastClick: { target: Node; x: number; y: number; at: number } | null = null

Cypress.on('window:load', (win) => {
  const note = ({ target, clientX: x, clientY: y }: MouseEvent): void => {
    lastClick = { target: target as Node, x, y, at: Date.now() }
  }
  win.addEventListener('click', note, true)
})

export const tidy = (text: string | null | undefined): string => (text ?? '').replace(/\s+/g, ' ').trim()

/** Loads the page. `prepare` sees the window before the app does. */
export function openApp(route = '/', ...prepare: ((win: Cypress.AUTWindow) => void)[]): void {
  for (const step of prepare) cy.on('window:before:load', step)
  cy.visit(`/#${route}`)
  cy.get('h1')
}

/** Cypress cannot prepare a page that the service worker serves, so this reload keeps the stand-ins. */
export function reloadFromServer(): void {
  cy.goOnline()
  cy.window().then({ timeout: 30_000 }, async (win) => (await win.navigator.serviceWorker.ready).unregister())
  cy.reload()
}

/** Goes to another screen without loading the page again. */
export function goTo(route: string): void {
  cy.location('hash').then((from) => {
    cy.get('main').then(($before) => {
      cy.window().then((win) => void (win.location.hash = route))
      if (from !== `#${route}`)
        cy.wrap($before, { log: false }).should(() => expect($before[0]?.isConnected).to.be.false)
    })
  })
  cy.get('h1')
}

/** Waits until another press cannot be taken for the second half of a double tap. */
export function pause(): void {
  cy.then(() => {
    const left = (lastClick?.at ?? 0) + DOUBLE_TAP_MS - Date.now()
    if (left > 0) cy.wait(left, { log: false })
  })
}

const isPressedAgain = (control: Element | null | undefined): boolean =>
  !!control?.contains(lastClick?.target ?? null) && !control.closest('[data-repeats]')

/** Pauses only where a tap on this control could be half of a double tap, which keeps the specs quick. */
function keepClear([control]: JQuery<HTMLElement>): void {
  if (!control || !lastClick) return
  control.scrollIntoView({ block: 'center' })
  const { x, y, width, height } = control.getBoundingClientRect()
  const near = Math.hypot(x + width / 2 - lastClick.x, y + height / 2 - lastClick.y) < NEAR_PX
  if (control.contains(lastClick.target) ? isPressedAgain(control) : near) pause()
}

/** Taps each control in turn, deliberately: never so fast as to make a double tap. */
export function tap(...names: (string | RegExp)[]): void {
  for (const name of names) {
    cy.control(name).then(keepClear)
    cy.control(name).click({ scrollBehavior: 'center' })
  }
}

/** Two taps on one spot, with no time between them. */
export function doubleTap(name: string): void {
  pause()
  cy.control(name).then(([control]) => {
    tapSpotOf(control)()
    tapSpotOf(control)()
  })
}

/** Gives a way to tap whatever then lies where this control is now. `timeStamp` is when the finger fell. */
export function tapSpotOf(control: HTMLElement | undefined): (timeStamp?: number) => number {
  if (!control) throw new Error('There is no control to tap.')
  const { x, y, width, height } = control.getBoundingClientRect()
  const [clientX, clientY] = [x + width / 2, y + height / 2]
  return (timeStamp) => {
    const page = control.ownerDocument
    const win = page.defaultView as Cypress.AUTWindow
    const event = new win.MouseEvent('click', {
      bubbles: true,
      cancelable: true,
      detail: 1,
      clientX,
      clientY,
    })
    if (timeStamp) Object.defineProperty(event, 'timeStamp', { value: timeStamp })
    page.elementFromPoint(clientX, clientY)?.dispatchEvent(event)
    return event.timeStamp
  }
}

/** Presses keys, wherever the focus is. */
export function press(...keys: string[]): void {
  for (const key of keys) {
    cy.document({ log: false }).then((page) => {
      if (isPressedAgain(page.querySelector(`[aria-keyshortcuts~="${key}" i]`))) pause()
      cy.get('body').type(key.length > 1 ? `{${key}}` : key)
    })
  }
}

export function fill(label: string, text: string): void {
  cy.control(label).then(keepClear)
  cy.control(label).type(`{selectAll}${text || '{del}'}`, { delay: 0, scrollBehavior: 'center' })
}

/** Taps one of the chips under a label, for chips whose own words are used more than once. */
export function choose(label: string, option: string): void {
  const chip = () => cy.contains('fieldset', label).contains('label', new RegExp(`^\\s*${option}\\s*$`))
  chip().then(keepClear)
  chip().click({ scrollBehavior: 'center' })
}

/** The topmost dialog, once it has this title. */
export function dialog(title: string): Cypress.Chainable<JQuery<HTMLDialogElement>> {
  return cy.contains('dialog[open] > * > h2', title).closest('dialog')
}

export function closeDialog(): void {
  cy.get('dialog[open]').then(({ length }) => {
    tap('Close')
    cy.get('dialog[open]').should('have.length', length - 1)
  })
}

export function sees(...texts: string[]): void {
  for (const text of texts) cy.contains('main', text)
}

export function expectHeading(text: string): void {
  cy.get('h1').should(($heading) => expect(tidy($heading.text())).to.equal(text))
}

/** The text of every element that matches, in order. */
export function expectTexts(selector: string, texts: string[]): void {
  cy.get(selector).should(($all) => {
    expect($all.toArray().map(({ textContent }) => tidy(textContent))).to.deep.equal(texts)
  })
}

/** What a screen reader was last told. */
export function expectAnnounced(text: string): void {
  expectTexts('.notices [role=status]', [text])
}

/** Turns a switch in a game's menu on. */
export function switchOn(...names: string[]): void {
  tap('Menu')
  for (const name of names) {
    tap(name)
    cy.control(name).should('have.attr', 'aria-checked', 'true')
  }
  closeDialog()
}
