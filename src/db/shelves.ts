import type { Collection } from 'dexie'
import type { Database } from './database'
import type { GameRow, Shelf } from './rows'

/** The games on a shelf, by when they were last played. A clock can be set to before 1970. */
export const shelved = (db: Database, shelf: Shelf): Collection<GameRow, string> =>
  db.games.where('[shelf+updatedAt]').between([shelf, -Infinity], [shelf, Infinity])

/** The most recently played games on a shelf. */
export function gamesOn(db: Database, shelf: Shelf, limit: number): Promise<GameRow[]> {
  return db.read(() => shelved(db, shelf).reverse().limit(limit).toArray())
}
