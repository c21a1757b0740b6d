import type { Box } from '../base/use-box'

/** A `row` has the name beside the total, a `card` has it above, and a `small` card has marks in place of words. */
export type TileKind = 'row' | 'card' | 'small'

/** Sizes are in rem. */
export interface BoardLayout {
  kind: TileKind
  columns: number
  tileHeight: number
  /** The size of type for the totals. */
  total: number
}

export const TILE_GAP = 0.25
/** The smallest tile is in pixels, so that every total stays in sight with large text too. */
export const SMALLEST_TILE = { width: 64, height: 32 }
/** In pixels: what a small tile's name and frame take of its height. */
const NAME_LINE = 16.5
/** In pixels: the height that a card sets aside before its total and its words share the rest. */
const CARD_WORDS = 35.2
/** In pixels: a total that the table can read. Up to this size it takes all that a card's words leave. */
const READ_FROM_AFAR = 32
/** In rem: what a card's name, note and frame take in their smallest type. */
const SMALLEST_WORDS = 3.1
/** In pixels: a small tile that is narrow and tall has a line for its words under the total, which with the frame takes `words`. */
const WITH_A_LINE = { narrowest: 96, widest: 150, height: 78, words: 33 }
const HIGHEST_TILE = 10
const LARGEST_TOTAL = 5

/** The width of a figure in ems, in the widest bold face that a system font is likely to have. */
export const widthInEms = (figure: string): number =>
  [...figure].reduce((width, mark) => width + (/\d/.test(mark) ? 0.7 : 0.42), 0)

/** What a tile keeps from its total: a small one `above` and `beside` it, and a card for its `words`. */
interface Taken {
  rem: number
  words: number
  above: number
  beside: number
}

/** Of a small tile, in pixels. */
export const hasLineBelow = (width: number, height: number): boolean =>
  width >= WITH_A_LINE.narrowest && width <= WITH_A_LINE.widest && height >= WITH_A_LINE.height

/** The largest total that a tile of each kind has room for, or 0 if it is too small to be of that kind. */
const TOTAL_IN: Record<TileKind, (width: number, height: number, ems: number, taken: Taken) => number> = {
  row: (width, height, ems) =>
    width < 15 || height < 2.5 ? 0 : Math.min(0.68 * height, (width - 11) / ems, width / (ems + 4.6)),
  card: (width, height, ems, { words, rem }) =>
    width < 6.9 || height < 4.6
      ? 0
      : Math.min(
          Math.max(0.62 * (height - words), READ_FROM_AFAR / rem),
          height - SMALLEST_WORDS,
          (width - 1.4) / ems,
        ),
  small: (width, height, ems, { above, beside, rem }) =>
    hasLineBelow(width * rem, height * rem)
      ? Math.min(0.64 * (height - WITH_A_LINE.words / rem), (width - 0.75) / ems)
      : Math.min(height - above, 0.5 * height, (width - 0.75 - beside) / ems),
}

/** Words are worth a smaller total, and a list is the easiest to read. */
const LIKING: Record<TileKind, number> = { row: 1.6, card: 1.45, small: 1 }

/** The length of each of so many tiles in a line. */
export const tileLength = (line: number, tiles: number): number => (line + TILE_GAP) / tiles - TILE_GAP

/** The tiles that make the most of a board. Totals are up to `ems` wide, and a small tile keeps `beside` rem next to them. */
export function boardLayout(players: number, box: Box, ems: number, beside = 0): BoardLayout {
  const [width, height] = [box.width / box.rem, box.height / box.rem]
  const [narrowest, lowest] = [SMALLEST_TILE.width / box.rem, SMALLEST_TILE.height / box.rem]
  const most = Math.max(1, Math.min(players, Math.floor((width + TILE_GAP) / (narrowest + TILE_GAP))))
  const taken = { rem: box.rem, above: NAME_LINE / box.rem, beside, words: CARD_WORDS / box.rem }
  const smallest = { kind: 'small', columns: most, tileHeight: lowest } as const
  let best: BoardLayout = { ...smallest, total: TOTAL_IN.small(tileLength(width, most), lowest, ems, taken) }
  let bestWorth = 0
  for (let columns = 1; columns <= most; columns++) {
    const tileHeight = Math.min(HIGHEST_TILE, tileLength(height, Math.ceil(players / columns)))
    // A board at its least height may be laid out a fraction of a pixel short of it.
    for (const kind of tileHeight < lowest - 0.01 ? [] : (['row', 'card', 'small'] as const)) {
      const total = Math.min(
        LARGEST_TOTAL,
        TOTAL_IN[kind](tileLength(width, columns), tileHeight, ems, taken),
      )
      if (total * LIKING[kind] <= bestWorth) continue
      bestWorth = total * LIKING[kind]
      best = { kind, columns, tileHeight, total }
    }
  }
  return best
}

/** Small tiles leave `pixels` for words beside their totals, if those can then still be read from afar. */
export function leavingRoom(
  layout: BoardLayout,
  { width, rem }: Box,
  ems: number,
  pixels: number,
): BoardLayout {
  const most = (tileLength(width / rem, layout.columns) - 0.5 - pixels / rem) / ems
  return layout.kind === 'small' && most * rem >= READ_FROM_AFAR
    ? { ...layout, total: Math.min(layout.total, most) }
    : layout
}

/** Whether a tile has the height for a name in two lines, beside or above its total and its note. */
export function hasTwoLines({ kind, tileHeight, total }: BoardLayout, hasLine = false): boolean {
  const leastHeight = {
    row: Math.min(4.75, Math.max(3.4, 1.55 * total + 0.3)),
    card: 1.8 * total + 2.6,
    small: total + (hasLine ? 3.7 : 2.6),
  }
  return tileHeight >= leastHeight[kind]
}
