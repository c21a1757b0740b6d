import type { Draft, Entry, FullSetup, Rules, Summary } from '@/domain'
import type { Solution } from '@/domain/strategy'
import type { Tally } from '@/domain/stats'

/** The version of everything stored and backed up. docs/data-format.md describes it. */
export const FORMAT = 1

export const GAME_KINDS = ['table', 'match', 'practice', 'tutorial'] as const
export type GameKind = (typeof GAME_KINDS)[number]

/** Practice and the tutorial have one save each, and are never listed or counted. */
export const isApart = ({ kind }: { kind: GameKind }): boolean => kind === 'practice' || kind === 'tutorial'

/** What is known of a game before its first entry. */
export interface GameHeader {
  id: string
  kind: GameKind
  setup: FullSetup
  /** The secret from which digital dice come. */
  seed?: string
  /** Shared by a game and its rematches. */
  evening: string
  /** The game of which this is another version, kept by a restore because the two logs differ. */
  versionOf?: string
  startedAt: number
}

/** Where a game is listed. Practice and the tutorial are kept `apart`. */
export type Shelf = 'open' | 'finished' | 'apart'

export interface GameRow extends GameHeader {
  format: number
  updatedAt: number
  /** How many entries the log holds, and so the next sequence number. */
  length: number
  shelf: Shelf
  /** A cache: replaying the log gives it again. */
  summary: Summary
}

/** Entries from sequence number `seq` on. Play adds them one to a row; a restore, a whole log at once. */
export interface EntryRun {
  game: string
  seq: number
  entries: Entry[]
}

export interface DraftRow extends Draft {
  game: string
  /** The length of the log that it follows. With any other length it is stale. */
  head: number
}

/** A cache of what a finished game adds to the statistics. */
export interface TallyRow {
  game: string
  /** The length of the log that it was counted from. With any other length it is stale. */
  head: number
  seats: Tally[]
}

export interface Person {
  id: string
  name: string
  /** The person whom this one turned out to be. */
  mergedInto?: string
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
  usedAt: number
  solution: Solution
}
