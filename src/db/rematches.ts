import type { Database } from './database'
import type { GameRow } from './rows'

/** The last to be started of a game and its rematches. */
export async function latestOfEvening(db: Database, evening: string): Promise<GameRow | undefined> {
  const games = await db.read(() => db.games.where({ evening }).sortBy('startedAt'))
  return games.findLast(({ shelf }) => shelf === 'open' || shelf === 'finished')
}
