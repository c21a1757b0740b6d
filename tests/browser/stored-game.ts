import type { Page } from 'playwright-core'
import { DATABASE_NAME } from '@/db/database'
import { rowFor } from '@/db/games'
import type { Log } from '@/domain'

export const STORED_AT = Date.UTC(2026, 0, 15, 12)

/** Puts a game into the storage of a page that has the app open. */
export async function storeGame(page: Page, id: string, log: Log): Promise<void> {
  const { rules, players, dice } = log.start
  const setup = {
    rules,
    players: players.map(({ name, cpu, person }) => ({
      name,
      ...(cpu && { cpu }),
      ...(person && { person }),
    })),
    dice,
    solo: false,
  }
  const kind =
    dice === 'real' ? ({ kind: 'table' } as const) : ({ kind: 'match', seed: '0'.repeat(64) } as const)
  const row = rowFor({ id, ...kind, setup, series: id, startedAt: STORED_AT }, log, STORED_AT)
  const stored = JSON.stringify({ row, run: { game: id, seq: 0, entries: log.entries } })
  // The app makes the database before it shows anything.
  await page.locator('main').waitFor()
  await page.evaluate(
    ({ name, stored }) =>
      new Promise((resolve, reject) => {
        const { row, run } = JSON.parse(stored)
        const opening = indexedDB.open(name)
        opening.onerror = reject
        opening.onsuccess = () => {
          const writing = opening.result.transaction(['games', 'entries'], 'readwrite')
          writing.objectStore('games').put(row)
          if (run.entries.length > 0) writing.objectStore('entries').put(run)
          writing.onabort = reject
          writing.oncomplete = () => resolve(opening.result.close())
        }
      }),
    { name: DATABASE_NAME, stored },
  )
}
