import type { GameRow, LogCache } from './rows'

/** Which game a row is, and where its log ends. */
export type Head = Pick<GameRow, 'startedAt' | 'seed' | 'length' | 'lastEntry'>

/** Two versions of a game can be equally long. Format 1 kept no last entry, so there the length decides. */
const endsAlike = (one?: string, other?: string): boolean =>
  one === undefined || other === undefined || one === other

/** Practice starts again under the same id. */
const isSameGame = (one: Head, other: Head): boolean =>
  one.startedAt === other.startedAt && one.seed === other.seed

export const isSameHead = (one: Head, other: Head): boolean =>
  isSameGame(one, other) && one.length === other.length && endsAlike(one.lastEntry, other.lastEntry)

/** The fields that tie a cache to the log as this row has it. */
export function cacheFor({ id, length, lastEntry }: GameRow, version: number): LogCache {
  return { game: id, version, head: length, lastEntry }
}

export const isCacheFor = (row: GameRow, version: number, cache: LogCache): boolean =>
  cache.version === version && cache.head === row.length && endsAlike(cache.lastEntry, row.lastEntry)
