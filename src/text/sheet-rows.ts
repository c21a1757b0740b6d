import {
  callsIn,
  endedTooLate,
  fellOffBoard,
  movedTooLate,
  playerOf,
  playOffOf,
  rankOf,
  roundShown,
  totalAfter,
  whyNotCounted,
} from '@/domain'
import type { Line, Log, TurnLine } from '@/domain'
import { bankedIn } from '@/domain/stats'
import words from '@/locales/en/history.json'
import { shownName, withCommas, withSemicolons } from './format'
import { SHEET } from './sheet'
import { absenceText } from './unranked'

export type Cell = string | number | null

const HEADINGS = [
  words.csv.round,
  words.csv.player,
  words.csv.entry,
  words.csv.points,
  words.csv.penalty,
  words.csv.total,
  words.csv.note,
]

function statusNote(line: TurnLine): string {
  const { outcome, replaced, origin } = line
  const why = whyNotCounted(line)
  const banked = outcome.kind === 'bank'
  if (why) return words.csv.notCounted[why]({ banked, points: banked ? outcome.points : 0 })
  return replaced.length > 0 ? words.csv.corrected : origin === 'inserted' ? words.csv.inserted : ''
}

function turnNote(line: TurnLine): string {
  const calls = callsIn(line)
  const playOff = playOffOf(line)
  return withSemicolons([
    playOff && words.csv.playOff({ number: playOff }),
    calls.length > 0 && words.csv.calls({ count: calls.length, calls: withCommas(calls) }),
    line.outcome.kind === 'win' && line.status === 'counted' && words.csv.wins,
    fellOffBoard(line) && words.csv.offBoard,
    statusNote(line),
  ])
}

/** With the penalties, a player's points add up to their total. */
const pointsOf = (line: TurnLine): number =>
  line.outcome.kind === 'cost' && line.status === 'counted' ? -line.outcome.points : bankedIn(line)

/** The cells after the round. A change of name or of seat order shows in the other rows. */
function cellsOf(line: Line, { game }: Log): Cell[] | null {
  const nameOf = (id: string): string => shownName(playerOf(game, id))
  if (line.kind === 'unfinished') return [nameOf(line.player), words.csv.unfinished]
  if (line.kind === 'turn') {
    const { player, outcome, penalty } = line
    const lost = penalty && -penalty
    return [
      nameOf(player),
      words.csv.turns[outcome.kind],
      pointsOf(line),
      lost,
      totalAfter(line),
      turnNote(line),
    ]
  }
  const { change, after } = line
  switch (change.type) {
    case 'adjust': {
      const { player, points, note } = change
      return [nameOf(player), words.csv.adjustment, points, null, playerOf(after, player).total, note]
    }
    case 'join': {
      const joiner = after.players[change.seat]
      if (!joiner) return null
      const cells = [nameOf(joiner.id), words.csv.joined, joiner.total, null, joiner.total]
      return joiner.status === 'left' ? [...cells, absenceText(joiner)] : cells
    }
    case 'leave':
    case 'sit-out':
    case 'return': {
      const cells = [nameOf(change.player), words.csv.seats[change.type]]
      return movedTooLate(line) ? [...cells, null, null, null, SHEET.notCounted] : cells
    }
    case 'rules':
      return [null, words.csv.rulesChanged]
    case 'end':
      if (endedTooLate(line)) return null
      return [null, change.counts ? words.csv.counted : words.csv.endedEarly]
    default:
      return null
  }
}

/** The sheet for a spreadsheet: the headings, then a row for each line. A row may end early. */
export function sheetRows(log: Log): Cell[][] {
  const { start, game, lines } = log
  const starts = start.players
    .filter(({ total }) => total !== 0)
    .map(({ id, total }) => [
      null,
      shownName(playerOf(game, id)),
      words.csv.startingScore,
      total,
      null,
      total,
    ])
  const entries = lines.flatMap((line) => {
    const cells = cellsOf(line, log)
    return cells ? [[roundShown(line), ...cells]] : []
  })
  const totals = game.players.map((player) => {
    const rank = game.abandoned ? null : rankOf(game, player)
    const entry = game.current === null ? words.csv.finalTotal : words.csv.totalSoFar
    return [
      null,
      shownName(player),
      entry,
      null,
      null,
      player.total,
      rank === null ? words.csv.unranked : words.csv.rank({ rank }),
    ]
  })
  return [HEADINGS, ...starts, ...entries, ...totals]
}
