import { playedAlone, type Game, type Log } from '@/domain'
import type { Look } from '@/domain/people'
import { placingsOf, praiseOf, type PodiumStep } from '@/domain/stats'
import { APP } from '@/text/app'
import { points, withDots } from '@/text/format'
import { awardText, resultDetail, resultHeadline, stepNames } from '@/text/result'
import { asSent } from '@/text/sender'
import { inTwoLines, tableNames, type TableName } from '@/text/short-names'
import { widthOf } from '@/text/width'
import { absenceText } from '@/text/unranked'
import { ICONS } from '../base/icons'
import { COUNTER } from '../people/shapes'
import { painterFor, type Painter } from './painter'
import { stepsOf } from './steps'

const WIDTH = 1080
const MIDDLE = WIDTH / 2
const EDGE = 60
const HEAD = 290
const HEADLINE = 68
/** The width of a letter in a name on the podium. */
const LETTER = 24
const LETTERS_IN_A_LINE = 26
const FOOT = 120
const ROW = 124
const STEP = { widest: 440, heights: [230, 180, 150], name: 44 }
/** Above the winners' step: their tokens and the star. */
const ON_TOP = 230
const TOKENS_IN_A_ROW = 4

const namesIn = ({ players }: Game): TableName[] => tableNames(players.map(asSent))
const heightOf = ({ rank }: PodiumStep): number => STEP.heights[rank - 1] ?? 0
/** Fewer steps are wider, for the names of those who tie. */
const stepWidth = (game: Game): number => Math.min(STEP.widest, 840 / stepsOf(game).length)

/** A long name that has its step to itself takes two lines. */
function linesOn(step: PodiumStep, game: Game): TableName[] {
  const names = stepNames(step, namesIn(game))
  return names.flatMap((one) =>
    names.length === 1 && widthOf(one.name) * LETTER > stepWidth(game) ? inTwoLines(one) : one,
  )
}

/** A long headline goes on in further lines, broken at a space or after a Japanese comma. */
const linesOf = (text: string): string[] =>
  text
    .split(/(?<=[ 、。])/)
    .reduce<string[]>((lines, word) => {
      const longer = `${lines.at(-1)}${word}`
      const fits = lines.length > 0 && widthOf(longer.trimEnd()) <= LETTERS_IN_A_LINE
      return fits ? lines.with(-1, longer) : [...lines, word]
    }, [])
    .map((line) => line.trimEnd())

/** Draws upwards from `floor`. */
function drawPodium(paint: Painter, { game }: Log, looks: Look[], floor: number): void {
  const [podium, width] = [stepsOf(game), stepWidth(game)]
  podium.forEach((step, at) => {
    const { rank, total, placings } = step
    const x = MIDDLE + (at - (podium.length - 1) / 2) * (width + 8)
    const [left, top] = [x - width / 2, floor - heightOf(step)]
    const [lip, face] = rank === 1 ? ['accent-light', 'accent'] : ['ivory', 'ivory-shade']
    paint.box([lip], left, top, width, 40, 24)
    paint.box([face], left, top + 14, width, heightOf(step) - 14, [14, 14, 0, 0])
    const type = { colour: 'on-accent', bold: true, align: 'center', room: width - 24 } as const
    const size = rank === 1 ? 76 : 54
    paint.shape(COUNTER, 'on-accent', x, top + 26 + size / 2, size)
    paint.write(String(rank), x, top + 26 + size * 0.72, { ...type, colour: 'ivory', size: size * 0.6 })
    paint.write(points(total), x, top + 26 + size * 1.9, { ...type, size: size * 0.8 })

    const names = linesOn(step, game).toReversed()
    names.forEach((name, line) =>
      paint.write(name, x, top - 18 - line * STEP.name, { ...type, colour: 'fg', size: 38 }),
    )

    const inRow = Math.min(placings.length, TOKENS_IN_A_ROW)
    const rows = Math.ceil(placings.length / inRow)
    const token = Math.min(rank === 1 ? 150 : 120, (width - 40) / inRow, 150 / rows)
    const base = top - 24 - names.length * STEP.name
    placings.forEach(({ seat, player }, place) => {
      const [across, up] = [(place % inRow) - (inRow - 1) / 2, Math.floor(place / inRow) + 0.5]
      paint.token(looks[seat], player.cpu, x + across * token, base - up * token, token - 6, 'ivory')
    })
    if (rank === 1) paint.shape(ICONS.star, 'accent', x, base - rows * token - 30, 60)
  })
}

