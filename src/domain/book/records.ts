import type { Score } from './score'

export const RECORD_KINDS = [
  'bestTurn',
  'highestTotal',
  'comeback',
  'closestFinish',
  'quickestWin',
  'run',
] as const
export type RecordKind = (typeof RECORD_KINDS)[number]

export interface BookRecord {
  kind: RecordKind
  person: string
  /** Anyone else who reached the same figure in that game. */
  sharedWith?: string[]
  /** Points, or for `quickestWin` turns and for `run` wins. */
  figure: number
  /** The game that set it: of a run, the last. */
  score: Score
}

export type Records = Partial<Record<RecordKind, BookRecord>>

const SHORTEST_RUN = 2
const IS_LOWER_BETTER: RecordKind[] = ['closestFinish', 'quickestWin']

/** The target that has been won most often, or the higher of two. Wins are quick only against the same target. */
function usualTarget(scores: Score[]): number {
  const counts = new Map<number, number>()
  for (const { target } of scores) if (target) counts.set(target, (counts.get(target) ?? 0) + 1)
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0
}

/** From scores in the order of play. To equal a record in a later game is not to take it. */
export function recordsOf(scores: Score[], target = usualTarget(scores)): Records {
  const records: Records = {}
  const runs = new Map<string, number>()

  function offer(kind: RecordKind, person: string, figure: number, score: Score): void {
    if (figure <= 0) return
    const held = records[kind]
    if (!held || (IS_LOWER_BETTER.includes(kind) ? figure < held.figure : figure > held.figure))
      records[kind] = { kind, person, figure, score }
    else if (held.score === score && held.figure === figure && held.person !== person)
      (held.sharedWith ??= []).push(person)
  }

  for (const score of scores) {
    for (const { person, rank, total, bestTurn } of score.seats) {
      if (!person) continue
      offer('bestTurn', person, bestTurn, score)
      if (score.seats.length < 2) continue
      if (rank !== null) offer('highestTotal', person, total ?? 0, score)
      const run = rank === 1 ? (runs.get(person) ?? 0) + 1 : 0
      runs.set(person, run)
      if (rank !== 1) continue
      if (run >= SHORTEST_RUN) offer('run', person, run, score)
      offer('comeback', person, score.comeback, score)
      offer('closestFinish', person, score.margin, score)
      if (score.target === target) offer('quickestWin', person, score.turns, score)
    }
  }
  return records
}

export interface FallenRecord {
  now: BookRecord
  before: BookRecord
}

/** The records that a game took from an earlier one, and still holds. */
export function recordsFallenIn(scores: Score[], game: string): FallenRecord[] {
  const at = scores.findIndex(({ id, isPaper }) => id === game && !isPaper)
  if (at < 0) return []
  const target = usualTarget(scores)
  const [standing, earlier] = [recordsOf(scores, target), recordsOf(scores.slice(0, at), target)]
  return RECORD_KINDS.flatMap((kind) => {
    const [now, before] = [standing[kind], earlier[kind]]
    return now && before && now.score === scores[at] ? [{ now, before }] : []
  })
}
