import { animationsEnded, axeFindings } from '../support/axe'
import { addCalls, chooseRule, openRule, setNotes, setRule, setTarget } from '../support/editor'
import {
  addDice,
  banks,
  expectRoll,
  expectScores,
  expectUp,
  farkles,
  fillSetup,
  keepScore,
  playMatch,
  seat,
  selectDice,
  startGame,
} from '../support/game'
import { outOfSight, sidewaysScroll, smallTargets } from '../support/layout'
import { heldCpus, seeded, startingDice } from '../support/stand-ins'
import {
  choose,
  closeDialog,
  dialog,
  expectHeading,
  fill,
  goTo,
  openApp,
  sees,
  switchOn,
  tap,
} from '../support/steps'

type Measure = (win: Cypress.AUTWindow) => string[] | Promise<string[]>

/** Faults are gathered, so that one run names them all. */
let faults: string[] = []

function measure(where: string, find: Measure): void {
  cy.window({ log: false }).then({ timeout: 60_000 }, async (win) => {
    await new Promise((resolve) => win.requestAnimationFrame(resolve))
    await animationsEnded(win.document)
    faults.push(...(await find(win)).map((fault) => `${where}: ${fault}`))
  })
}

function expectNoFaults(): void {
  cy.then(() => expect(faults.length, ['faults', ...faults].join('\n')).to.equal(0))
}

function preferTheme(theme: 'light' | 'dark' | ''): void {
  cy.then(() =>
    Cypress.automation('remote:debugger:protocol', {
      command: 'Emulation.setEmulatedMedia',
      params: { features: [{ name: 'prefers-color-scheme', value: theme }] },
    }),
  )
}

function textSize(size: string): void {
  cy.document({ log: false }).then((page) => void (page.documentElement.style.fontSize = size))
}

/** Everything that must hold on any screen or dialog. */
function inspect(screen: string): void {
  const sideways: Measure = (win) => sidewaysScroll(win.document)
  for (const theme of ['dark', 'light'] as const) {
    preferTheme(theme)
    cy.get('html', { log: false }).should('have.attr', 'data-theme', theme)
    measure(`${screen}, ${theme}`, axeFindings)
  }
  measure(screen, (win) => smallTargets(win.document))
  textSize('200%')
  measure(`${screen}, 200% text`, sideways)
  textSize('')
  for (const [width, height] of [
    [320, 568],
    [640, 360],
    [360, 640],
  ] as const) {
    cy.viewport(width, height, { log: false })
    measure(`${screen}, ${width} x ${height}`, sideways)
  }
}

function inspectPage(heading: string, ...content: string[]): void {
  expectHeading(heading)
  sees(...content)
  inspect(heading)
}

function inspectDialog(title: string): void {
  dialog(title)
  inspect(title)
}

function inspectFit(turn: string): void {
  measure(turn, ({ document }) => [
    ...outOfSight(document),
    ...sidewaysScroll(document),
    ...smallTargets(document),
  ])
}

function loseLogs(win: Cypress.AUTWindow): Promise<void> {
  return new Promise((resolve) => {
    const opening = win.indexedDB.open('farkle-table')
    opening.onsuccess = () => {
      const writing = opening.result.transaction('entries', 'readwrite')
      writing.objectStore('entries').clear()
      writing.oncomplete = () => resolve(opening.result.close())
    }
  })
}

beforeEach(() => void (faults = []))
after(() => preferTheme(''))

