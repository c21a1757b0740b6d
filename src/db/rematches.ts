import type { Database } from './database'
import type { GameRow } from './rows'
import type { FullSetup } from '@/domain'

/** The last to be started of a game and its rematches. */
export async function latestOfSeries(db: Database, series: string): Promise<GameRow | undefined> {
  const games = await db.read(() => db.games.where({ series }).sortBy('startedAt'))
  return games.findLast(({ shelf }) => shelf !== 'unlisted')
}

/** It has been played in, and has not ended. */
export const isUnderWay = (game: GameRow): boolean => game.shelf === 'open' && game.length > 0

/** The id of a rematch to open in place of a new one: one that is under way, or this very one with no turn yet. */
export async function rematchToOpen(
  db: Database,
  series: string,
  setup: FullSetup,
): Promise<string | undefined> {
  const game = await latestOfSeries(db, series)
  const waits = game?.length === 0 && JSON.stringify(game.setup) === JSON.stringify(setup)
  return game && (waits || isUnderWay(game)) ? game.id : undefined
}
