import type { Draft, Entry, FullSetup, Rules, Summary } from '@/domain'
import type { Solution } from '@/domain/strategy'
import type { Tally } from '@/domain/stats'

/** The version of everything stored and backed up. upgrade/steps.ts leads to it from every earlier one. */
export const FORMAT = 3

/**
 * Raise a cache's version when the same log or rules would now give something else, and it is worked
 * out again. `summary` covers a game's shelf too. A draft of another version is dropped, unless a step
 * of the upgrade carries it over.
 */
export const CACHE_VERSIONS = { summary: 3, tally: 6, solution: 1, draft: 1 }

export const GAME_KINDS = ['table', 'match', 'practice', 'tutorial', 'daily'] as const
export type GameKind = (typeof GAME_KINDS)[number]

/** Practice and the tutorial have one save each, whose id is the name of the kind. */
export const hasOneSave = ({ kind }: { kind: string }): boolean => kind === 'practice' || kind === 'tutorial'

/** Those and the daily games are not in History, and count in no statistics. */
export const isUnlisted = (game: { kind: string }): boolean => hasOneSave(game) || game.kind === 'daily'

/** What is known of a game before its first entry. */
export interface GameHeader {
  id: string
  kind: GameKind
  setup: FullSetup
  /** What digital dice come from: a secret or, for a daily game, the id of its date. */
  seed?: string
  /** Shared by a game and its rematches. */
  series: string
  /** The game of which this is another version, kept by a restore because the two logs differ. */
  versionOf?: string
  /** For a match on the ladder: the rival that it is played against. It counts in no statistics. */
  ladder?: string
  startedAt: number
}

/** Where a game is listed. Practice, the tutorial and daily games are `unlisted`. */
export const SHELVES = ['open', 'finished', 'abandoned', 'unlisted'] as const
export type Shelf = (typeof SHELVES)[number]

export interface GameRow extends GameHeader {
  format: number
  updatedAt: number
  /** How many entries the log holds, and so the next sequence number. */
  length: number
  /** The last entry's id, or '' before the first. A row that is as format 1 left it has none. */
  lastEntry?: string
  /** Like `summary`, a cache: replaying the log gives it again. */
  shelf: Shelf
  summary: Summary
  summaryVersion: number
}

/** Entries from sequence number `seq` on. Play adds them one to a row; a restore, a whole log at once. */
export interface EntryRun {
  game: string
  seq: number
  entries: Entry[]
}

/** A cache that belongs to a log as it once stood, and is stale with any other. */
export interface LogCache {
  game: string
  version: number
  /** The length of that log. */
  head: number
  lastEntry?: string
}

export interface DraftRow extends Draft, LogCache {}

/** A cache of what a finished game adds to the statistics. */
export interface TallyRow extends LogCache {
  seats: Tally[]
}

/** Everything that was stored of a deleted game, damaged or not. */
export interface DeletedRow {
  /** A game can be deleted, restored and deleted again, so its id will not do. */
  key: number
  deletedAt: number
  game: GameRow & { entries: Entry[] }
  draft?: DraftRow
}

/** The one row that erasing leaves. Work compares its `count`, to learn whether everything was erased meanwhile. */
export interface ErasuresRow {
  key: 'count'
  count: number
}

export interface HouseRules {
  id: string
  name: string
  rules: Rules
}

export interface SettingRow {
  key: string
  value: unknown
}

export interface SolutionRow {
  key: string
  version: number
  usedAt: number
  solution: Solution
}