describe('every screen and dialog, in both themes and at any size', () => {
  it('before a game', () => {
    openApp('/', startingDice(6, 6, 2, 5))
    inspectPage('Farkle Table', 'Keep score')
    tap('Keep score', 'Roll for it')
    inspectPage('Keep score', 'Player 2 starts.')
    tap('Which rules do we play?', 'Six dice', '300')
    inspectDialog('Which rules do we play?')
    tap('Not sure', '750', 'Any score', 'After ten rounds')
    inspectDialog('Which rules do we play?')
    closeDialog()
    tap('Edit rules')
    addCalls({ name: 'Wild die', does: 'Adds points' })
    setNotes('The youngest starts.')
    tap('Try a 1', 'Try a 2')
    openRule('Penalty')
    choose('Three farkles cost', '500')
    setTarget('many')
    setRule('Four to six alike', 'Every value')
    inspectDialog('Edit rules')
    setTarget('5000')
    cy.window().then((win) => cy.stub(win.navigator.clipboard, 'writeText').as('copy').resolves())
    tap('Share as a link')
    cy.contains('[aria-label=Notice]', 'Link copied')
    measure('A notice', axeFindings)
    tap('Dismiss')
    cy.get<Cypress.Agent<sinon.SinonStub>>('@copy').then((copy) =>
      goTo(new URL(copy.args[0]?.[0]).hash.slice(1)),
    )
    inspectPage('Shared house rules', 'Someone sent you these rules')

    goTo('/new/match')
    inspectPage('Play the computer')
    goTo('/learn')
    inspectPage('Learn', 'Tutorial')
    tap('Start practising')
    inspectPage('Practice table')
    goTo('/rules')
    tap('Glossary', 'Common questions', 'Tips', 'Farkle odds', 'When to bank')
    inspectPage('Rules of Farkle')
    goTo('/print')
    inspectPage('Print a score sheet')
    for (const layout of ['Two to a page', 'Rules card']) {
      tap(layout)
      measure(layout, axeFindings)
    }
    goTo('/settings')
    inspectPage('Settings')
    tap('Erase everything')
    inspectDialog('Erase everything?')
    closeDialog()
    tap('About')
    inspectPage('About')
    goTo('/game/unknown')
    inspectPage('No such game')
    goTo('/nowhere')
    inspectPage('Nothing here')
    expectNoFaults()
  })

  it('with real dice', () => {
    openApp()
    keepScore({ names: ['Ana', 'Ben', 'Cy'], preset: 'Boxed set' })
    tap('Add three 1s', 'Roll', 'Add three 6s', 'Bank 900')
    farkles('Ben')
    addDice('144')
    inspectPage("Cy's turn", "Two 4s don't score")
    tap('More')
    inspectDialog('More combinations')
    closeDialog()
    tap('Rules')
    inspectDialog('Boxed set')
    closeDialog()

    tap('Sheet')
    inspectDialog('Score sheet')
    tap('Ana, round 1')
    fill('Points', '450')
    inspectDialog("Ana's turn, round 1")
    closeDialog()
    tap('Adjust a total')
    inspectDialog('Adjust a total')
    closeDialog()
    closeDialog()

    tap('Menu')
    inspectDialog('Menu')
    tap('Players and seats', 'Change Ben')
    inspectDialog('Players and seats')
    tap('Colour and token of Ben')
    inspectDialog("Ben's colour and token")
    closeDialog()
    tap('Add player')
    inspectDialog('Add player')
    closeDialog()
    closeDialog()
    tap('Menu', 'Change the rules')
    inspectDialog('Change the rules')
    closeDialog()

    tap('Type a total')
    banks('Cy', 10_000)
    inspectPage("Ana's turn", 'Final turns')
    tap('Menu', 'Big view')
    cy.control('Back to the game')
    inspect('Big view')
    tap(
      'Back to the game',
      'Menu',
      'Players and seats',
      'Change Ana',
      'Leave the game',
      'Change Ben',
      'Leave the game',
      'Done',
    )
    inspectPage('Cy wins')
    tap('Export')
    inspectDialog('Export')
    expectNoFaults()
  })

  it('with digital dice', () => {
    const cpus = heldCpus()
    openApp('/', seeded('15'.repeat(32)), cpus.prepare)
    playMatch({ rules: () => setTarget('2000') })
    switchOn('Coach', 'Win chances')
    tap('Roll')
    selectDice('12')
    cy.contains('.coach', 'exact', { timeout: 120_000 })
    inspectPage('Your turn', "A 2 doesn't score")
    tap('Coach')
    inspectDialog('Coach')
    closeDialog()
    tap('Select a 1 and a 5', 'Bank 150')
    expectUp('Pip')
    cpus.beat()
    inspectPage("Pip's turn")
    tap('Play log')
    inspectDialog('Play log')
    closeDialog()
    tap('Skip to my turn')
    inspectDialog('While you waited')
    closeDialog()
    tap('Menu')
    inspectDialog('Menu')
    tap('End the game now')
    inspectDialog('End the game now')
    closeDialog()

    tap('Home')
    inspectPage('Farkle Table', 'Resume')
    tap('Learn', 'Start the tutorial', 'Roll')
    expectRoll('312653')
    inspect('Tutorial')
    tap('Home', 'Resume', 'Menu', 'End the game now', 'End the match')
    sees('Ended early')
    tap('Menu', 'Are the dice fair?')
    dialog('Menu').should('contain', 'matches the seed')
    inspectDialog('Menu')
    expectNoFaults()
  })

  it('when storage fails', () => {
    openApp()
    keepScore()
    switchOn('Coach')
    tap('Type a total', '3', '50')
    cy.contains('.coach', 'exact', { timeout: 120_000 })
    tap('Coach')
    inspectDialog('Coach')
    closeDialog()
    cy.window().then((win) =>
      cy
        .stub(win.IDBObjectStore.prototype, 'put')
        .throws(new win.DOMException('No room', 'QuotaExceededError'))
        .as('put'),
    )
    tap('Bank 350')
    cy.contains('[role=alert]', 'out of storage')
    inspect('A failed write')
    cy.get('@put').invoke('restore')
    tap('Retry')
    expectUp('Player 2')

    tap('Home')
    cy.window().then(loseLogs)
    tap('Resume')
    inspectPage('This game is damaged')
    expectNoFaults()
  })

  it('after a game', () => {
    openApp()
    keepScore({ names: ['Ana', 'Ben'], rules: () => setTarget('1000') })
    tap('Menu', 'Players and seats', 'Change Ben', 'Sit out', 'Done')
    inspectPage('Waiting for players')
    // A whole roll, so that the review has luck to tell of.
    tap('Ben is back', ...[...'122346'].map((face) => `Add a ${face}`), 'Bank 100')
    farkles('Ben')
    tap('Add three 1s', 'Bank 1,000')
    farkles('Ben')
    tap('Review')
    cy.contains('Luck and skill', { timeout: 120_000 })
    inspectPage('Review')
    goTo('/history')
    inspectPage('History', 'Ana won')
    tap('Ana won')
    inspectPage('Game', 'Score sheet')
    tap('Print')
    inspectPage('Print the sheet')
    goTo('/players')
    inspectPage('Players', '1 win')
    tap('Ana')
    inspectPage('Ana', 'Head to head')
    tap('Rename')
    inspectDialog('Rename')
    closeDialog()
    tap('Merge')
    inspectDialog('Merge players')
    expectNoFaults()
  })
})

