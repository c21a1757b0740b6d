import { personWithId } from '@/domain/people'
import type { Database } from './database'
import type { GameRow } from './rows'
import { shelved } from './shelves'
import { hasValidSummary, withSummaries } from './summaries'

/**
 * The last begun of the games that have ended, with those who stayed to its end under their present names.
 * A correction does not make an old game the last. There is none while its rematch is being played.
 */
export async function lastTable(db: Database): Promise<GameRow | undefined> {
  const ended = await db.read(() =>
    db.games
      .orderBy('startedAt')
      .reverse()
      .filter(({ shelf }) => shelf === 'finished' || shelf === 'abandoned')
      .limit(1)
      .toArray(),
  )
  const [row] = (await withSummaries(db, ended)).filter(
    (one) => hasValidSummary(one) && one.summary.current === null && typeof one.series === 'string',
  )
  if (!row) return undefined
  const [rematches, people] = await db.read(() =>
    Promise.all([
      shelved(db, 'open')
        .filter(({ series }) => series === row.series)
        .count(),
      db.people.toArray(),
    ]),
  )
  if (rematches > 0) return undefined
  const stayed = row.summary.players.filter((seat) => seat.stayed ?? seat.rank !== null)
  // A rematch seats again those who left, if it cannot do without them.
  const players = (stayed.length > (row.summary.rounds ? 0 : 1) ? stayed : row.summary.players).map(
    (seat) => ({
      ...seat,
      name: personWithId(people, seat.person)?.name ?? seat.name,
    }),
  )
  return { ...row, summary: { ...row.summary, players } }
}
