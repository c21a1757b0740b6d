import { computed, proxyRefs } from 'vue'
import { db } from '@/db/database'
import { everyone } from '@/db/people'
import type { Entrant, PlayerId } from '@/domain'
import type { Directory, NewName } from '@/domain/people'
import { useOpenGame } from '@/stores/open-game'
import { SETUP } from '@/text/setup'
import { directoryOf } from './directory'
import { useLive } from './live'

export interface Seats {
  /** Undefined until the people have been read. */
  directory: Directory | undefined
  join: (who: Entrant, seat: number) => Promise<void>
  rename: (player: PlayerId, to: NewName) => Promise<void>
}

/** The seat changes that have to know who a name belongs to. A new person is stored with the entry. */
export function useSeats(): Seats {
  const openGame = useOpenGame()
  const people = useLive(() => () => everyone(db))
  const directory = computed(() => people.value && directoryOf(people.value))

  async function join({ name, score }: Entrant, seat: number): Promise<void> {
    const who = { name: name || SETUP.numbered(openGame.log?.game.players.length ?? 0), score }
    if (directory.value) await openGame.tap({ type: 'add-player', who, seat, directory: directory.value })
  }

  async function rename(player: PlayerId, to: NewName): Promise<void> {
    if (directory.value) await openGame.tap({ type: 'rename-player', player, to, directory: directory.value })
  }

  return proxyRefs({ directory, join, rename })
}
