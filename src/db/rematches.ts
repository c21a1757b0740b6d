import type { Database } from './database'
import type { GameRow } from './rows'
import type { FullSetup } from '@/domain'

/** The last to be started of a game and its rematches. */
export async function latestOfSeries(db: Database, series: string): Promise<GameRow | undefined> {
  const games = await db.read(() => db.games.where({ series }).sortBy('startedAt'))
  return games.findLast(({ shelf }) => shelf !== 'unlisted')
}

/** The id of this very rematch, if it has been started already and nobody has played in it. */
export async function waitingRematch(
  db: Database,
  series: string,
  setup: FullSetup,
): Promise<string | undefined> {
  const games = await db.games.where({ series }).toArray()
  return games.find((game) => game.length === 0 && JSON.stringify(game.setup) === JSON.stringify(setup))?.id
}
