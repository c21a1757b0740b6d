import { mergesOf } from '@/domain/people'
import { challengerOf, ladderOf, type Rung } from '@/domain/rivals'
import type { Database } from './database'
import { everyone } from './people'
import type { GameRow } from './rows'
import { shelved } from './shelves'
import { hasValidSummary, withSummaries } from './summaries'
import { supersededVersions } from './versions'

type LadderRow = GameRow & { ladder: string }

const isOnLadder = (row: GameRow): row is LadderRow => !!row.ladder

/** The matches on the ladder, oldest first. Of a match that a restore kept in two versions, only one counts. */
export async function ladderMatches(db: Database): Promise<LadderRow[]> {
  const [all, superseded] = await db.read(() =>
    Promise.all([db.games.orderBy('ladder').toArray(), supersededVersions(db)]),
  )
  const counted = all.filter((row) => !superseded.has(row.id))
  return (await withSummaries(db, counted))
    .filter(isOnLadder)
    .filter(hasValidSummary)
    .sort((a, b) => a.startedAt - b.startedAt)
}

/** Those of the matches that this person played. All guests count as one, ''. */
async function playedBy(db: Database, person: string, matches: LadderRow[]): Promise<LadderRow[]> {
  const whoIs = mergesOf(await everyone(db))
  return matches.filter(({ summary }) => whoIs(challengerOf(summary.players)) === whoIs(person))
}

/** The device's ladder, with this person's records. */
export async function ladderFor(db: Database, person: string): Promise<Rung[]> {
  const matches = await ladderMatches(db)
  return ladderOf(matches, await playedBy(db, person, matches))
}

/** The id of this person's match against this rival that is still being played. Call inside a transaction. */
export async function unfinishedMatch(db: Database, rival: string, person = ''): Promise<string | undefined> {
  const [open, superseded] = await Promise.all([shelved(db, 'open').toArray(), supersededVersions(db)])
  const matches = open
    .filter(isOnLadder)
    .filter((row) => row.ladder === rival && hasValidSummary(row) && !superseded.has(row.id))
  return (await playedBy(db, person, matches)).at(-1)?.id
}
