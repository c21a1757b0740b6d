import { MAX_PLAYERS, roundsOf, type Log, type Round } from '@/domain'

/** A blank sheet's rows, and the fewest that a game in progress gets. */
const ROWS = 25
/** However long a game in progress is, there is this much room to carry on. */
const SPARE_ROWS = 10
const LARGE_PRINT_PLAYERS = 4

/** The rounds played, and then empty ones unless the game is over. */
export function rowsFor(log: Log | null): Round[] {
  const played = log ? roundsOf(log) : []
  if (log?.game.current === null) return played
  const last = played.at(-1)?.number ?? 0
  const spare = Math.max(ROWS - played.length, SPARE_ROWS)
  return [
    ...played,
    ...Array.from({ length: spare }, (_, at) => ({ number: last + at + 1, turns: {}, notes: [] })),
  ]
}

/** A blank sheet, or a game that is young enough to take no more rows than one. */
export function fillsOnePage(log: Log | null): boolean {
  return log?.game.current !== null && rowsFor(log).length === ROWS
}

/** The seats on each page, shared out evenly. With leavers a game can have more than a page holds. */
export function seatsByPage(players: number, large: boolean): number[][] {
  const pages = Math.ceil(players / (large ? LARGE_PRINT_PLAYERS : MAX_PLAYERS))
  const seats = [...Array(players).keys()]
  const each = Math.ceil(players / pages)
  return Array.from({ length: pages }, (_, page) => seats.slice(page * each, (page + 1) * each))
}
