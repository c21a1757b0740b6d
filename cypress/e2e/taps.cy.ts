import {
  addDice,
  banks,
  expectRoll,
  expectScores,
  expectUp,
  keepScore,
  playMatch,
  selectDice,
} from '../support/game'
import { seeded } from '../support/stand-ins'
import { expectHeading, openApp, tap } from '../support/steps'

/** Counts the taps that reach the page while the job is done. */
function expectTaps(count: number, job: () => void): void {
  let taps = 0
  const counter = (): void => void taps++
  cy.window().then((win) => win.addEventListener('pointerdown', counter, true))
  job()
  cy.window().then((win) => {
    win.removeEventListener('pointerdown', counter, true)
    expect(taps, 'taps').to.equal(count)
  })
}

describe('taps that a job takes', () => {
  beforeEach(() => openApp('/', seeded('15'.repeat(32))))

  it('takes 5 from opening the app to the first score of three players', () => {
    expectTaps(5, () => {
      tap('Keep score', 'Add player', 'Start game', 'Add a 1', 'Bank 100')
      expectScores('Player 1 100', 'Player 2 0', 'Player 3 0')
    })
  })

  it('takes 6 by faces, 4 by shortcuts and 3 typed to keep a 1, roll, keep three 3s and bank', () => {
    keepScore()
    expectTaps(6, () => {
      tap('Add a 1', 'Roll')
      addDice('333')
      tap('Bank 400')
      expectScores('Player 1 400', 'Player 2 0')
    })
    expectTaps(4, () => {
      tap('Add a 1', 'Roll', 'Add three 3s', 'Bank 400')
      expectScores('Player 1 400', 'Player 2 400')
    })
    tap('Type a total')
    expectTaps(3, () => {
      tap('4', '00', 'Bank 400')
      expectScores('Player 1 800', 'Player 2 400')
    })
  })

  it('takes 1 for a farkle, an undo or a rematch', () => {
    keepScore({ preset: 'Tavern' })
    expectTaps(1, () => {
      tap('Farkle')
      expectUp('Player 2')
    })
    expectTaps(1, () => {
      tap('Undo')
      expectUp('Player 1')
    })
    tap('Type a total')
    banks('Player 1', 4000)
    expectHeading('Player 1 wins')
    expectTaps(1, () => {
      tap('Rematch')
      expectScores('Player 2 0', 'Player 1 0')
    })
  })

  it('takes 1 to set selected dice aside and roll on, or to bank them', () => {
    playMatch()
    tap('Roll')
    selectDice('15')
    expectTaps(1, () => {
      tap('Set aside and roll')
      expectRoll('1315')
    })
    selectDice('115')
    expectTaps(1, () => {
      tap('Bank 400')
      cy.contains('[aria-label=Scores] li', 'You').should('contain', '400')
    })
  })
})
