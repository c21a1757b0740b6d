import { inPlayOff, lastRound, MAX_PLAYERS, roundsOf, withSettledSeats } from '@/domain'
import type { Log, Round, Rules, Strength } from '@/domain'
import type { Look } from '@/domain/people'

/** A column of the sheet. An empty name is left to a pencil. */
export interface Seat {
  name: string
  look?: Look
  cpu?: Strength
}

/** One sheet to a page, two blank ones, or the rules by themselves. */
export const LAYOUTS = ['one', 'two', 'card'] as const
export type Layout = (typeof LAYOUTS)[number]

/** How much of a page a sheet has: its width in millimetres, its rows when blank, and the most that fit. */
export interface Size {
  name: 'whole' | 'tall' | 'wide'
  width: number
  rows: number
  mostRows: number
}

export const WHOLE: Size = { name: 'whole', width: 186, rows: 25, mostRows: 25 }
const TALL: Size = { name: 'tall', width: 87, rows: 30, mostRows: 45 }
const WIDE: Size = { name: 'wide', width: 186, rows: 18, mostRows: 18 }

/** However long a game in progress is, there is this much room to carry on. */
const SPARE_ROWS = 10
const PLAY_OFF_ROWS = 2
const LARGE_PRINT_PLAYERS = 4
const ROUND_COLUMN_MM = 7
/** The least that a pencil needs for "10,000". */
const FIGURE_MM = 10

const emptyRows = (after: number, count: number, playOff?: number): Round[] =>
  Array.from({ length: count }, (_, at) => ({
    number: after + at + 1,
    turns: {},
    notes: [],
    ...(playOff && { playOff: playOff + at }),
  }))

/** The rounds played, and then empty ones unless the game is over. Fixed rounds have a row each. */
export function rowsFor(rules: Rules, log: Log | null, { rows }: Size): Round[] {
  const played = log ? roundsOf({ lines: withSettledSeats(log.lines) }) : []
  const game = log?.game
  if (game?.current === null) return played
  const last = played.at(-1)?.number ?? 0
  if (game?.playOff && inPlayOff(game)) {
    const { round, playOff } = game
    const marked = played.map((row) => (row.number === round ? { ...row, playOff: playOff.number } : row))
    return [...marked, ...emptyRows(last, PLAY_OFF_ROWS, playOff.number + last + 1 - round)]
  }
  const rounds = game ? lastRound({ ...game, rules }) : rules.rounds
  if (!rounds) return [...played, ...emptyRows(last, Math.max(rows - played.length, SPARE_ROWS))]
  const playOffs = rules.ties === 'play-off' ? PLAY_OFF_ROWS : 0
  return [...played, ...emptyRows(last, rounds - last), ...emptyRows(Math.max(last, rounds), playOffs, 1)]
}

/** The millimetres that each player has. */
export const columnWidth = (seats: number, { width }: Size): number => (width - ROUND_COLUMN_MM) / seats

/** Whether each player has room for a turn beside a total. Otherwise they have one column. */
export const hasTwoColumns = (seats: number, size: Size): boolean => columnWidth(seats, size) >= 2 * FIGURE_MM

/** The half of a page that suits a blank sheet, or null if its rounds fit in neither. */
export function halfFor(rules: Rules, players: number): Size | null {
  const fits = (size: Size): boolean => rowsFor(rules, null, size).length <= size.mostRows
  // A game to a target wants all the rows that it can get, and a few fixed rounds want the width.
  const halves = rules.rounds ? [WIDE, TALL] : [TALL, WIDE]
  return halves.find((size) => fits(size) && (size === WIDE || hasTwoColumns(players, size))) ?? null
}

/** A finished game of more rounds takes two pages, however close its rows. */
export const MOST_CLOSE_ROWS = 35

/** Rules of more letters than this do not fit under a sheet's rows. */
export const MOST_LETTERS_UNDER_ROWS = 1400

/** The size of a rules card's type in millimetres: as large as lets rules of so many letters fit one page. */
export const cardType = (letters: number): number => Math.min(4.2, 140 / Math.sqrt(letters))

/** The seats on each page, shared out evenly. With leavers a game can have more than a page holds. */
export function seatsByPage(players: number, large: boolean): number[][] {
  const pages = Math.ceil(players / (large ? LARGE_PRINT_PLAYERS : MAX_PLAYERS))
  const seats = [...Array(players).keys()]
  const each = Math.ceil(players / pages)
  return Array.from({ length: pages }, (_, page) => seats.slice(page * each, (page + 1) * each))
}