describe('a turn at a full table on a small phone', () => {
  const names = [
    'Wolfgang-Maximilian',
    'Bartholomew Windsor',
    'Christabel Montague',
    'Wilhelmina Woodward',
    'Evangeline Marchant',
    'Maximiliana Whitmore',
    'Gwendolyn Hammersley',
    'Montgomery Wimbledon',
    'Christopher Montague',
    'Alexandrina Thornton',
    'Konstantinos Pappas',
    'Henrietta Winterbourne',
  ] as const

  const SAFE_AREAS = { top: 47, bottom: 34 }

  /** Every farkle costs 1,000, with no floor, and 1,000 starts the final turns. */
  function harshRules(): void {
    setTarget('1000')
    chooseRule('Opening', '500')
    openRule('Penalty')
    choose('Three farkles cost', '1,000')
    fill('Farkles in a row', '1')
    tap('Stop at a lowest total')
  }

  it('needs no scrolling with real dice', () => {
    openApp()
    keepScore({ names: [...names], rules: harshRules })
    farkles(names[0])
    farkles(names[1])
    expectScores(...names.map((name, seat) => `${name} ${seat < 2 ? '-1,000' : '0'}`))
    inspectFit('An empty tray')
    tap('Add a 1', 'Roll')
    addDice('144')
    sees("Two 4s don't score")
    inspectFit('Dead dice')
    tap('One more 4', 'Roll', 'Add a 5', 'Roll', 'Straight', 'Bank 2,150')

    sees('Final turns', '2,150 to beat')
    inspectFit('The final turns')
    addDice('111')
    sees('Separate rolls?')
    inspectFit('The final turns, with a chip')
    switchOn('Coach', 'Win chances')
    cy.get('.score-chance', { timeout: 120_000 })
    inspectFit('The final turns, with the coach')
    tap('Type a total', '9', '50')
    cy.control('Bank 950')
    inspectFit('The final turns, with the keypad')
    expectNoFaults()
  })

  it('needs no scrolling with digital dice', () => {
    openApp('/new/match', seeded('dae3'.padStart(64, '0')))
    fillSetup({ names: [...names], rules: harshRules })
    for (const name of names.slice(1)) cy.control(`Who plays ${name}`).select('Person')
    startGame()
    for (const name of names.slice(0, 2)) {
      expectUp(name)
      tap('Roll')
    }
    expectScores(...names.map((name, seat) => `${name} ${seat < 2 ? '-1,000' : '0'}`))
    inspectFit('After a farkle')
    tap('Roll')
    selectDice('111')
    sees('Take all, bank 1,050')
    inspectFit('A selection')
    tap('Bank 1,000')

    sees('Final turns', '1,000 to beat')
    inspectFit('The final turns')
    tap('Roll')
    expectRoll('462231')
    cy.control('Die showing 1').should('have.attr', 'aria-pressed', 'true')
    selectDice('2')
    inspectFit('The final turns, with a selection')
    switchOn('Coach', 'Win chances')
    cy.get('.score-chance', { timeout: 120_000 })
    inspectFit('The final turns, with the coach')
    expectNoFaults()

    cy.log('**A notch and a home bar leave Roll and Bank where they can be reached**')
    cy.get('main').invoke('css', 'padding-block', `${SAFE_AREAS.top}px ${SAFE_AREAS.bottom}px`)
    for (const name of ['Set aside and roll', 'Bank'])
      cy.control(name).should(([button]) =>
        expect(button?.getBoundingClientRect().bottom).to.be.at.most(640 - SAFE_AREAS.bottom + 1),
      )
  })

  it('gives six totals 32 px or more on a larger phone, each with its gap', () => {
    cy.viewport(390, 844)
    openApp()
    keepScore({ names: Array<string>(6).fill('') })
    tap('Straight', 'Bank 1,500')
    seat('Player 6').should('contain', '1,500 behind')
    cy.get('.score-total').should(($totals) => {
      const sizes = $totals.toArray().map((total) => parseFloat(Cypress.$(total).css('font-size')))
      expect(sizes.filter((size) => size >= 32)).to.have.length(6)
    })
  })
})

describe('unusual names', () => {
  it('stay text, and break no layout', () => {
    const [markup, emoji, arabic] = ['<img src=x><b>Bo</b>', '🎲 Zoë 👩‍👩‍👧', 'عبد الله']
    openApp('/new/table')
    tap('Add player')
    ;[markup, emoji, arabic].forEach((name, seat) => {
      cy.control(`Name of player ${seat + 1}`)
        .invoke('val', name)
        .trigger('input')
    })
    startGame()
    tap('Add a 1', 'Bank 100')
    farkles(emoji)
    expectUp(`\u2068${arabic}\u2069`)
    tap('Add a 5', 'Bank 50')
    expectScores(`${markup} 100`, `${emoji} 0`, `${arabic} 50`)
    sees(`Last: \u2068${arabic}\u2069 banked 50`)
    inspectFit('Unusual names')

    tap('Sheet')
    dialog('Score sheet').should('contain', markup)
    cy.get('img, b').should('not.exist')
    closeDialog()
    tap('Home')
    sees(markup)
    cy.get('img, b').should('not.exist')
    measure('Home', (win) => sidewaysScroll(win.document))
    expectNoFaults()
  })
})
