import { chooseRule, openRule, setTarget } from '../support/editor'
import {
  addDice,
  banks,
  expectScores,
  expectSheet,
  expectStandings,
  expectTray,
  expectTurnPoints,
  expectUp,
  farkles,
  keepScore,
  seat,
  typePoints,
} from '../support/game'
import { choose, dialog, expectHeading, expectTexts, openApp, sees, tap } from '../support/steps'

const FINAL_TURNS = 'section[aria-label="Final turns"]'

describe('keeping score', () => {
  beforeEach(() => openApp())

  it('plays three players to a tie, through reloads and with the server cut off', () => {
    cy.goOffline()
    keepScore({
      names: ['Ana', 'Ben', 'Cy'],
      rules: () => {
        openRule('Goal')
        choose('Target: usual values', '5,000')
        chooseRule('Opening', '500')
        openRule('Penalty')
        choose('Three farkles cost', '1,000')
      },
    })

    cy.log('**The opening refuses 450**')
    seat('Ana').should('contain', 'not on the board')
    tap('Add three 4s', 'Add a 5', 'Bank 450 50 more to get on the board')
    cy.contains('.message', '50 more to get on the board')
    expectScores('Ana 0', 'Ben 0', 'Cy 0')
    tap('Roll 2 dice', 'Add a 5', 'Bank 500 for Ana')
    expectScores('Ana 500', 'Ben 0', 'Cy 0')
    seat('Ana').should('not.contain', 'not on the board')

    cy.log('**Hot dice, with a reload while dice are half entered**')
    addDice('15')
    tap('Roll 4 dice')
    addDice('55')
    expectTray('55')
    cy.reload()
    expectUp('Ben')
    expectTray('55')
    expectTurnPoints('250')
    addDice('11')
    // Ben has 450, which is short of the opening.
    sees('Hot dice! Two 1s and two 5s · 300', 'Roll all six')
    cy.get('.message').should('not.contain', 'or bank')
    tap('Roll 6 dice', 'Straight', 'Bank 1,950 for Ben')
    tap('Type a total')
    banks('Cy', 1500)

    cy.log('**Three farkles cost Cy 1,000**')
    banks('Ana', 2000)
    farkles('Ben')
    farkles('Cy')
    farkles('Ana')
    banks('Ben', 50)
    farkles('Cy')
    seat('Cy').should('contain', '2 farkles in a row')
    banks('Ana', 500)
    farkles('Ben')
    expectUp('Cy')
    cy.reload()
    tap('Use dice')
    cy.contains('.message', /One more farkle costs \w+ 1,000/)
    tap('Farkle costs 1,000')
    sees('Last: Cy farkled and lost 1,000')
    expectScores('Ana 3,000', 'Ben 2,000', 'Cy 500')
    seat('Cy').should('not.contain', 'in a row')

    cy.log('**The final turns**')
    tap('Type a total')
    banks('Ana', 2000)
    expectUp('Ben')
    typePoints(3000)
    expectTurnPoints('3,000')
    cy.reload()
    cy.get(FINAL_TURNS)
      .should('contain', 'Started by Ana · Ben and Cy to play')
      .and('contain', '5,000 to beat')
      .and('contain', '3,000 ties, 3,050 takes the lead')
    tap('Bank 3,000 for Ben · ties')
    cy.get(FINAL_TURNS).should('contain', '4,500 ties, 4,550 wins')
    typePoints(400)
    tap('Bank 400 for Cy · 4,100 short')

    expectHeading('Ana and Ben tie')
    cy.reload()
    expectHeading('Ana and Ben tie')
    expectStandings('1 Ana 1 win today 5,000', '1 Ben 1 win today 5,000', '3 Cy 900')
  })

  it('starts each rematch with the next player, and counts the wins of the evening', () => {
    keepScore({ names: ['Ana', 'Ben'], preset: 'Tavern' })
    tap('Type a total')
    banks('Ana', 4000)
    expectStandings('1 Ana 1 win today 4,000', '2 Ben 0')

    tap('Rematch Ben to start')
    expectScores('Ben 0', 'Ana 0')
    banks('Ben', 300)
    banks('Ana', 4500)
    expectStandings('1 Ana 2 wins today 4,500', '2 Ben 300')
    cy.control('Rematch Ana to start')
  })

  it('undoes and redoes across turns and past the end', () => {
    keepScore({ names: ['Ana', 'Ben'], rules: () => setTarget('1000') })
    tap('Add three 1s', 'Bank 1,000')
    farkles('Ben')
    expectHeading('Ana wins')

    tap("Undo Ben's farkle")
    expectUp('Ben')
    cy.get(FINAL_TURNS)
    tap("Undo Ana's bank")
    expectScores('Ana 0', 'Ben 0')
    expectTray('111')
    cy.get(FINAL_TURNS).should('not.exist')

    cy.reload()
    tap('Redo')
    expectScores('Ana 1,000', 'Ben 0')
    tap('Redo')
    expectHeading('Ana wins')
    cy.control('Redo').should('have.attr', 'aria-disabled', 'true')
    tap('Sheet')
    expectSheet('Ana, round 1: 1,000, total 1,000', 'Ben, round 1: Farkle, total 0')
  })

  it('takes a whole roll, and lets a scoring die be left out', () => {
    keepScore()
    addDice('152236')
    sees('A 1 and a 5 · 150', '4 dice left')
    tap('Tray die 5', 'Roll 5 dice')
    addDice('33346')
    tap('Bank 400 for Player 1')
    expectScores('Player 1 400', 'Player 2 0')
  })

  it('writes the rules screen from the values of this game', () => {
    keepScore({ preset: 'Zilch' })
    tap('Rules')
    dialog('Zilch')
      .should('contain', 'Every bank must be at least 300.')
      .and('contain', 'Three farkles in a row cost 500, even below 0.')
  })

  it('offers every open game on Home, the latest first', () => {
    keepScore({ names: ['Ana', 'Ben'] })
    tap('Add a 1', 'Bank 100')
    expectUp('Ben')
    tap('Home')
    keepScore({ names: ['Cy', 'Di'] })
    tap('Add a 5', 'Bank 50')
    expectUp('Di')
    tap('Home')

    expectTexts('.resume-seat :is(bdi, strong)', ['Cy', '50', 'Di', '0'])
    expectTexts('.resume:not(.first) .resume-players > *', ['Ana', '100', 'Ben', '0'])
    tap('Resume Round 1 · Ben is up')
    expectScores('Ana 100', 'Ben 0')
  })
})
