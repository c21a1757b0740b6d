import { defineStore } from 'pinia'
import { computed } from 'vue'
import { db } from '@/db/database'
import { everyone } from '@/db/people'
import { entrantRefusal, refuse, type Entrant, type PlayerId } from '@/domain'
import { joining, renaming } from '@/domain/people'
import { SETUP } from '@/text/setup'
import { directoryOf } from './directory'
import { useLive } from './live'
import { useSession } from './session'

export interface NewName {
  name: string
  someoneElse: boolean
}

/**
 * The seat changes that have to know who a name belongs to. Like any tap they go through their game's
 * queue, and a new person is stored with the entry.
 */
export const useSeats = defineStore('seats', () => {
  const session = useSession()
  const people = useLive(() => () => everyone(db))
  /** Undefined until the people have been read. */
  const directory = computed(() => people.value && directoryOf(people.value))

  function join({ name, score }: Entrant, seat: number): Promise<void> {
    return session.submit(({ game }) => {
      const who = { name: name || SETUP.numbered(game.players.length), score }
      return directory.value ? { ok: true, change: joining(game, who, seat, directory.value) } : null
    })
  }

  function rename(player: PlayerId, to: NewName): Promise<void> {
    return session.submit(({ game }) => {
      const refusal = entrantRefusal(to)
      if (refusal) return refuse(refusal)
      return directory.value ? { ok: true, change: renaming(game, player, to, directory.value) } : null
    })
  }

  return { directory, join, rename }
})
