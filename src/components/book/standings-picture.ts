import { COLUMNS, type Finish } from '@/domain/book'
import { APP } from '@/text/app'
import { STANDINGS } from '@/text/book'
import { tableNames } from '@/text/short-names'
import { widthOf } from '@/text/width'
import { COUNTER } from '../people/shapes'
import { painterFor, type Painter } from '../result/painter'
import { CROWN, type Holder, type ShownLine } from './holder'

/** All that heads the standings, on the screen and in the picture. */
export interface Heading {
  title: string
  dates: string
  headline: string
  top: Holder[]
  crowned: boolean
}

const WIDTH = 1080
const MIDDLE = WIDTH / 2
const EDGE = 40
const HEAD = 560
const HEADINGS = 96
const ROW = 96
const FOOT = 190
const MOST_LINES = 16
const MOST_TOKENS = 3
const LETTERS_IN_A_LINE = 30
const COLUMN = { first: 486, width: 98 }
const DOT = 17
const HALF_DOT = 'M12 1a11 11 0 000 22z'

/** In two lines of about the same length, where there is a space or a Japanese stop to break after. */
function halvesOf(text: string): string[] {
  const breaks = [...text.matchAll(/[ 、。](?!$)/g)].map(({ index }) => index)
  const [at] = breaks.sort((a, b) => Math.abs(a - text.length / 2) - Math.abs(b - text.length / 2))
  return at === undefined ? [text] : [text.slice(0, at + 1).trimEnd(), text.slice(at + 1)]
}

function drawForm(paint: Painter, form: Finish[], x: number, y: number): void {
  form.forEach((finish, at) => {
    const middle = x + (at - (form.length - 1) / 2) * (DOT + 1)
    paint.shape(COUNTER, finish === 'lost' ? 'ink-soft' : 'ink-good', middle, y, DOT)
    if (finish !== 'won') paint.shape(COUNTER, 'paper', middle, y, DOT - 4)
    if (finish === 'shared') paint.shape(HALF_DOT, 'ink-good', middle, y, DOT)
  })
}

function drawTable(paint: Painter, lines: ShownLine[]): void {
  const cell = { align: 'center', room: COLUMN.width - 6 } as const
  const xOf = (at: number): number => COLUMN.first + at * COLUMN.width
  paint.box(['paper'], EDGE, HEAD, WIDTH - 2 * EDGE, HEADINGS + lines.length * ROW + 8, 36)
  COLUMNS.forEach((column, at) =>
    halvesOf(STANDINGS.columns[column])
      .reverse()
      .forEach((half, up) =>
        paint.write(half, xOf(at), HEAD + 76 - up * 27, { ...cell, size: 24, colour: 'ink-soft' }),
      ),
  )
  const names = tableNames(lines)
  lines.forEach((line, row) => {
    const y = HEAD + HEADINGS + (row + 0.5) * ROW
    paint.box(['paper-line'], EDGE + 20, y - ROW / 2 - 1, WIDTH - 2 * EDGE - 40, 2)
    if (line.rank === 1) paint.shape(COUNTER, 'accent', EDGE + 40, y, 46)
    const colour = line.rank === 1 ? 'on-accent' : 'ink-soft'
    paint.write(String(line.rank), EDGE + 40, y + 10, { ...cell, size: 28, colour, bold: true })
    paint.token(line.look, undefined, EDGE + 102, y, 60, 'who-ink')
    paint.write(names[row] ?? '', EDGE + 144, y + 12, { size: 36, colour: 'ink', bold: true, room: 240 })
    COLUMNS.forEach((column, at) => {
      if (column === 'form') return drawForm(paint, line.form, xOf(at), y)
      const type = { ...cell, size: 32, colour: 'ink', bold: column === 'rating' }
      paint.write(STANDINGS.cell(line, column), xOf(at), y + 11, type)
    })
  })
}

/** The standings on the felt, in the theme's colours. Null if the browser cannot draw them. */
export function standingsPicture(heading: Heading, all: ShownLine[]): Promise<Blob | null> {
  const lines = all.slice(0, MOST_LINES)
  const height = HEAD + HEADINGS + lines.length * ROW + FOOT
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height })
  const pen = canvas.getContext('2d')
  if (!pen) return Promise.resolve(null)

  const looks = lines.flatMap(({ look }) => look ?? [])
  const paint = painterFor(pen, looks)
  const centred = { align: 'center', room: WIDTH - 2 * EDGE } as const
  const small = { ...centred, size: 26, colour: 'fg-soft' }
  paint.box(['felt', 'felt-glow', 'felt', 'felt-deep'], 0, 0, WIDTH, height)
  paint.die(1, MIDDLE - 200, 68, 56, -0.25)
  paint.die(5, MIDDLE + 200, 68, 56, 0.2)
  paint.write(APP.name, MIDDLE, 82, { ...centred, room: 300, size: 40, colour: 'fg-soft', display: true })
  heading.top.slice(0, MOST_TOKENS).forEach(({ look }, at, shown) => {
    const x = MIDDLE + (at - (shown.length - 1) / 2) * 160
    if (heading.crowned) paint.shape(CROWN, 'accent', x, 152, 80)
    paint.token(look, undefined, x, heading.crowned ? 256 : 230, 140, 'ivory')
  })
  const { headline, title, dates } = heading
  const large = { ...centred, colour: 'fg', bold: true, display: true }
  if (widthOf(headline) <= LETTERS_IN_A_LINE) paint.write(headline, MIDDLE, 412, { ...large, size: 76 })
  else
    halvesOf(headline).forEach((half, at) => paint.write(half, MIDDLE, 372 + at * 50, { ...large, size: 46 }))
  paint.write(title, MIDDLE, 482, { ...centred, size: 42, colour: 'fg-accent', bold: true })
  paint.write(dates, MIDDLE, 528, { ...small, size: 30 })
  drawTable(paint, lines)
  const more = all.length > lines.length ? STANDINGS.more(all.length - lines.length) : ''
  const foot = [more, ...halvesOf(STANDINGS.how)]
  foot.forEach((text, at) => paint.write(text, MIDDLE, height - 136 + at * 40, small))
  return new Promise((resolve) => canvas.toBlob(resolve))
}
