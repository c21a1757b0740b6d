import { computed, type ComputedRef } from 'vue'
import { db } from '@/db/database'
import { finishedInSeries } from '@/db/games'
import { mergesOf } from '@/db/merging'
import type { GameRow } from '@/db/rows'
import { hasValidSummary } from '@/db/summaries'
import type { Entrant } from '@/domain'
import { useLive } from './live'

/** Games played after midnight belong to the evening before, until this hour. */
const DAY_BEGINS_AT = 4

function dayOf(time: number): string {
  const date = new Date(time)
  date.setHours(date.getHours() - DAY_BEGINS_AT)
  return date.toDateString()
}

export const isSameDay = (one: number, other: number): boolean => dayOf(one) === dayOf(other)

/** Each seat's wins on the day of a game, in it and the games that led to it. Shared wins are included. */
export function winsThatDay(row: GameRow, games: GameRow[], whoIs: (person: string) => string): number[] {
  const identity = ({ person, name }: Entrant): string => (person ? whoIs(person) : name)
  const winners = games
    .filter(
      (game) =>
        hasValidSummary(game) && game.startedAt <= row.startedAt && isSameDay(game.updatedAt, row.updatedAt),
    )
    .flatMap(({ summary }) => (summary.abandoned ? [] : summary.players.filter(({ rank }) => rank === 1)))
    .map(identity)
  return row.summary.players.map((player) => winners.filter((winner) => winner === identity(player)).length)
}

export function useSeriesWins(row: () => GameRow): ComputedRef<number[] | null> {
  const series = computed(() => row().series)
  const found = useLive(() => {
    const id = series.value
    return async () => ({
      games: await finishedInSeries(db, id),
      whoIs: mergesOf(await db.read(() => db.people.toArray())),
    })
  })
  return computed(() => (found.value ? winsThatDay(row(), found.value.games, found.value.whoIs) : null))
}
