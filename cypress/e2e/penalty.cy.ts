import { openRule, setRule, setTarget } from '../support/editor'
import { addDice, expectScores, expectTray, farkles, keepScore, seat } from '../support/game'
import { heldSolver } from '../support/stand-ins'
import {
  choose,
  closeDialog,
  dialog,
  expectTexts,
  openApp,
  reloadFromServer,
  switchOn,
  tap,
} from '../support/steps'

const SOLVING = { timeout: 120_000 }

describe('a streak penalty', () => {
  it('is solved offline while taps keep working, with an estimate until the advice is exact', () => {
    const solver = heldSolver()
    openApp('/', solver.prepare)
    cy.goOffline()
    keepScore({
      names: ['Ana', 'Ben'],
      rules: () => {
        setTarget('2000')
        setRule('The end', 'They win at once')
        openRule('Penalty')
        choose('Three farkles cost', '1,000')
      },
    })
    switchOn('Coach', 'Win chances')
    solver.expectStarted(1)

    addDice('123456')
    tap('Bank 1,500')
    tap('Add three 3s', 'Bank 300')
    farkles('Ana')
    tap('Add three 3s', 'Bank 300')
    farkles('Ana')
    tap('Add three 4s', 'Bank 400')
    expectScores('Ana 1,500', 'Ben 1,000')
    seat('Ana').should('contain', '2 farkles in a row')
    addDice('1')
    expectTray('1')
    cy.contains('.coach', /to win.*Solving these rules: \d+% done · estimate/, SOLVING)

    cy.log('**The solve goes on while another screen is open**')
    tap('Home', /^Resume/)
    cy.contains('.coach', 'estimate')
    solver.expectStarted(1)

    solver.finish()
    cy.contains('.coach', /to win.* · exact/)
    tap('Coach')
    dialog('Coach').should('contain', 'Exact: the two-player game under these rules is solved')
    cy.checkAxe()
    closeDialog()

    cy.log('**Plain value iteration gives Ana 75.1% as her turn begins**')
    tap('Undo these dice')
    expectTexts('.score-chance', ['75% to win', '25% to win'])

    cy.log('**The solution is kept**')
    addDice('1')
    reloadFromServer()
    cy.contains('.coach', /to win.* · exact/)
    solver.expectStarted(1)
  })
})
