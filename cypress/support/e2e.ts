import './axe'
import './control'
import './offline'
import { clearOrigin } from './clean-slate'

// Every step waits on the screen, so a long limit costs time only when a test fails.
Cypress.config('defaultCommandTimeout', 15_000)

beforeEach(() => {
  cy.task('server:reset', null, { log: false })
  cy.then({ timeout: 20_000 }, clearOrigin)
})
