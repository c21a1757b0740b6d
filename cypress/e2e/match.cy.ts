import { setTarget } from '../support/editor'
import {
  expectRoll,
  expectScores,
  expectSheet,
  expectStandings,
  expectTurnPoints,
  expectUp,
  fillSetup,
  playMatch,
  seat,
  selectDice,
  startGame,
} from '../support/game'
import { heldCpus, seeded } from '../support/stand-ins'
import { closeDialog, dialog, doubleTap, expectAnnounced, openApp, press, sees, tap } from '../support/steps'

/** Rolls 351224, 131534, 555625, 645142 and on, each cut to the dice in hand. */
const SEED = '15'.repeat(32)
const FINGERPRINT = '15989efecc998cdc73150b874bc4a14968dbaefdf488bb5c84b1023ee45311f0'
/** Rolls 111232 first. */
const LUCKY_SEED = '19'.repeat(32)
/** Rolls 624362, then 654536. */
const UNLUCKY_SEED = '32'.repeat(32)

describe('a match against the computer', () => {
  it('is finished against three CPUs with the server cut off, through a pause and a reload', () => {
    const cpus = heldCpus()
    openApp('/', seeded(LUCKY_SEED), cpus.prepare)
    cy.goOffline()
    playMatch({ names: ['', '', '', ''], rules: () => setTarget('1000') })
    expectScores('You 0', 'Pip 0', 'Dot 0', 'Bones 0')
    tap('Roll', 'Select three 1s', 'Bank 1,000')
    sees('1,000 to beat', 'Started by you · 3 to play')
    cy.control('Skip to the end')

    cy.log('**A CPU shows its roll and its choice, and takes no taps**')
    cpus.beat()
    cy.get('[aria-label^="Die showing"]').should('have.length', 6).and('be.disabled')
    cy.control('Set aside and roll').should('be.disabled')
    cy.control('Bank').should('be.disabled')
    cpus.beat()
    sees('Pip keeps a 5, and rolls 5 dice')

    cy.log('**The rules pause it**')
    tap('Rules')
    dialog('House rules')
    cpus.expectPaused()
    closeDialog()
    cpus.beat(2)
    cy.get('[aria-label^="Die showing"]').should('have.length', 5)

    cy.log('**It carries on after a reload**')
    cy.reload()
    cy.get('[aria-label=Standings]', { timeout: 90_000 })
    expectStandings(
      '1 You 1 win today 1,000',
      ...['Pip', 'Dot', 'Bones'].map((name) => `2 ${name} CPU, Medium 0`),
    )
    tap('Sheet')
    expectSheet(
      'You, round 1: 1,000, total 1,000',
      'Pip, round 1: Farkle, total 0',
      'Dot, round 1: Farkle, total 0',
      'Bones, round 1: Farkle, total 0',
    )
  })

  it('never rolls again for a reload or a second tap', () => {
    openApp('/', seeded(SEED))
    playMatch()
    doubleTap('Roll')
    expectRoll('351224')
    selectDice('1')
    cy.reload()
    expectRoll('351224')
    cy.control('Die showing 1').should('have.attr', 'aria-pressed', 'true')
    cy.control('Undo').should('not.exist')

    doubleTap('Set aside and roll')
    expectRoll('13153')
    cy.reload()
    expectRoll('13153')
    expectTurnPoints('100')
  })

  it('says which die does not score, and offers the larger bank', () => {
    openApp('/', seeded(SEED), heldCpus().prepare)
    playMatch()
    tap('Roll')
    selectDice('12')
    sees("A 2 doesn't score")
    expectAnnounced("A 2 doesn't score")
    cy.control('Set aside and roll').should('be.disabled')
    cy.control('Bank').should('be.disabled')

    tap('Die showing 2')
    sees('A 1 · 100', '5 dice left')
    cy.control('Bank 100').should('be.enabled')
    tap('Take all, bank 150')
    expectScores('You 150', 'Pip 0')
  })

  it('leaves a farkle on the table, and skips to my turn with a recap', () => {
    openApp('/', seeded(UNLUCKY_SEED), heldCpus().prepare)
    playMatch()
    tap('Roll')
    cy.contains('.message', 'You farkled')
    cy.get('.lying .die').should('have.length', 6)

    tap('Skip to my turn')
    dialog('While you waited').should('contain', 'Pip farkled · total 0').find('[aria-label="6 5 4 5 3 6"]')
    tap('Done')
    expectUp('You')
    cy.control('Roll').should('be.enabled')
  })

  it('shows the fingerprint from the start, and the seed that fits it at the end', () => {
    openApp('/', seeded(SEED))
    playMatch()
    tap('Menu')
    dialog('Menu').should('not.contain', FINGERPRINT)
    tap('Are the dice fair?')
    dialog('Menu').should('contain', FINGERPRINT).and('not.contain', SEED)
    closeDialog()
    tap('Roll', 'Select a 1 and a 5', 'Set aside and roll')
    expectRoll('1315')

    tap('Menu', 'End the game now', 'End the match')
    sees('Ended early')
    tap('Menu', 'Are the dice fair?')
    dialog('Menu')
      .should('contain', FINGERPRINT)
      .and('contain', SEED)
      .and('contain', 'Checked 2 rolls: every one matches the seed.')
  })

  it('offers sound once, shows the risk of a roll, and asks before a bank that loses', () => {
    openApp('/', seeded(LUCKY_SEED))
    tap('Play the computer')
    fillSetup({ names: ['Ana', 'Ben'], rules: () => setTarget('1000') })
    cy.control('Who plays Ben').select('Person')
    startGame()
    cy.control('Roll').should('contain', '6 dice · 2% farkle risk')
    tap('No thanks', 'Menu', 'Farkle risk')
    closeDialog()
    cy.reload()
    cy.control('Roll').should('not.contain', 'risk')
    cy.control('No thanks').should('not.exist')

    tap('Roll', 'Select three 1s', 'Bank 1,000')
    expectUp('Ben')
    tap('Roll')
    cy.control('Die showing 5').should('have.attr', 'aria-pressed', 'true')
    cy.control('Bank 50').should('contain', 'loses the game')
    tap('Bank 50')
    dialog('This bank loses the game').should('contain', 'Ben 950 short')
    cy.checkAxe()
    tap('Bank anyway')
    sees('Ana wins')
  })

  it('is played by keyboard alone, with the focus on what comes next', () => {
    openApp('/', seeded(SEED), heldCpus().prepare)
    playMatch()
    cy.control('Roll').focus().type('{enter}')
    expectRoll('351224')
    cy.focused().should('have.attr', 'aria-label', 'Die showing 3')
    expectAnnounced('You rolled 3, 5, 1, 2, 2, 4.')
    press('1', '5')
    expectTurnPoints('150')
    press('r')
    expectRoll('1315')
    press('a')
    expectTurnPoints('400')
    press('b')
    expectUp('Pip')
    seat('You').should('contain', '400')

    press('s')
    dialog('While you waited')
    cy.focused().should('have.text', 'While you waited')
    cy.control('Done').focus().type('{enter}')
    expectUp('You')
    cy.focused().should('contain', 'Roll')
  })
})
