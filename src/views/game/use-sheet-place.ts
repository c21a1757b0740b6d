import { useMediaQuery } from '@vueuse/core'
import { computed, type ComputedRef } from 'vue'
import { MOST_IN_A_COLUMN } from '@/components/result/columns'
import type { ShownGame } from '@/composables/shown-game'
import { useSideways } from '@/composables/sideways'
import { isLastTurn, seated } from '@/domain'
import { useSettings } from '@/stores/settings'

/** How many players' scores leave the sheet its place on a phone's side. */
const MOST_WITH_SHEET = {
  real: { race: 6, lastTurns: 6 },
  coached: { race: 6, lastTurns: 4 },
  digital: { race: 6, lastTurns: 0 },
}

/** So many columns fit in half of an upright tablet. */
const MOST_IN_HALF_A_SHEET = { usual: 6, largeText: 5 }
/** So many fit beside the dice on a tablet's side. */
const MOST_BESIDE_THE_DICE = 10

/** Whether the sheet lies on the table, or is left to its button. The sizes are those of `GameFrame`'s layouts. */
export function useSheetPlace(
  shown: ShownGame,
  isCoached: () => boolean,
): Record<'hasSheet' | 'isCrowded' | 'isMany' | 'isFull' | 'isLow', ComputedRef<boolean>> {
  const settings = useSettings()
  const hasRoom = useMediaQuery('(width >= 46rem), (width >= 35rem) and (21rem <= height <= 34rem)')
  const isSideways = useSideways()
  const isWide = useMediaQuery('(width >= 68rem) and (height > 34rem)')
  const isUpright = useMediaQuery('(width >= 46rem) and (height >= 58rem) and (orientation: portrait)')
  const isTall = useMediaQuery('(height >= 62rem)')

  /** On a phone's side a large table or the last turns fill the scores' column. */
  const isCrowded = computed(() => {
    const { isReal, isOver, game } = shown
    if (!isSideways.value || isOver) return false
    const most = MOST_WITH_SHEET[isReal && isCoached() ? 'coached' : game.dice]
    return seated(game).length > most[isLastTurn(game) ? 'lastTurns' : 'race']
  })
  const isMany = computed(
    () => shown.game.players.length > MOST_IN_HALF_A_SHEET[settings.values.largeText ? 'largeText' : 'usual'],
  )
  const isFull = computed(() => shown.game.players.length > MOST_BESIDE_THE_DICE)
  const isUnderScores = (): boolean => isMany.value && isUpright.value && isTall.value
  /** There the totals and the notes would cover the round in play, and the scoreboard has the totals. */
  const isLow = computed(() => !shown.isOver && (isSideways.value || isUnderScores()))
  /** A result takes all of an upright tablet, and of a wide screen if it is long. So do many players' last turns on a tall tablet. */
  const givesWay = (): boolean =>
    shown.isOver
      ? isUpright.value || (shown.game.players.length > MOST_IN_A_COLUMN && isWide.value)
      : isUnderScores() && isLastTurn(shown.game)

  return {
    isCrowded,
    isMany,
    isFull,
    isLow,
    hasSheet: computed(() => hasRoom.value && !isCrowded.value && !givesWay()),
  }
}
