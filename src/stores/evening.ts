import { computed, type ComputedRef } from 'vue'
import { db } from '@/db/database'
import { finishedThatEvening } from '@/db/games'
import type { GameRow } from '@/db/rows'
import { isSound } from '@/db/summaries'
import type { Entrant } from '@/domain'
import { useLive } from './live'

const identity = ({ person, name }: Entrant): string => person ?? name

/** Each seat's wins over a game and its rematches, shared wins included. */
export function useEveningWins(row: () => GameRow): ComputedRef<number[] | null> {
  const evening = computed(() => row().evening)
  const games = useLive(() => {
    const id = evening.value
    return () => finishedThatEvening(db, id)
  })
  return computed(() => {
    if (!games.value) return null
    const winners = games.value
      .filter(isSound)
      .flatMap(({ summary }) => summary.players.filter(({ rank }) => rank === 1).map(identity))
    return row().summary.players.map(
      (player) => winners.filter((winner) => winner === identity(player)).length,
    )
  })
}
