import { db } from '@/db/database'
import { putGame, rowFor } from '@/db/games'
import { addPeople } from '@/db/people'
import { isUnlisted, type GameHeader, type GameKind } from '@/db/rows'
import { randomId, randomSeed } from '@/device/random'
import { requestPersistence } from '@/device/storage'
import { copyRules, newLog, rematchOf, type FullSetup, type Log } from '@/domain'
import { entrantsFor } from '@/domain/people'
import { directoryOf } from './directory'

export interface NewGame {
  kind: GameKind
  setup: FullSetup
  /** The series that a rematch belongs to. */
  series?: string
  /** Entries to start from, as when a decision is tried again. */
  log?: Log
}

/** Stores a new game and gives its id. It can fail, so call it inside `attempt`. */
export async function startGame({ kind, setup, series, log }: NewGame): Promise<string> {
  // A game with one save goes by the name of its kind.
  const id = isUnlisted({ kind }) ? kind : randomId()
  await db.write(async () => {
    const players = isUnlisted({ kind })
      ? setup.players
      : entrantsFor(setup.players, directoryOf(await db.people.toArray()))
    await addPeople(db, players)
    const header: GameHeader = {
      id,
      kind,
      setup: { ...setup, rules: copyRules(setup.rules), players },
      ...(setup.dice === 'digital' && { seed: randomSeed() }),
      series: series ?? id,
      startedAt: Date.now(),
    }
    const start = log ?? newLog(header.setup)
    await putGame(db, rowFor(header, start, header.startedAt), start.entries)
  })
  void requestPersistence()
  return id
}

export function startRematch({ kind, series }: GameHeader, log: Log): Promise<string> {
  return startGame({ kind, setup: rematchOf(log), series })
}
