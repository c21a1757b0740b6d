import type { Database } from './database'
import type { GameRow } from './rows'

/** The last to be started of a game and its rematches. */
export async function latestOfSeries(db: Database, series: string): Promise<GameRow | undefined> {
  const games = await db.read(() => db.games.where({ series }).sortBy('startedAt'))
  return games.findLast(({ shelf }) => shelf !== 'unlisted')
}
