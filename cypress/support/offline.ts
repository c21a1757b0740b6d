declare global {
  namespace Cypress {
    interface Chainable {
      /** Waits until the service worker controls the page, then cuts the server off. */
      goOffline(): Chainable<void>
      goOnline(): Chainable<void>
    }
  }
}

Cypress.Commands.add('goOffline', () => {
  cy.window({ timeout: 30_000 }).should((win) => {
    expect(win.navigator.serviceWorker.controller?.state, 'service worker').to.equal('activated')
  })
  cy.task('server:cut')
})

Cypress.Commands.add('goOnline', () => {
  cy.task('server:restore')
})

export {}
