import { watch, type Ref } from 'vue'
import { playerUp, winners, type Log } from '@/domain'
import type { Columns } from './use-columns'

/** The browser leaves a cell where it is if any of it shows, also beside the round numbers that cover the rest. */
export function showFocused({ target }: FocusEvent): void {
  const cell = target as Element
  if (cell.matches('button:focus-visible')) cell.scrollIntoView({ block: 'nearest', inline: 'nearest' })
}

/** Scrolls a sheet to the round in play, and to the column of whoever is up or has won. */
export function useLatestInSight(
  scroller: Readonly<Ref<HTMLElement | null>>,
  columns: Columns,
  shown: { log: Log },
): void {
  /** How far down the sheet was when it was last at its end. */
  let end = 0

  function showLatest(): void {
    const sheet = scroller.value
    const { game } = shown.log
    const [winner] = winners(game)
    const seat = winner ? game.players.indexOf(winner) : (game.current ?? 0)
    sheet?.scrollTo({ top: sheet.scrollHeight, left: columns.leftFor(seat) })
    end = sheet?.scrollTop ?? 0
  }

  // In the next frame, which lays the page out anyway. Who is up matters only where columns are out of sight.
  watch(
    [
      () => shown.log.game.round,
      () => columns.isWide && playerUp(shown.log.game)?.id,
      () => columns.style,
      () => columns.inSight,
    ],
    () => requestAnimationFrame(showLatest),
  )

  // A penalty or a correction can make a row taller. A sheet that was at its end stays there.
  watch(
    () => shown.log.lines,
    () =>
      requestAnimationFrame(() => {
        const sheet = scroller.value
        if (!sheet || end - sheet.scrollTop >= 1) return
        sheet.scrollTo({ top: sheet.scrollHeight })
        end = sheet.scrollTop
      }),
  )
}
