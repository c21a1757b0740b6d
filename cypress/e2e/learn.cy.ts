import {
  expectRoll,
  expectScores,
  expectStandings,
  expectTurnPoints,
  selectDice,
  startGame,
} from '../support/game'
import { seeded } from '../support/stand-ins'
import { expectHeading, openApp, sees, tap } from '../support/steps'

function lesson(words: string): void {
  cy.contains('[aria-label=Lesson]', words)
}

function watchPip(step: number, words: string): void {
  lesson(`Step ${step} of 15`)
  lesson(words)
  tap('Next')
}

function expectNothingInHistory(): void {
  tap('Home')
  cy.control('Keep score')
  cy.control('Resume').should('not.exist')
  tap('History')
  sees('No games yet')
  tap('Players')
  sees('Everyone who plays a game under a name is listed here.')
}

describe('learning the game', () => {
  it('goes through the whole tutorial with the server cut off, and resumes where it was left', () => {
    openApp()
    cy.goOffline()
    tap('Learn', 'Start the tutorial')
    lesson('racing to 3,000')
    tap('Roll')
    lesson('A 1 scores 100 and a 5 scores 50')
    selectDice('1')
    tap('Set aside and roll')
    sees('here please follow the lesson')
    selectDice('5')
    tap('Set aside and roll')
    lesson('Three alike')
    selectDice('444')
    tap('Bank 550')
    lesson('You made the opening')
    tap('Next')
    watchPip(5, 'Pip plays by the same rules')
    lesson('Your turn again')
    expectScores('You 550', 'Pip 600')

    tap('Home')
    cy.reload()
    tap('Learn')
    sees('Step 6 of 15')
    tap('Continue the tutorial', 'Roll')
    lesson('Bank or roll?')
    selectDice('11')
    tap('Set aside and roll')
    lesson('not part of a triple')
    selectDice('1')
    expectTurnPoints('300')
    tap('Set aside and roll')
    lesson('Nothing scores: a farkle')
    tap('Next')
    watchPip(10, 'banking 1,050 is wise')
    lesson('Pip is well ahead')
    expectScores('You 550', 'Pip 1,650')

    tap('Roll')
    lesson('hot dice')
    selectDice('224466')
    tap('Set aside and roll')
    lesson('Three 1s are special')
    selectDice('111')
    tap('Bank 2,500')
    lesson('starts the final turns')
    tap('Next')
    watchPip(15, 'Banking 50 would lose')
    expectHeading('You win')
    expectStandings('1 You 3,050', '2 Pip CPU, Easy 1,650')

    tap('Practise, or read the rules')
    sees('You have finished it.')
    expectNothingInHistory()
  })

  it('practises alone, with undo', () => {
    openApp('/learn', seeded('15'.repeat(32)))
    tap('Start practising')
    startGame()
    tap('Roll', 'Select a 1 and a 5', 'Bank 150')
    expectScores('You 150')

    tap('Undo your bank')
    expectScores('You 0')
    expectRoll('351224')
    tap('Select a 1: 100', 'Set aside and roll')
    expectRoll('13153')

    tap('Home', 'Learn', 'Continue practising')
    expectRoll('13153')
    tap('Menu', 'End the game now')
    sees('Ended early')
    expectNothingInHistory()
  })
})
