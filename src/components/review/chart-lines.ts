/** In hundredths of the plot, from its top left corner. */
export interface Point {
  x: number
  y: number
}

export interface Mark extends Point {
  /** Whether its line is the highest there. */
  isOnTop?: boolean
}

/** A value for each player at every point, or null for a gap. */
export type Rows = (number | null)[][]

export interface Line {
  path: string
  end: Point
  /** The least `y` that it reaches. */
  peak: number
}

export interface Scale {
  yOf: (value: number) => number
  /** Null in a gap. */
  pointOf: (at: number, seat: number) => Point | null
  xOf: (at: number) => number
}

/** With more lines than `crowd`, only those that reach highest are drawn in full. */
const BOLD_LINES = { crowd: 5, most: 3 }
/** Roughly, in hundredths of the plot. */
const MARK_SIZE = 8
const FIGURE_WIDTH = 25
/** Marks may stand this share of their room apart. */
const NEAREST = 0.85

/** From the lowest tick up to the highest, or to a value above it. */
export function scaleOf(rows: Rows, ticks: number[]): Scale {
  const high = rows.flat().reduce((most: number, value) => Math.max(most, value ?? 0), ticks.at(-1) ?? 1)
  const xOf = (at: number): number => (100 * at) / Math.max(1, rows.length - 1)
  const yOf = (value: number): number => (100 * (high - value)) / (high - (ticks[0] ?? 0))
  function pointOf(at: number, seat: number): Point | null {
    const value = rows[at]?.[seat] ?? null
    return value === null ? null : { x: xOf(at), y: yOf(value) }
  }
  return { xOf, yOf, pointOf }
}

export const lineThrough = (points: Point[]): Line => ({
  path: points.map(({ x, y }) => `${x},${y}`).join(' '),
  end: points.at(-1) ?? { x: 100, y: 100 },
  peak: Math.min(...points.map(({ y }) => y)),
})

export function isThin({ peak }: Line, all: Line[]): boolean {
  const asHigh = all.filter((line) => line.peak <= peak)
  return (
    all.length > BOLD_LINES.crowd &&
    asHigh.length > BOLD_LINES.most &&
    asHigh.some((line) => line.peak < peak)
  )
}

/**
 * Marks that would cover each other stand in a pile: away from the other lines, or else from the plot's edge. Each is
 * this many marks down from its point, or up below 0. `size` is the room that one takes, in hundredths of the plot.
 */
export function pilesOf(marks: Mark[], size: Point = { x: MARK_SIZE, y: MARK_SIZE }): number[] {
  const taken: Point[] = []
  const covers = (x: number, y: number): boolean =>
    taken.some((other) => Math.hypot((other.x - x) / size.x, (other.y - y) / size.y) < NEAREST)
  return marks.map(({ x, y, isOnTop }) => {
    // A pile is at most two marks above its first.
    const goesUp = y > (isOnTop ? 2 * size.y : 100 - 2 * size.y)
    let pile = 0
    while (covers(x, y + pile * size.y)) pile += goesUp ? -1 : 1
    taken.push({ x, y: y + pile * size.y })
    return pile
  })
}

/** Whoever leaves has no chance left, so their line falls to 0 before it stops. */
export const fallingOut = (rows: Rows): Rows =>
  rows.map((row, at) =>
    row.map((value, seat) => value ?? (typeof rows[at - 1]?.[seat] === 'number' ? 0 : null)),
  )

/**
 * Lines that rise from 0 leave the plot's left edge free, where figures take no width from it. These are the ticks
 * whose figures no line would cross there, or null if more than the lowest would be lost.
 */
export function ticksWithin(rows: Rows, ticks: number[]): number[] | null {
  if (ticks[0] !== 0 || rows[0]?.some(Boolean)) return null
  const passed = rows.slice(0, 1 + Math.ceil(((rows.length - 1) * FIGURE_WIDTH) / 100)).flat()
  const clear = ticks.filter((tick) => tick > 0 && passed.every((value) => (value ?? 0) <= tick))
  return clear.length >= Math.max(2, ticks.length - 2) ? clear : null
}
