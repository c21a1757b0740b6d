import { db } from '@/db/database'
import { putGame, rowFor } from '@/db/games'
import { personNamed } from '@/db/people'
import { isApart, type GameHeader, type GameKind } from '@/db/rows'
import { randomId, randomSeed } from '@/device/random'
import { requestPersistence } from '@/device/storage'
import { copyRules, newLog, rematchOf, type Entrant, type FullSetup, type Log } from '@/domain'

async function withPeople(entrants: Entrant[]): Promise<Entrant[]> {
  const known: Entrant[] = []
  for (const who of entrants) {
    const taken = [...known, ...entrants].map(({ person }) => person)
    known.push(
      who.cpu || who.person ? who : { ...who, person: await personNamed(db, who.name, taken, randomId) },
    )
  }
  return known
}

export interface NewGame {
  kind: GameKind
  setup: FullSetup
  /** The evening that a rematch belongs to. */
  evening?: string
  /** Entries to start from, as when a decision is tried again. */
  log?: Log
}

/** Stores a new game and gives its id. It can fail, so call it inside `attempt`. */
export async function startGame({ kind, setup, evening, log }: NewGame): Promise<string> {
  // A game with one save goes by the name of its kind.
  const id = isApart({ kind }) ? kind : randomId()
  await db.write(async () => {
    const players = isApart({ kind }) ? setup.players : await withPeople(setup.players)
    const header: GameHeader = {
      id,
      kind,
      setup: { ...setup, rules: copyRules(setup.rules), players },
      ...(setup.dice === 'digital' && { seed: randomSeed() }),
      evening: evening ?? id,
      startedAt: Date.now(),
    }
    const start = log ?? newLog(header.setup)
    await putGame(db, rowFor(header, start, header.startedAt), start.entries)
  })
  void requestPersistence()
  return id
}

export function startRematch({ kind, evening }: GameHeader, log: Log): Promise<string> {
  return startGame({ kind, setup: rematchOf(log), evening })
}
