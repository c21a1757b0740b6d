import './axe'
import './control'
import './offline'
import { clearOrigin } from './clean-slate'

beforeEach(() => {
  cy.task('server:reset', null, { log: false })
  cy.then({ timeout: 20_000 }, clearOrigin)
})
