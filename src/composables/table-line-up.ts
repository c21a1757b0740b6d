import { computed, watch } from 'vue'
import { readLineUp } from '@/db/line-up'
import type { Entrant } from '@/domain'
import { useSettings } from '@/stores/settings'
import type { ShownGame } from './shown-game'

const peopleIn = (seats: Entrant[]): string[] => seats.map(({ person }) => person ?? '')

/** Setup's seats follow the table as people join, leave or move, unless Setup has been left with other people since. */
export function useTableLineUp(shown: ShownGame): void {
  const settings = useSettings()
  const seats = computed((before: Entrant[] = []) => {
    const now = shown.game.players
      .filter(({ status }) => status !== 'left')
      .map(({ name, person }) => (person ? { name, person } : { name: '' }))
    return peopleIn(now).join() === peopleIn(before).join() && before.length > 0 ? before : now
  })
  watch(seats, (now, before) => {
    const last = readLineUp(settings.values.table)
    if (!last || shown.header.kind !== 'table' || shown.isOver) return
    if (peopleIn(last.seats).sort().join() === peopleIn(before).sort().join())
      void settings.change({ table: { ...last, seats: now } })
  })
}
