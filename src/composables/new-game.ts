import { db } from '@/db/database'
import { putGame, rowFor } from '@/db/games'
import { unfinishedMatch } from '@/db/ladder'
import { loadGame } from '@/db/load'
import { addPeople } from '@/db/people'
import { rematchToOpen } from '@/db/rematches'
import { hasOneSave, isUnlisted, type GameHeader, type GameKind } from '@/db/rows'
import { randomId, randomSeed } from '@/device/random'
import { requestPersistence } from '@/device/storage'
import { copyRules, newLog, rematchOf, startingWith, type Entrant, type FullSetup, type Log } from '@/domain'
import { entrantsFor } from '@/domain/people'
import { challengerOf } from '@/domain/rivals'
import { directoryOf } from './directory'

export interface NewGame {
  kind: GameKind
  setup: FullSetup
  /** The series that a rematch belongs to. If a rematch is open there already, that is given instead. */
  series?: string
  /** The rival, for a match on the ladder. A person has one at a time against each, so an unfinished one is given instead. */
  ladder?: string
}

/**
 * Stores a new game in which the player in seat `starter` goes first. Gives its id, and who took each
 * seat of the setup. It can fail, so call it inside `attempt`.
 */
export async function seatAndStart(
  { kind, setup, series, ladder }: NewGame,
  starter: number,
): Promise<{ id: string; players: Entrant[] }> {
  // A game with one save goes by the name of its kind.
  let id = hasOneSave({ kind }) ? kind : randomId()
  let { players } = setup
  await db.write(async () => {
    if (!isUnlisted({ kind })) players = entrantsFor(setup.players, directoryOf(await db.people.toArray()))
    const stored = { ...setup, rules: copyRules(setup.rules), players: startingWith(players, starter) }
    const unfinished = ladder
      ? await unfinishedMatch(db, ladder, challengerOf(players))
      : series && (await rematchToOpen(db, series, stored))
    if (unfinished) return void (id = unfinished)
    await addPeople(db, players)
    const header: GameHeader = {
      id,
      kind,
      setup: stored,
      ...(setup.dice === 'digital' && { seed: randomSeed() }),
      series: series ?? id,
      ...(ladder && { ladder }),
      startedAt: Date.now(),
    }
    await putGame(db, rowFor(header, newLog(header.setup), header.startedAt), [])
  })
  void requestPersistence()
  return { id, players }
}

/** Stores a new game that is played in seat order, and gives its id. */
export const startGame = async (game: NewGame): Promise<string> => (await seatAndStart(game, 0)).id

export function startRematch({ kind, series, ladder }: GameHeader, log: Log): Promise<string> {
  return startGame({ kind, setup: rematchOf(log), series, ladder })
}

/** Starts the rematch of a stored game. One that cannot be read gives its own id, and so opens to say why. */
export async function startRematchOf(id: string): Promise<string> {
  const game = await loadGame(db, id)
  return game.status === 'ready' ? startRematch(game.row, game.log) : id
}
