import { setTarget } from '../support/editor'
import { banks, keepScore } from '../support/game'
import {
  closeDialog,
  dialog,
  expectHeading,
  expectTexts,
  fill,
  goTo,
  openApp,
  sees,
  tap,
} from '../support/steps'

const WEEKS = 156

function dayFromNow(days: number): string {
  const date = new Date()
  date.setDate(date.getDate() + days)
  return date.toLocaleDateString('sv')
}

/** Ana's, Ben's and Cy's totals, which come round every four weeks. */
const TOTALS = ['9500,7000,10000', '9500,10000,7000', '10000,9500,7000', '10000,9500,7000']
const THREE_YEARS = [
  'Date,Ana,Ben,Cy',
  ...Array.from({ length: WEEKS }, (_, at) => WEEKS - at).map(
    (ago) => `${dayFromNow(-7 * ago)},${TOTALS[ago % 4]}`,
  ),
].join('\n')

/** The last four weeks from the file, the result added by hand, and the game. */
const LEAGUE = [
  ['105.4', '6', '3', '50%', '2.0', 'Lost, Lost, Lost, Won, Won'],
  ['101.4', '5', '2', '40%', '1.6', 'Lost, Won, Won, Lost, Lost'],
  ['93.0', '5', '1', '20%', '2.0', 'Lost, Lost, Lost, Won, Lost'],
]

const fileOf = (text: string): Cypress.FileReference => ({
  contents: Cypress.Buffer.from(text),
  fileName: 'a.csv',
})
const setDay = (label: string, days: number): unknown =>
  cy.control(label).type(dayFromNow(days), { delay: 0 })
const expectOrder = (...names: string[]): void => expectTexts('.book-table tbody a', names)

/** Taps a control that saves a file, and gives the file's text. */
function download(control: string): Cypress.Chainable<string> {
  const files: Blob[] = []
  cy.window().then((win) => {
    const create = win.URL.createObjectURL
    win.URL.createObjectURL = (file) => (files.push(file as Blob), create(file))
  })
  tap(control)
  return cy
    .wrap(files)
    .should('have.length', 1)
    .then(() => new Response(files[0]).text())
}

function importThreeYears(): void {
  cy.control('Choose a file').selectFile(fileOf(THREE_YEARS))
  tap(`Add ${WEEKS} results`)
  sees(`Added ${WEEKS} results`)
}

function expectLeague(): void {
  goTo('/history')
  tap('Standings')
  sees('Ana is champion', `${WEEKS + 2} games`)
  tap('Seasons', 'League')
  sees('Cy leads', '6 games')
  expectOrder('Cy', 'Ana', 'Ben')
  expectTexts('.book-table td', LEAGUE.flat())
}

describe('the record book', () => {
  it('names two new records in short on a small phone, and in full on a larger one', () => {
    openApp('/')
    keepScore({ names: ['Ana', 'Cy'], rules: () => setTarget('1000') })
    tap('Type a total')
    banks('Ana', 1000)
    banks('Cy', 500)
    tap('Rematch')
    banks('Cy', 2000)
    banks('Ana', 500)
    sees('2 new records!', 'Best turn · Highest total')
    cy.get('.new-records').should('not.contain', 'Before')
    cy.viewport(390, 844)
    sees('Best turn · 2,000', 'Cy · Before: 1,000 (Ana)')
  })

  it('takes in three years from paper and a record game, and is the same after a restore', () => {
    openApp('/standings')
    sees('No results yet')
    tap('Import results')
    importThreeYears()
    goTo('/standings')
    tap('Import results')
    cy.control('Choose a file').selectFile(fileOf(THREE_YEARS))
    sees('Nothing new to add')

    goTo('/results/new')
    fill('Name of player 1', 'Ben')
    fill('Total of player 1', '5000')
    fill('Name of player 2', 'Cy')
    fill('Total of player 2', '9000')
    tap('Save result')
    expectHeading('History')
    cy.get('.notice').should('contain', 'Result saved')
    goTo('/results/new')
    expectHeading('Add a result')
    cy.get('.notice', { timeout: 1000 }).should('not.exist')

    goTo('/')
    keepScore({ names: ['Ana', 'Cy'], rules: () => setTarget('1000') })
    tap('Type a total')
    banks('Ana', 1000)
    banks('Cy', 1050)
    sees('New record!', 'Closest finish · Won by 50', 'Cy · Before: Won by 500')
    cy.get('.new-records').should('not.contain', '(Cy)')
    cy.checkAxe()
    tap("Undo Cy's bank")
    banks('Cy', 2000)
    sees('Cy wins')
    cy.contains('New record').should('not.exist')
    tap("Undo Cy's bank")
    banks('Cy', 1050)
    cy.reload()
    tap('New record!')
    expectTexts('.record strong', ['1,050', '10,000', 'Won by 50', '1 turn', '2 in a row'])
    cy.checkAxe()
    tap('Closest finish')
    sees('Cy won')
    cy.control('Send to BG Stats').should('have.attr', 'href').and('contain', 'app.bgstatsapp.com')

    goTo('/seasons')
    tap('New season', 'Save')
    dialog('New season').should('contain', 'Give the season a name')
    cy.checkAxe()
    fill('Name', 'League')
    setDay('From', -30)
    setDay('To', 1)
    tap('Save')
    cy.get('dialog').should('not.exist')
    expectLeague()
    cy.checkAxe()

    goTo('/history')
    download('Back up').then((backup) => {
      goTo('/settings')
      tap('Erase everything', 'Erase for good')
      sees('No backup yet')
      cy.get('dialog').should('not.exist')
      goTo('/standings')
      sees('No results yet')
      goTo('/history')
      cy.control('Restore').selectFile(fileOf(backup))
      cy.contains('.backup-report', 'Added')
      expectLeague()
    })
  })

  it('sorts, exports, crowns a season that is over, and takes its deletion back', () => {
    openApp('/import')
    importThreeYears()
    goTo('/standings')
    tap('Mean place')
    expectOrder('Ana', 'Ben', 'Cy')
    tap('Mean place')
    expectOrder('Cy', 'Ben', 'Ana')
    download('Export as CSV').should('match', /\n1,Ana,141.935,156,78,0.5,1.5,"Lost, Lost, Won, Won, Lost"/)
    tap('Any dates')
    setDay('From', -8)
    sees('Ben leads', '1 game')
    cy.checkAxe()

    tap('Seasons', 'New season', 'This evening')
    setDay('From', -28)
    setDay('To', -28)
    fill('Name', 'Party{enter}')
    cy.get('dialog').should('not.exist')
    sees('Party', 'Cy is champion')
    cy.checkAxe()
    tap('Edit Party')
    dialog('Edit season')
    cy.checkAxe()
    closeDialog()
    tap('Edit Party', 'Delete')
    sees('No seasons yet')
    tap('Undo')
    sees('Cy is champion')

    tap('Records', 'Highest total')
    cy.location('hash').should('contain', '#/results/')
    goTo('/players')
    expectTexts('.players-list strong', ['Ana', 'Ben', 'Cy'])
    tap('Ana')
    sees('Won 78 of 156 games', 'Won 117 · Lost 39')
    cy.contains('Best turn').should('not.exist')
  })
})
