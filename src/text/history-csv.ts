import { playerOf, rankOf, totalAfter, type Line, type Log, type TurnLine } from '@/domain'
import { bankedIn } from '@/domain/stats'
import { keptAsText } from './spreadsheet'

type Cell = string | number | null

const HEADINGS = ['Round', 'Player', 'Entry', 'Points', 'Penalty', 'Total', 'Note']
const TURN_NAMES = { bank: 'Bank', farkle: 'Farkle', skip: 'Skip' }
const SEAT_NAMES = { leave: 'Left', 'sit-out': 'Sat out', return: 'Returned' }
const NOT_COUNTED = { 'too-small': 'too small to bank', 'after-end': 'after the end' }

function turnNote({ status, outcome, replaced, origin }: TurnLine): string {
  const was = outcome.kind === 'bank' ? `${outcome.points} ` : ''
  if (status !== 'counted') return `Not counted: ${was}${NOT_COUNTED[status]}`
  return replaced.length > 0 ? 'Corrected' : origin === 'inserted' ? 'Inserted' : ''
}

/** The cells after the round. A change of name or of seat order shows in the other rows. */
function cellsOf(line: Line, { game }: Log): Cell[] | null {
  const nameOf = (id: string): string => playerOf(game, id).name
  if (line.kind === 'unfinished') return [nameOf(line.player), 'Unfinished turn']
  if (line.kind === 'turn') {
    const { player, outcome, penalty } = line
    const lost = penalty && -penalty
    return [nameOf(player), TURN_NAMES[outcome.kind], bankedIn(line), lost, totalAfter(line), turnNote(line)]
  }
  const { change, after } = line
  switch (change.type) {
    case 'adjust': {
      const { player, points, note } = change
      return [nameOf(player), 'Adjustment', points, null, playerOf(after, player).total, note]
    }
    case 'join': {
      const joiner = after.players[change.seat]
      return joiner ? [nameOf(joiner.id), 'Joined', joiner.total, null, joiner.total] : null
    }
    case 'leave':
    case 'sit-out':
    case 'return':
      return [nameOf(change.player), SEAT_NAMES[change.type]]
    case 'rules':
      return [null, 'Rules changed']
    case 'end':
      return [null, change.counts ? 'Result counted' : 'Ended early']
    default:
      return null
  }
}

function written(cell: Cell | undefined): string {
  if (typeof cell !== 'string') return String(cell ?? '')
  const text = keptAsText(cell)
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}

/** Excel splits on semicolons wherever the comma is the decimal sign. */
export const separatorFor = (locale?: string): string =>
  (0.5).toLocaleString(locale).includes(',') ? ';' : ','

/** The sheet, one line to a row. The byte-order mark is how Excel knows that it is UTF-8. */
export function sheetCsv(log: Log, separator = separatorFor()): string {
  const { start, game, lines } = log
  const starts = start.players
    .filter(({ total }) => total !== 0)
    .map(({ id, total }) => [null, playerOf(game, id).name, 'Starting score', total, null, total])
  const entries = lines.flatMap((line) => {
    const cells = cellsOf(line, log)
    return cells ? [[line.round, ...cells]] : []
  })
  const totals = game.players.map((player) => {
    const rank = game.abandoned ? null : rankOf(game, player)
    const entry = game.current === null ? 'Final total' : 'Total so far'
    return [null, player.name, entry, null, null, player.total, rank === null ? 'Unranked' : `Rank ${rank}`]
  })
  const rows: Cell[][] = [HEADINGS, ...starts, ...entries, ...totals]
  return `\ufeff${rows.map((row) => `${HEADINGS.map((_, at) => written(row[at])).join(separator)}\r\n`).join('')}`
}
