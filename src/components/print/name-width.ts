/** In ems, for letters in a broad bold face. Any other letter is taken to be as wide as the widest. */
const WIDTHS: [RegExp, number][] = [
  [/\p{M}/u, 0],
  [/[fijlrtI '.-]/, 0.5],
  [/(?![mw])[a-z\d]/, 0.72],
  [/(?![MW])[A-Z]/, 0.85],
]
const WIDEST = 1.1

const widthOf = (text: string): number =>
  Array.from(text.normalize('NFD')).reduce(
    (width, letter) => width + (WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? WIDEST),
    0,
  )

/** What stays on one line: a word, up to any hyphen, or six letters of Japanese, which has no spaces. */
const PIECES = /[^ -]*-|[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]{1,6}|[^ -]+/gu

/** The ems that a name needs to fit on about two lines with no word broken. */
export const nameWidth = (name: string): number =>
  Math.max(widthOf(name) / 2, ...(name.match(PIECES) ?? []).map(widthOf))

/** In millimetres: the smallest type for a name across its column, and the length of one that runs down it. */
const [SMALLEST_ACROSS, DOWNWARD] = [2, 26]
const COLUMN_PADDING = 1.2
/** From this width on, a name that does not fit is too rare to be worth the height of four rows. */
const WIDE_COLUMN = 20

/** How the names stand in columns so many millimetres wide, and the `room` that a line of a name then has. */
export function nameLayout(names: string[], column: number): { downward: boolean; room: number } {
  const across = column - COLUMN_PADDING
  const downward = column < WIDE_COLUMN && names.some((name) => nameWidth(name) * SMALLEST_ACROSS > across)
  return { downward, room: downward ? DOWNWARD : across }
}
