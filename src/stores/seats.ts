import { defineStore } from 'pinia'
import { db } from '@/db/database'
import { personNamed } from '@/db/people'
import { randomId } from '@/device/random'
import { entrantRefusal, type Entrant, type PlayerId, type TableChange } from '@/domain'
import { SETUP } from '@/text/setup'
import { useNotices } from './notices'
import { useSession } from './session'

/** The seat changes that have to know who a name belongs to. */
export const useSeats = defineStore('seats', () => {
  const session = useSession()
  const notices = useNotices()

  function withPerson(
    name: string,
    except: PlayerId | null,
    make: (person?: string) => TableChange,
  ): Promise<void> {
    const taken =
      session.log?.game.players.filter(({ id }) => id !== except).map(({ person }) => person) ?? []
    return notices.attempt(async () => {
      const person = entrantRefusal({ name })
        ? undefined
        : await db.write(() => personNamed(db, name, taken, randomId))
      await session.change(make(person))
    })
  }

  function join({ name, score }: Entrant, seat: number): Promise<void> {
    const called = name || SETUP.numbered(session.log?.game.players.length ?? 0)
    return withPerson(called, null, (person) => ({
      type: 'join',
      seat,
      entrant: { name: called, person, score },
    }))
  }

  /** The game then counts for whoever goes by the new name, as when "Player 2" becomes Ben. */
  function rename(player: PlayerId, name: string): Promise<void> {
    return withPerson(name, player, (person) => ({ type: 'rename', player, name, person }))
  }

  return { join, rename }
})
