import * as v from 'valibot'
import { RULES_SHAPE, type Rules } from '@/domain'
import { dayOf, type Day } from '@/domain/days'
import type { GameResult } from '@/domain/paper'
import { mergesOf, newNamesOf, withClearNames, type Renaming } from '@/domain/people'
import type { Database } from './database'
import { latestResults } from './paper/latest'
import { asTheyAreNow } from './paper/results'
import type { PaperResult } from './paper/rows'
import { isUnlisted, type GameRow } from './rows'
import { hasValidSummary, withSummaries } from './summaries'
import { supersededVersions } from './versions'

export type Mode = 'all' | 'table' | 'match'

export interface HistoryFilter {
  mode: Mode
  /** Empty for everyone. */
  person: string
}

/** Where something comes in History: by its day, and within that by when it was started or added. */
interface Dated {
  day: Day
  startedAt: number
}

export interface ListedResult extends GameResult, Dated {}

export interface ListedGame extends Pick<GameRow, 'id' | 'kind' | 'ladder'>, Dated {
  note: string | undefined
  /** Null for a game that is too damaged to have one. */
  summary: GameRow['summary'] | null
  newNames: Renaming[]
  /** Those that it was last played under, unless they cannot be read. */
  rules: Rules | null
  /** Another version of this game counts in its place. */
  superseded: boolean
}

export interface HistoryPage {
  games: ListedGame[]
  /** The same, with the results from paper among them. */
  entries: (ListedGame | ListedResult)[]
  more: boolean
}

const WITH_PLAYERS = v.object({ summary: v.object({ players: v.array(v.object({})) }) })

/** A summary of an older version still says who played. */
const namesPlayers = (row: GameRow): boolean => v.is(WITH_PLAYERS, row)

const WITH_RULES = v.object({ rules: RULES_SHAPE })

function rulesOf({ summary, setup }: GameRow): Rules | null {
  const holder = [summary, setup].find((one) => v.is(WITH_RULES, one))
  return holder?.rules ?? null
}

const latestFirst = (a: Dated, b: Dated): number =>
  a.day === b.day ? b.startedAt - a.startedAt : a.day < b.day ? 1 : -1

/** The newest games and results from paper that pass the filter. It walks indexes, and stops when it has enough. */
export async function listGames(
  db: Database,
  { mode, person }: HistoryFilter,
  limit: number,
): Promise<HistoryPage> {
  const { rows, papers, remarks, superseded, hasPerson, people } = await db.read(async () => {
    const people = await db.people.toArray()
    const whoIs = mergesOf(people)
    const isSeated = (seats: { person?: string }[]): boolean =>
      seats.some((seat) => whoIs(seat.person ?? '') === person)
    const hasPerson = (row: GameRow): boolean =>
      !person || (namesPlayers(row) && isSeated(row.summary.players))
    const passes = (row: GameRow): boolean =>
      (mode === 'all' ? !isUnlisted(row) : row.kind === mode) && (hasPerson(row) || !namesPlayers(row))
    const paperPasses = ({ players }: PaperResult): boolean =>
      (mode === 'all' || players.some(({ cpu }) => cpu) === (mode === 'match')) &&
      (!person || isSeated(players))

    const remarks = new Map((await db.remarks.toArray()).map((remark) => [remark.id, remark]))
    const [inPlace, redated, papers, superseded] = await Promise.all([
      db.games
        .orderBy('startedAt')
        .reverse()
        .filter((row) => !remarks.get(row.id)?.day && passes(row))
        .limit(limit + 1)
        .toArray(),
      db.games.bulkGet([...remarks.values()].flatMap(({ id, day }) => (day ? id : []))),
      latestResults(db, paperPasses, limit),
      supersededVersions(db),
    ])
    const rows = [...inPlace, ...redated.flatMap((row) => (row && passes(row) ? row : []))]
    return { rows, papers, remarks, superseded, hasPerson, people }
  })
  const dayOfGame = ({ id, startedAt }: GameRow): Day => remarks.get(id)?.day ?? dayOf(startedAt)
  const found: (Dated & { row?: GameRow; paper?: PaperResult })[] = [
    ...rows.map((row) => ({ row, day: dayOfGame(row), startedAt: row.startedAt })),
    ...papers.map((paper) => ({ paper, day: paper.day, startedAt: paper.addedAt ?? paper.updatedAt })),
  ]
  const page = found.sort(latestFirst).slice(0, limit)
  const shown = page.flatMap(({ row }) => row ?? [])
  const games = (await withSummaries(db, shown)).filter(hasPerson).map((row) => {
    const { id, kind, ladder, startedAt, summary } = row
    const players = hasValidSummary(row) ? withClearNames(summary.players, people) : null
    return {
      id,
      kind,
      ladder,
      startedAt,
      day: dayOfGame(row),
      note: remarks.get(id)?.note,
      summary: players && { ...summary, players },
      newNames: newNamesOf(players ?? [], people),
      rules: rulesOf(row),
      superseded: superseded.has(id),
    }
  })
  const present = asTheyAreNow(people)
  const results = page.flatMap(({ paper, startedAt }) =>
    paper ? { ...paper, startedAt, players: present(paper.players) } : [],
  )
  return { games, entries: [...games, ...results].sort(latestFirst), more: found.length > limit }
}

/** A day, and the hour that a change of the clocks can add. */
const LONGEST_DAY_MS = 25 * 3_600_000

/** The games that count, of the finished ones that began in the day from this time on. */
export async function finishedAround(db: Database, from: number): Promise<GameRow[]> {
  const [rows, superseded] = await db.read(() =>
    Promise.all([
      db.games
        .where('startedAt')
        .between(from, from + LONGEST_DAY_MS)
        .filter(({ shelf }) => shelf === 'finished')
        .toArray(),
      supersededVersions(db),
    ]),
  )
  return withSummaries(
    db,
    rows.filter(({ id }) => !superseded.has(id)),
  )
}
