import { Dexie } from 'dexie'
import { EMPTY_DRAFT, type Draft, type Log } from '@/domain'
import type { Database } from './database'
import { asFailure } from './failure'
import { isSameHead } from './head'
import { loadGame, loadHead, type Loaded } from './load'
import type { GameRow } from './rows'
import { appendEntry, reportTap, saveDraft } from './tap-writes'

/** All that a game in play needs of the database. */
export interface GameStorage {
  /** The game is left out if it still stands as in `known`. */
  read: (known?: GameRow) => Promise<{ game?: Loaded; draft: Draft }>
  /** Stores the draft, after the last entry of `log` if there is one. `row` is the game as it was before. */
  write: (row: GameRow, log: Log | null, draft: Draft) => Promise<GameRow | 'conflict'>
  /** Reports every write to the database that did not come from `write`. Gives the way to stop. */
  watch: (onChange: () => void) => () => void
}

/** `later` puts off telling live queries and other tabs of a write, so that they do not hold up the screen. */
export function gameStorage(
  db: Database,
  id: string,
  later: (work: () => void) => void = (work): void => work(),
): GameStorage {
  let isOwnReport = false

  function report(isEntry: boolean): void {
    isOwnReport = true
    reportTap(db, { isEntry })
    isOwnReport = false
  }

  return {
    async read(known) {
      const head = await loadHead(db, id)
      const isAtHead = (row?: GameRow): boolean => !!row && !!head.row && isSameHead(row, head.row)
      if (isAtHead(known)) return { draft: head.draft }
      const game = await loadGame(db, id)
      return { game, draft: game.status === 'ready' && isAtHead(game.row) ? head.draft : EMPTY_DRAFT }
    },

    async write(row, log, draft) {
      try {
        return await (log ? appendEntry(db, row, log, draft) : saveDraft(db, row, draft))
      } catch (error) {
        if (asFailure(error).code === 'conflict') return 'conflict'
        throw error
      } finally {
        // Also after a failure, since a write that seems to fail may have got through.
        later(() => report(log !== null))
      }
    },

    watch(onChange) {
      const hear = (): void => void (isOwnReport || onChange())
      // A reload may have come between a tap's write and its report, which other tabs would then never hear.
      reportTap(db, { isEntry: true })
      // A live query would stop for good if its first read failed.
      Dexie.on.storagemutated.subscribe(hear)
      return () => Dexie.on.storagemutated.unsubscribe(hear)
    },
  }
}
