declare global {
  namespace Cypress {
    interface Chainable {
      /**
       * The first shown control whose accessible name starts with these words, or matches this pattern.
       * A whole name wins over a longer one. While a modal dialog is open, only its controls count.
       */
      control(name: string | RegExp, options?: Partial<Timeoutable>): Chainable<JQuery<HTMLElement>>
    }
  }
}

const CONTROLS =
  'button, a[href], input, select, textarea, summary, [role=button], [role=switch], [role=tab], [role=radio], [role=menuitem]'

const isElement = (node: Node): node is HTMLElement => node.nodeType === Node.ELEMENT_NODE

function spokenText(node: Node): string {
  if (!isElement(node)) return node.nodeType === Node.TEXT_NODE ? (node.textContent ?? '') : ''
  const { display } = getComputedStyle(node)
  if (display === 'none' || node.getAttribute('aria-hidden') === 'true') return ''
  const text = node.getAttribute('aria-label') ?? [...node.childNodes].map(spokenText).join('')
  return display === 'inline' ? text : ` ${text} `
}

function accessibleName(element: HTMLElement): string {
  const ids = element.getAttribute('aria-labelledby')?.split(/\s+/) ?? []
  const named = ids.flatMap((id) => element.ownerDocument.getElementById(id) ?? [])
  const labels = element.hasAttribute('aria-label') ? [] : [...((element as HTMLInputElement).labels ?? [])]
  const sources = [named, labels].find((nodes) => nodes.length > 0) ?? [element]
  return sources.map(spokenText).join(' ').replace(/\s+/g, ' ').trim()
}

function matches(actual: string, name: string | RegExp): boolean {
  if (typeof name !== 'string') return name.test(actual)
  // "Bank 50" must not find "Bank 500".
  return actual.startsWith(name) && !/^\w[,.]?\d|^\w\w/.test(actual.slice(name.length - 1))
}

function findControl(page: Document, name: string | RegExp): HTMLElement[] {
  const scope = [...page.querySelectorAll('dialog:modal')].at(-1) ?? page
  const found = [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (element) => element.checkVisibility() && matches(accessibleName(element), name),
  )
  const whole = found.filter((element) => accessibleName(element) === name)
  return [...whole, ...found].slice(0, 1)
}

Cypress.Commands.addQuery('control', function (name, options = {}) {
  const log = Cypress.log({ message: String(name), timeout: options.timeout })
  // The documented way to give a query its timeout, which Cypress's types leave out.
  if (options.timeout) (this as unknown as Map<string, number>).set('timeout', options.timeout)
  const getDocument = cy.now('document', { log: false }) as () => Document
  return () => {
    const $el = Cypress.$(findControl(getDocument(), name))
    // Cypress quotes the selector when it reports that nothing was found.
    Object.assign($el, { selector: `a control named ${name}` })
    log.set({ $el })
    return $el
  }
})

export {}
