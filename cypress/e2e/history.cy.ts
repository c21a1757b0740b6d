import { setTarget } from '../support/editor'
import { addDice, banks, expectScores, farkles, keepScore } from '../support/game'
import { dialog, expectHeading, expectTexts, fill, goTo, openApp, sees, tap, tidy } from '../support/steps'

const FIXTURE = 'tests/fixtures/backup-format-1.json'

/** Taps a control that saves a file, and gives the file's text. */
function download(control: string): Cypress.Chainable<string> {
  cy.window().then((win) => {
    const files: Blob[] = []
    const create = win.URL.createObjectURL
    win.URL.createObjectURL = (file) => {
      files.push(file as Blob)
      return create(file)
    }
    cy.wrap(files).as('files')
  })
  tap(control)
  return cy
    .get<Blob[]>('@files')
    .should('have.length', 1)
    .then((files) => new Response(files[0]).text())
}

function restore(file: Cypress.FileReference, ...report: string[]): void {
  goTo('/history')
  cy.control('Restore').selectFile(file)
  expectTexts('.backup-report p', report)
}

const fileOf = (text: string): Cypress.FileReference => ({
  contents: Cypress.Buffer.from(text),
  fileName: 'b.txt',
})

/** The words of History and of Ana's statistics, less the card that changes for as long as the solver works. */
function whatIsShown(): Cypress.Chainable<string[]> {
  goTo('/history')
  cy.get('.game-card').should('have.length', 2)
  return cy.get('.history-day').then(($games) => {
    const games = tidy($games.text())
    tap('Players', 'Ana')
    cy.get('.career-figures')
    return cy.get('main').then(($page) => {
      const $copy = $page.clone()
      $copy.find('.decisions').remove()
      return [games, tidy($copy.text())]
    })
  })
}

function playShortGame(): void {
  keepScore({ names: ['Ana', 'Zoë'], rules: () => setTarget('1000') })
  addDice('111236')
  tap('Bank 1,000')
  addDice('5')
  tap('Bank 50')
  cy.control('Rematch')
}

function openFixture(): void {
  openApp('/history')
  cy.control('Restore').selectFile(FIXTURE)
  cy.get('.game-card').should('have.length', 4)
}

