import { setTarget } from '../support/editor'
import {
  addDice,
  banks,
  expectRoll,
  expectScores,
  expectUp,
  farkles,
  keepScore,
  playMatch,
  selectDice,
} from '../support/game'
import { outOfSight, smallTargets } from '../support/layout'
import { heldCpus, seeded } from '../support/stand-ins'
import { closeDialog, dialog, goTo, openApp, sees, switchOn, tap } from '../support/steps'

const SOLVING = { timeout: 60_000 }

function expectFits(): void {
  cy.document().should((page) => expect([...outOfSight(page), ...smallTargets(page)]).to.deep.equal([]))
}

const placeOf = (selector: string): Cypress.Chainable<string> =>
  cy.get(selector).then(($found) => JSON.stringify($found[0]?.getBoundingClientRect()))

describe('training', () => {
  it('makes a puzzle of its own mistake, brings it back until it is right, and goes on to a new one, offline', () => {
    cy.viewport(360, 640)
    openApp()
    cy.goOffline()
    keepScore({ names: ['Ana', 'Ben'], rules: () => setTarget('2000') })
    farkles('Ana')
    tap('Type a total')
    banks('Ben', 500)
    tap('Use dice')
    addDice('155234')
    tap('Bank 200')
    tap('Type a total')
    banks('Ben', 1500)
    farkles('Ana')

    tap('Review')
    cy.contains('.mistake', 'Ana, round 2', SOLVING)
      .should('not.contain', 'Better')
      .and('not.contain', 'Bank')
    tap('Try it again')
    expectRoll('155234')
    expectScores('Ana 0', 'Ben 500')
    sees('Round 2', 'What is the best move?')
    cy.get('.advised, .verdict').should('not.exist')
    cy.checkAxe()
    expectFits()
    tap('Rules')
    cy.get('dialog[open]')
    cy.checkAxe()
    closeDialog()
    selectDice('155')
    tap('Set aside and roll')
    sees('Not the best', 'Keep a 1, then roll', 'of the chance to win', '5 dice farkle 8% of the time')
    cy.checkAxe()
    expectFits()
    tap('Your choices')
    dialog('Your choices').should('contain', 'Exact')
    cy.contains('.advice tr', 'Your move').should('contain', 'Keep a 1 and two 5s, then roll')
    cy.checkAxe()
    closeDialog()
    tap('Back to the review')
    sees('Lessons')

    goTo('/learn')
    tap('Puzzles')
    sees('1 mistake to put right')
    cy.checkAxe()
    tap('Ben')
    sees('No mistakes waiting')
    tap('Ana', 'Try it again')
    expectRoll('155234')
    cy.reload()
    selectDice('1')
    tap('Set aside and roll')
    sees('Right', 'then bank 200')

    tap('Next puzzle')
    cy.get('.puzzle-chips button', SOLVING).first().click()
    cy.get('.puzzle-actions button:enabled').first().click()
    cy.get('.verdict')
    cy.get('.puzzle-bar a').should('have.attr', 'href').and('contain', '#/puzzles')
    tap('Back')
    sees('No mistakes waiting', '1 put right', 'of 1 right')

    goTo('/players')
    tap('Ana')
    sees('In the last judged game, choices cost', 'No habit stands out')
    cy.checkAxe()
  })

  it('has a quiet coach at the table, who speaks only after a costly move and shifts nothing', () => {
    openApp()
    keepScore({ names: ['Ana', 'Ben'], rules: () => setTarget('2000') })
    switchOn('Coach', 'Quiet coach')
    addDice('5')
    sees('The coach speaks only after a costly move.')
    cy.get('main').should('not.contain', '%')
    placeOf('.turn').then((before) => {
      tap('Bank 50')
      cy.contains('.quiet-coach', 'Better last move: Roll 5 dice.', SOLVING).should('contain', 'Ana')
      placeOf('.turn').should('equal', before)
    })
    tap('Type a total')
    cy.contains('.quiet-coach', 'Roll 5 dice').click()
    dialog('Coach').should('contain', 'the farkle risk is 8%')
    cy.checkAxe()
    closeDialog()
    tap('Use dice')
    addDice('11155')
    tap('Bank 1,100')
    sees('The coach speaks only after a costly move.')
  })

  it('has a quiet coach in a match, who marks no dice and speaks while the CPU is up', () => {
    openApp('/', seeded('0'.repeat(64)), heldCpus().prepare)
    playMatch({ rules: () => setTarget('2000') })
    switchOn('Coach', 'Quiet coach')
    expectUp('You')
    tap('Roll')
    selectDice('5')
    cy.get('.advised').should('not.exist')
    tap('Bank 50')
    cy.contains('.quiet-coach', 'Better last move: Keep', SOLVING)
    cy.control('Skip to my turn')
  })
})
