import { useMediaQuery } from '@vueuse/core'
import { computed, proxyRefs, type Ref } from 'vue'
import type { Player } from '@/domain'
import { points } from '@/text/format'
import { useBox } from '../base/use-box'
import { widthInEms } from '../game/board-layout'

/** Widths in rem. */
const [ROUND_COLUMN, PEEK] = [1.5, 1]
const [NARROWEST, ROOMY, GRAND] = [3.2, 9.5, 11.5]
/** A cell's padding is a `share` of its width, unless figures would then be smaller than `figures` rem. */
const PADDING = { least: 0.15, most: 0.5, share: 0.09, figures: 0.8 }
/** In rem. Figures grow with a column that is wider than `GRAND`, up to this. */
const LARGEST_FIGURES = 1.35
/** In pixels. With large text, columns may be this narrow where that brings them all into sight, but not on a phone. */
const NARROWEST_IN_SIGHT = 56

export interface Columns {
  /** The sheet scrolls sideways. It then shows whole columns, and a peek of the next. */
  isWide: boolean
  roomy: boolean
  /** In rem: the width up to the peek. */
  inSight: number
  /** For the table. */
  style: string
  /** How far to scroll, in pixels, for a seat's column to be the last whole one in sight. */
  leftFor: (seat: number) => number
}

/** Shares the width of the `ruler` among the players. */
export function useColumns(ruler: Readonly<Ref<HTMLElement | null>>, players: () => Player[]): Columns {
  const box = useBox(ruler)
  const count = computed(() => players().length)
  const room = computed(() => Math.max(NARROWEST + PEEK, box.value.width / box.value.rem - ROUND_COLUMN))
  const isPhone = useMediaQuery('(width < 35rem), (height <= 34rem)')
  const narrowest = (): number =>
    isPhone.value ? NARROWEST : Math.min(NARROWEST, NARROWEST_IN_SIGHT / box.value.rem)
  const isWide = computed(() => count.value * narrowest() > room.value)
  const whole = computed(() => Math.max(1, Math.floor((room.value - PEEK) / NARROWEST)))
  const column = computed(() => (isWide.value ? (room.value - PEEK) / whole.value : room.value / count.value))
  /** The figures are as large as the longest total allows. */
  const ems = computed(() =>
    Math.max(...players().map(({ total }) => widthInEms(points(total))), widthInEms(points(9950))),
  )
  const style = computed(() => {
    const spare = (column.value - 0.1 - ems.value * PADDING.figures) / 2
    const padding = Math.max(PADDING.least, Math.min(PADDING.most, PADDING.share * column.value, spare))
    const largest = Math.min(LARGEST_FIGURES, Math.max(1, column.value / GRAND))
    const figures = Math.min(largest, (column.value - 2 * padding - 0.1) / ems.value)
    const always = `--players: ${count.value}; --column: ${column.value}rem; --cell-padding: ${padding}rem; font-size: ${figures}rem`
    const width = ROUND_COLUMN + count.value * column.value + PEEK
    return isWide.value ? `${always}; width: ${width}rem; padding-right: ${PEEK}rem` : always
  })
  return proxyRefs({
    isWide,
    roomy: computed(() => column.value >= ROOMY),
    inSight: computed(() => ROUND_COLUMN + room.value - PEEK),
    style,
    leftFor: (seat: number) => (seat + 1 - whole.value) * column.value * box.value.rem,
  })
}