function drawStandings(paint: Painter, log: Log, looks: Look[], top: number): void {
  const { game } = log
  const names = namesIn(game)
  const awards = praiseOf(log)
  const [left, right] = [EDGE + 190, WIDTH - EDGE - 36]
  paint.box(['paper'], EDGE, top, WIDTH - 2 * EDGE, game.players.length * ROW, 36)
  placingsOf(game).forEach(({ player, seat, rank }, at) => {
    const y = top + (at + 0.5) * ROW
    const [look, award] = [looks[seat], awards[seat]]
    const line = y + (award ? -6 : 15)
    if (at > 0) paint.box(['paper-line'], EDGE + 36, y - ROW / 2 - 1, right - EDGE - 36, 2)
    const hasLeft = player.status === 'left'
    const place = playedAlone(game) ? '' : String(rank ?? '–')
    paint.write(place, EDGE + 50, y + 13, {
      size: 38,
      colour: 'ink-soft',
      display: true,
      align: 'center',
      room: 60,
    })
    paint.token(look, player.cpu, EDGE + 130, y, 76, 'who-ink')
    paint.write(names[seat] ?? '', left, line, {
      size: 44,
      colour: 'ink',
      bold: true,
      room: hasLeft ? 350 : 520,
    })
    if (hasLeft)
      paint.write(absenceText(player), right - 210, line, {
        size: 30,
        colour: 'ink-soft',
        align: 'right',
        room: 170,
      })
    paint.write(points(player.total), right, line, {
      size: 48,
      colour: 'ink',
      bold: true,
      align: 'right',
      room: 200,
    })
    if (!award) return
    const { title, reason } = awardText(award)
    paint.write(withDots([title, reason]), left, y + 38, {
      size: 30,
      colour: 'who-ink',
      look,
      room: right - left,
    })
  })
}

/** The result on the felt, in the theme's colours. Null if the browser cannot draw it. */
export function resultPicture(log: Log, looks: Look[], about: string): Promise<Blob | null> {
  const tallest = (step: PodiumStep): number =>
    heightOf(step) + linesOn(step, log.game).length * STEP.name + ON_TOP
  const headline = linesOf(resultHeadline(log, true))
  const head = HEAD + (headline.length - 1) * HEADLINE
  const floor = head + Math.max(0, ...stepsOf(log.game).map(tallest))
  const height = floor + log.game.players.length * ROW + FOOT
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height })
  const pen = canvas.getContext('2d')
  if (!pen) return Promise.resolve(null)

  const paint = painterFor(pen, looks)
  const centred = { align: 'center', room: WIDTH - 2 * EDGE } as const
  paint.box(['felt', 'felt-glow', 'felt', 'felt-deep'], 0, 0, WIDTH, height)
  paint.die(1, MIDDLE - 200, 68, 56, -0.25)
  paint.die(5, MIDDLE + 200, 68, 56, 0.2)
  paint.write(APP.name, MIDDLE, 82, { ...centred, room: 300, size: 40, colour: 'fg-soft', display: true })
  const size = headline.length > 1 ? 56 : 92
  headline.forEach((line, at) =>
    paint.write(line, MIDDLE, 186 + at * HEADLINE, {
      ...centred,
      size,
      colour: 'fg',
      bold: true,
      display: true,
    }),
  )
  paint.write(resultDetail(log, true), MIDDLE, head - 40, {
    ...centred,
    size: 40,
    colour: 'fg-accent',
    bold: true,
  })
  drawPodium(paint, log, looks, floor)
  drawStandings(paint, log, looks, floor)
  paint.write(about, MIDDLE, height - 48, { ...centred, size: 30, colour: 'fg-soft' })
  return new Promise((resolve) => canvas.toBlob(resolve))
}
