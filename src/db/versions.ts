import type { Database } from './database'
import type { GameHeader, GameRow } from './rows'

/** The id that all versions of a game share. */
export const familyOf = ({ id, versionOf }: GameHeader): string => versionOf ?? id

/** It depends on the logs alone, so that two devices with the same games count the same ones. */
function byPrecedence(a: GameRow, b: GameRow): number {
  const finished = ({ shelf }: GameRow): number => Number(shelf === 'finished')
  return finished(b) - finished(a) || b.updatedAt - a.updatedAt || b.length - a.length
}

/** The games that another version of them keeps out of the statistics. Call inside a transaction. */
export async function supersededVersions(db: Database): Promise<Set<string>> {
  const versions = await db.games.orderBy('versionOf').toArray()
  const originals = await db.games.bulkGet([...new Set(versions.map(familyOf))])
  const counted = new Map<string, string>()
  const superseded = new Set<string>()
  for (const row of [...originals.flatMap((found) => found ?? []), ...versions].sort(byPrecedence)) {
    const family = familyOf(row)
    if (!counted.has(family)) counted.set(family, row.id)
    if (counted.get(family) !== row.id) superseded.add(row.id)
  }
  return superseded
}
