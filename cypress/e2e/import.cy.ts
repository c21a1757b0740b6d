import { dialog, expectHeading, expectTexts, fill, goTo, openApp, sees, tap } from '../support/steps'

const SHEET = [
  'Farkle nights',
  '',
  'Date;Ana;Benn;Zoë;Notes',
  '06/01/2024;10.250;8.400;950;<b>New year</b>',
  '03/02/2024;7.900;10.050;;',
  '04/02/2024;lots;10.050;;',
  '09/03/2024;-500;6.200;11.000;',
].join('\r\n')

function chooseFile(contents: string | Blob, encoding: 'utf8' | 'utf16le' | 'latin1' = 'utf8'): void {
  cy.then(() => (typeof contents === 'string' ? contents : new Response(contents).text())).then((text) =>
    cy
      .control('Choose a file')
      .selectFile({ contents: Cypress.Buffer.from(text, encoding), fileName: 'games.csv' }),
  )
}

function paste(text: string): void {
  cy.control('Paste from a spreadsheet').invoke('val', text).trigger('input')
}

const setDate = (day: string): void => void cy.control('Date').type(day)

describe('results from paper', () => {
  for (const encoding of ['utf8', 'utf16le', 'latin1'] as const)
    it(`reads a name with an accent in ${encoding}`, () => {
      openApp('/import')
      chooseFile('Date,Ana,Zoë\n2023-12-24,5000,10000', encoding)
      tap('Add 1 result', 'History')
      expectTexts('.game-card strong', ['Zoë won'])
    })

  it('imports a sheet, undoes that, and adds nothing twice', () => {
    openApp('/history')
    tap('Import results')
    cy.checkAxe()
    chooseFile('PK\x03\x04')
    sees('Save it as CSV')

    paste('Date\tAna\tBen\n2023-12-24\t5000\t10000')
    tap('Add 1 result')
    sees('Added 1 result')
    cy.checkAxe()

    chooseFile(`\ufeff${SHEET}`, 'utf16le')
    sees('Which day is 06/01/2024?')
    cy.contains('button', 'Add 3').should('not.exist')
    tap(/January/)
    sees('Line 6: “lots” is not a score', '<b>New year</b>')
    cy.control('Benn').select('Ben')
    cy.checkAxe()
    tap('Add 3 results', 'Undo')
    tap('Add 3 results')
    sees('Added 3 results')

    chooseFile(SHEET.replace('lots', '300'))
    tap(/January/)
    sees('3 are here already')
    cy.control('Benn').find(':selected').should('contain', 'Ben').and('not.contain', 'New')
    tap('Add 1 result', 'History')
    expectTexts('.game-card strong', ['Zoë won', 'Ben won', 'Ben won', 'Ana won', 'Ben won'])
    cy.checkAxe()

    const files: Blob[] = []
    cy.window().then((win) => {
      const create = win.URL.createObjectURL
      win.URL.createObjectURL = (file) => (files.push(file as Blob), create(file))
    })
    tap('Export results')
    cy.wrap(files).should('have.length', 1)
    tap('Import results')
    cy.then(() => chooseFile(files[0] ?? ''))
    sees('5 are here already')
    cy.control('Nothing new to add').should('be.disabled')

    goTo('/history')
    cy.reload()
    tap('Import results', 'Undo the last import')
    goTo('/history')
    cy.get('.game-card').should('have.length', 4)
  })

  it('adds a result by hand, edits it, deletes it and brings it back', () => {
    openApp('/history')
    tap('Add a result')
    fill('Name of player 1', 'Ana')
    fill('Name of player 2', 'Ben')
    setDate('2024-03-14')
    tap('Save result')
    sees('Enter every total, or tap the winner’s star.')
    cy.checkAxe()
    tap('Ben won', 'Save result')
    expectHeading('History')
    cy.get('.game-card').should('contain', 'Ben won').and('not.contain', '0')

    tap('Dismiss', 'Ben won')
    expectHeading('Result')
    cy.checkAxe()
    tap('Edit')
    dialog('Edit')
    tap('Ben won')
    fill('Total of player 1', '10.250')
    fill('Total of player 2', '8400')
    fill('Note', 'On the train')
    cy.checkAxe()
    tap('Save result')
    cy.get('dialog[open]').should('not.exist')
    sees('Ana won', '10,250', 'On the train')

    tap('Delete')
    sees('No games yet')
    tap('Undo')
    cy.get('.game-card').should('contain', 'On the train')
  })

  it('gives a game another date and a note', () => {
    openApp('/history')
    cy.control('Restore').selectFile('tests/fixtures/backup-format-1.json')
    cy.get('.game-card').should('have.length', 4).first().click()
    tap('Date and note')
    dialog('Date and note')
    setDate('2019-07-04')
    fill('Note', 'At the lake')
    cy.checkAxe()
    tap('Save')
    cy.get('dialog[open]').should('not.exist')
    sees('2019', 'At the lake')
    goTo('/history')
    cy.get('.history-day').last().should('contain', '2019').and('contain', 'At the lake')
  })
})
