import {
  addDice,
  banks,
  expectEffects,
  expectScores,
  expectTray,
  expectTurnPoints,
  expectUp,
  farkles,
  keepScore,
  openTurn,
  saveCorrection,
  seat,
  typePoints,
} from '../support/game'
import { doubleTap, expectHeading, fill, openApp, pause, sees, tap, tapSpotOf } from '../support/steps'

/** A double tap whose first half has changed the screen before the second lands, 200 ms later. */
function slowDoubleTap(name: string, expectChange: () => void): void {
  pause()
  cy.control(name).then(([control]) => {
    const tapSpot = tapSpotOf(control)
    const first = tapSpot()
    expectChange()
    cy.then(() => tapSpot(first + 200))
  })
}

describe('slips at the table', () => {
  beforeEach(() => {
    openApp()
    keepScore({ names: ['', '', ''] })
  })

  it('asks whether three single 1s were separate rolls, and blocks nothing', () => {
    addDice('111')
    sees('Three 1s · 1,000')
    cy.control('Bank 1,000').should('not.have.attr', 'aria-disabled')
    tap('Separate rolls? 300', 'Bank 300')
    expectScores('Player 1 300', 'Player 2 0', 'Player 3 0')

    tap('Add three 1s')
    expectTurnPoints('1,000')
    cy.contains('Separate rolls?').should('not.exist')
  })

  it('holds Roll and Bank over dead dice, until one is added or they are dropped', () => {
    addDice('144')
    sees("Two 4s don't score")
    cy.control('Roll').should('have.attr', 'aria-disabled', 'true')
    cy.control('Bank').should('have.attr', 'aria-disabled', 'true')
    tap('Roll', 'Bank', 'One more 4', 'Bank 500')
    expectScores('Player 1 500', 'Player 2 0', 'Player 3 0')

    addDice('144')
    tap('Drop them')
    expectTray('1')
    tap('Bank 100')
    expectScores('Player 1 500', 'Player 2 100', 'Player 3 0')
  })

  it('offers the dead face that there is most of, and leaves a refusal behind with the dice', () => {
    addDice('1223')
    cy.control('One more 2')
    tap('Bank', 'Type a total')
    sees('Replaces the 100')
    cy.get('.turn').should('not.contain', "don't score")
  })

  it('waits for Farkle when a wrong last face makes the roll dead', () => {
    addDice('234643')
    sees('Nothing scores', 'Press Farkle, or fix a die')
    cy.control('Farkle').should('have.class', 'lit')
    expectUp('Player 1')
    tap('Remove the last die', 'Add a 4', 'Bank 400')
    expectScores('Player 1 400', 'Player 2 0', 'Player 3 0')
  })

  it('starts the next roll by itself after hot dice, and says why a tap is refused', () => {
    tap('3 pairs')
    sees('Hot dice!')
    addDice('1')
    expectTray('1')
    expectTurnPoints('1,600')

    tap('Add three 2s', 'Add three 3s')
    sees('That makes 7 dice, and this roll has only 6')
    expectTray('1222')
  })

  it('still banks after Roll was pressed', () => {
    tap('Add three 1s', 'Roll 3 dice')
    expectTray('')
    tap('Bank 1,000')
    expectScores('Player 1 1,000', 'Player 2 0', 'Player 3 0')
  })

  it('names whom a score goes to, and moves scores on when a turn was missed', () => {
    tap('Type a total')
    banks('Player 1', 500)
    typePoints(300)
    tap('Bank 300 for Player 2')
    sees('Last: Player 2 banked 300')

    openTurn('Player 2, round 1')
    tap('A farkle', 'A turn was missed here')
    expectEffects(
      '1 entry moves to the next player',
      'Player 1 is up',
      'Player 2: 300 → 0',
      'Player 3: 0 → 300',
    )
    saveCorrection('Insert the turn')
    expectScores('Player 1 500', 'Player 2 0', 'Player 3 300')
    expectUp('Player 1')
  })

  it('counts a double tap once, and lets another control work at once', () => {
    doubleTap('Farkle')
    tap('Add a 1')
    expectTray('1')
    expectUp('Player 2')

    doubleTap('Bank 100')
    tap('Add a 5')
    expectTray('5')
    expectScores('Player 1 0', 'Player 2 100', 'Player 3 0')

    slowDoubleTap('Farkle', () => expectUp('Player 1'))
    tap('Add a 5')
    expectTray('5')
    expectUp('Player 1')
  })

  it('never lets a double tap reach Rematch', () => {
    tap('Type a total')
    banks('Player 1', 10_000)
    farkles('Player 2')
    expectUp('Player 3')
    slowDoubleTap('Farkle', () => expectHeading('Player 1 wins'))
    tap("Undo Player 3's farkle")
    expectScores('Player 1 10,000', 'Player 2 0', 'Player 3 0')
  })

  it('counts every one of a burst of quick taps', () => {
    const burst = [
      'Add a 1',
      'Add a 1',
      'Add a 5',
      'Roll',
      'Add a 2',
      'Add a 2',
      'Add a 2',
      'Bank',
      'Add a 5',
    ]
    const controls: (HTMLElement | undefined)[] = []
    for (const name of burst) cy.control(name).then(([control]) => void controls.push(control))
    cy.then(() => controls.forEach((control) => control?.click()))
    expectScores('Player 1 450', 'Player 2 0', 'Player 3 0')
    expectTray('5')
  })

  it('lets a typed total replace a half-entered turn, and a past turn be changed', () => {
    tap('Add a 1', 'Roll', 'Type a total')
    sees('Replaces the 100 entered with dice')
    tap('3', '00', 'Plus', '50', 'Bank 350')
    expectScores('Player 1 350', 'Player 2 0', 'Player 3 0')

    openTurn('Player 1, round 1')
    fill('Points', '800')
    saveCorrection()
    expectScores('Player 1 800', 'Player 2 0', 'Player 3 0')
  })
})

describe('slips under a penalty, which makes streaks show', () => {
  beforeEach(() => {
    openApp()
    keepScore({ names: ['', '', ''], preset: 'Zilch' })
  })

  it('brings back the dice, the points and the streak when a farkle is undone', () => {
    tap('Add three 5s', 'Roll', 'Add a 1', 'Farkle')
    seat('Player 1').should('contain', '1 farkle in a row')
    tap("Undo Player 1's farkle")
    expectUp('Player 1')
    expectTray('1')
    expectTurnPoints('600')
    seat('Player 1').should('not.contain', 'in a row')
  })

  it('takes a deliberate run of farkles', () => {
    for (const player of [1, 2, 3, 1]) farkles(`Player ${player}`)
    expectUp('Player 2')
    seat('Player 1').should('contain', '2 farkles in a row')
    seat('Player 3').should('contain', '1 farkle in a row')
  })
})