describe('history', () => {
  it('plays, backs up, erases, restores twice, and finds the same history and statistics', () => {
    openApp()
    playShortGame()
    tap('Rematch')
    farkles('Zoë')
    tap('Type a total')
    banks('Ana', 350)
    expectScores('Zoë 0', 'Ana 350')

    whatIsShown().then((before) => {
      expectTexts('.career-figures dd', ['1', '1', '0', '1', '1,000', '1,000', '0%', '0', '0'])
      cy.checkAxe()
      goTo('/history')
      download('Back up').then((backup) => {
        sees('Backed up 2 games.')
        cy.checkAxe()
        goTo('/settings')
        sees('Last backup:')
        tap('Erase everything')
        dialog('Erase everything?')
        cy.checkAxe()
        tap('Erase for good')
        sees('No backup yet')
        cy.get('dialog').should('not.exist')
        goTo('/history')
        sees('No games yet')

        cy.control('Restore').selectFile(fileOf(backup))
        sees('Added 2 games, 2 players')
        restore(fileOf(backup), 'Nothing to add.', '2 games were here already.')
        restore(
          fileOf(backup.slice(0, -50)),
          'This backup is cut short. Copy or download it again.',
          'Nothing has changed.',
        )
        cy.reload()
        whatIsShown().should('deep.equal', before)
      })
    })
  })

  it('filters, exports, deletes and undoes', () => {
    openFixture()
    tap('Digital')
    expectTexts('.game-card strong', ['Zoe won'])
    tap('All')
    cy.get('.game-card').should('have.length', 4)
    cy.control('Player').select('=1+1')
    expectTexts('.game-card strong', ['Zoë won'])
    tap('Zoë won')
    sees('Score sheet')
    cy.checkAxe()
    download('Export as CSV').should('match', /'=1\+1.Final total...450/)
    tap('Delete')
    sees('No games match')
    tap('Deleted games')
    sees('Zoë won', '30 days left')
    cy.checkAxe()
    tap('Delete for good')
    dialog('Delete this game for good?')
    cy.checkAxe()
    tap('Cancel')
    tap('Undo')
    sees('No deleted games')
    tap('Back')
    expectTexts('.game-card strong', ['Zoë won'])
    cy.control('Player').select('Everyone')
    cy.get('.game-card').should('have.length', 4)
  })

  it('renames and merges players, and undoes the merge', () => {
    openFixture()
    tap('Players', 'Ben', 'Rename')
    fill('Name', 'zoë')
    cy.contains('Another player has this name')
    fill('Name', 'Benjamin{enter}')
    expectHeading('Benjamin')
    tap('Merge with someone')
    dialog('Merge players')
    cy.control('Zoë').should('contain', 'Has played at the same table')
    cy.control('Cy').should('not.contain', 'same table')
    tap('Cy')
    expectHeading('Cy')
    cy.get('.career-figures dd').first().should('have.text', '1')
    tap('Undo')
    expectHeading('Benjamin')
  })

  it('goes on around a damaged game, and exports it', () => {
    openFixture()
    cy.then(
      () =>
        new Promise((resolve) => {
          const opening = indexedDB.open('farkle-table')
          opening.onsuccess = () => {
            const writing = opening.result.transaction('games', 'readwrite')
            writing
              .objectStore('games')
              .put({ id: 'bad', kind: 'table', shelf: 'open', startedAt: 1, updatedAt: 1 })
            writing.oncomplete = () => resolve(opening.result.close())
          }
        }),
    )
    goTo('/')
    cy.get('.resume').should('have.length', 2)
    goTo('/players')
    sees('2 games · 2 wins')
    goTo('/history')
    download('Back up').then((backup) => {
      sees('1 damaged record')
      cy.control('Restore').selectFile(fileOf(backup))
      sees('Left out 1 record')
    })
    tap('Damaged game')
    download('Export').should('contain', '"id":"bad"')
  })

  it('reviews a game, and tries its costliest decision again', () => {
    openApp()
    playShortGame()
    goTo('/history')
    tap('Ana won', 'Review')
    cy.contains('.mistake', 'Zoë, round 1', { timeout: 30_000 }).should('not.contain', 'Roll 5 dice')
    tap('Show the answer')
    cy.get('.mistake').first().should('contain', 'Bank 50').and('contain', 'Roll 5 dice')
    sees('The figures are exact.', 'Left out: the luck of 1 turn entered without whole rolls.')
    sees('Ana led from the first round and won by 950.', 'Round 1: Zoë banked 50')
    tap('Previous turn')
    sees('Round 1: Ana banked 1,000')
    cy.get('body').type('{leftArrow}')
    sees('Before the first turn')
    cy.get('.chart-mark').first().should('have.text', '1')
    tap('As a table')
    expectTexts('.chart-card tbody td', ['0', '0', '1,000', '0', '1,000', '50'])
    cy.checkAxe()
    cy.contains('.mistake', 'Zoë').contains('Try it again').click()
    expectScores('Ana 1,000', 'Zoë 0')
    cy.control(/^Roll/)
  })

  it('corrects a past game on its sheet, undoes that, and seats the table again from Home', () => {
    openApp()
    playShortGame()
    goTo('/history')
    cy.contains('.game-card', 'House rules')
    tap('Ana won')
    cy.get('.sheet tbody button').last().click()
    fill('Points', '2000')
    tap('Save correction')
    sees('Zoë won')
    cy.checkAxe()
    goTo('/players')
    cy.contains('.players-list a', 'Zoë').should('contain', '1 win')
    goTo('/history')
    tap('Zoë won', 'Undo')
    sees('Ana won')
    goTo('/')
    cy.control('Play again Ana and Zoë')
    cy.checkAxe()
    tap('Play again')
    expectScores('Zoë 0', 'Ana 0')
    tap('Home')
    cy.control('Resume')
    cy.contains('Play again').should('not.exist')
  })

  it('previews house rules from a link, and saves them only when asked', () => {
    const table = [1000, 200, 300, 400, 500, 600].map((triple, face) => [face ? 0 : 100, 0, triple, 0, 0, 0])
    const rules = [table, Array(8).fill(0), 7500, 0, 0, 'optional', 'immediate', null, false]
    const route = `/house-rules/${btoa(JSON.stringify([1, 'Cabin', ...rules])).replaceAll('=', '')}`
    openApp(route.slice(0, -9))
    sees('This link is incomplete')
    goTo(route)
    sees('7,500')
    cy.checkAxe()
    goTo('/history')
    download('Back up').should('not.contain', 'Cabin')
    goTo(route)
    tap('Save these rules', 'Keep score')
    sees('Cabin')
  })
})
