import { chooseRule, setTarget } from '../support/editor'
import {
  addDice,
  expectRoll,
  expectScores,
  expectTray,
  expectUp,
  keepScore,
  playMatch,
  startGame,
} from '../support/game'
import { brokenWorkers, heldSolver, seeded } from '../support/stand-ins'
import {
  closeDialog,
  dialog,
  expectTexts,
  openApp,
  reloadFromServer,
  sees,
  switchOn,
  tap,
} from '../support/steps'

const HINTS = /%|\brisk\b|\bbest\b|on average|to win|Coach/

function coachSays(text: string | RegExp): void {
  cy.contains('.coach', text)
}

describe('the coach', () => {
  it('gives exact advice under custom rules with the server cut off, and takes taps while it solves', () => {
    const solver = heldSolver()
    openApp('/', solver.prepare)
    cy.goOffline()
    keepScore({
      names: ['Ana', 'Ben'],
      rules: () => {
        setTarget('2000')
        chooseRule('Opening', '300')
        chooseRule('Three pairs', '750')
      },
    })
    switchOn('Coach', 'Win chances')
    solver.expectStarted(1)

    tap('Add three 4s', 'Bank 400')
    addDice('152236')
    expectScores('Ana 400', 'Ben 0')
    expectTray('152236')
    coachSays(/on average.*Solving these rules: \d+% done · by points/)

    solver.finish()
    coachSays(/Keep a 1, then roll.*8% farkle risk with 5 dice · exact/)
    coachSays('Keep a 1, then roll: 43% to win, against 42% if you keep a 5, then roll.')
    tap('Coach')
    dialog('Coach').should('contain', 'Exact: the two-player game under these rules is solved')
    expectTexts('[aria-label="Your choices"] tbody td', [
      'Keep a 1, then roll',
      '43.3%',
      'Keep a 5, then roll',
      '42.4%',
      'Keep a 1 and a 5, then roll',
      '41.0%',
    ])
    closeDialog()

    cy.log('**With only the kept dice entered, it weighs roll against bank**')
    tap('Undo these dice', 'Add three 3s')
    coachSays('Roll: 41.4% to win, against 40.6% if you bank.')
    expectTexts('.score-chance', ['59% to win', '41% to win'])

    cy.log('**The solution is kept**')
    reloadFromServer()
    coachSays('28% farkle risk with 3 dice · exact')
    solver.expectStarted(1)

    cy.log('**With a typed total, it advises for each number of dice left**')
    tap('Type a total', '3', '00')
    coachSays(/Roll with .* dice left; otherwise bank\..*exact/)
    tap('Coach')
    cy.contains('[aria-label="Your choices"] tr', '3 dice left')
      .should('contain', '41.4%')
      .and('contain', '40.6%')
  })

  it('calls its advice an estimate with three players', () => {
    openApp()
    keepScore({ names: ['', '', ''], rules: () => setTarget('1000') })
    switchOn('Coach')
    addDice('1')
    cy.contains('.coach', '8% farkle risk with 5 dice · estimate', { timeout: 120_000 })
  })

  it('advises by points, and says so, when the solver fails', () => {
    openApp('/', brokenWorkers)
    keepScore()
    switchOn('Coach')
    tap('Add three 1s')
    coachSays(/Bank: 1,000 on average, against \d+ if you roll\..*by points/)
    tap('Coach')
    dialog('Coach').should('contain', 'The solver could not run here').and('contain', 'By points')
    closeDialog()
    tap('Bank 1,000')
    expectUp('Player 2')
  })

  it('lets Master play on for points when its solve is cancelled', () => {
    const solver = heldSolver()
    openApp('/new/match', solver.prepare, seeded('15'.repeat(32)))
    cy.control('Who plays Pip').select('Master CPU')
    startGame()
    sees('Solving these rules', 'Master plays for points meanwhile')
    tap('Cancel solving')
    sees('Solving was cancelled')
    tap('Roll', 'Select a 1 and a 5', 'Bank 150')
    cy.contains('Last: Pip', { timeout: 60_000 })
    expectUp('You')
  })

  it('gives no hint, and solves nothing, while it is off', () => {
    const solver = heldSolver()
    openApp('/', solver.prepare, seeded('15'.repeat(32)))
    keepScore()
    addDice('152236')
    sees('A 1 and a 5 · 150')
    cy.get('main').invoke('text').should('not.match', HINTS)

    tap('Home')
    playMatch()
    tap('Roll')
    expectRoll('351224')
    cy.get('main').invoke('text').should('not.match', HINTS)
    cy.get('[aria-pressed=true]').should('not.exist')
    solver.expectStarted(0)
  })
})
