import { watch } from 'vue'
import { readLineUp } from '@/db/line-up'
import { seated, type Entrant } from '@/domain'
import { useSettings } from '@/stores/settings'
import type { ShownGame } from './shown-game'

const peopleIn = (seats: Entrant[]): string[] => seats.map(({ person }) => person ?? '')

/** Setup's seats follow the table as people join, leave or move, unless Setup has been left with other people since. */
export function useTableLineUp(shown: ShownGame): void {
  const settings = useSettings()
  watch(
    () => seated(shown.game),
    (now, before) => {
      if (shown.header.kind !== 'table' || shown.isOver) return
      if (peopleIn(now).join() === peopleIn(before).join()) return
      const last = readLineUp(settings.values.table)
      if (!last || peopleIn(last.seats).sort().join() !== peopleIn(before).sort().join()) return
      const seats = now.map(({ name, person }) => (person ? { name, person } : { name: '' }))
      void settings.change({ table: { ...last, seats } })
    },
  )
}
