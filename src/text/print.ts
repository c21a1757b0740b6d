import {
  callsIn,
  fullHand,
  inPlayOff,
  isLastRound,
  isLateJoiner,
  lateNotes,
  owedTurns,
  playedAlone,
  playerOf,
  playerUp,
  seated,
  winners,
} from '@/domain'
import type { Game, Player, Round, Rules, TurnLine, TurnResult } from '@/domain'
import words from '@/locales/en/sheet.json'
import { isolated, names, points, sentences, who, withDots } from './format'
import { turnText } from './news'
import { houseCalls, howToPlay } from './rules'
import { callNames, noteText, resultText, SHEET } from './sheet'

export const PRINT = {
  ...words.print,
  name: (seat: number): string => words.print.name({ seat: seat + 1 }),
}

function goalText({ rounds, target, exactTarget }: Rules): string {
  if (rounds) return words.paper.rounds({ rounds })
  return exactTarget ? words.paper.exactTarget({ target }) : words.paper.target({ target })
}

export const PAPER = {
  ...words.paper,
  about: (rulesName: string, rules: Rules): string =>
    withDots([isolated(rulesName), goalText(rules), fullHand(rules) === 5 && words.paper.fiveDice]),
  place(rank: number | null, player: Player): string {
    if (rank !== null) return words.paper.place({ rank })
    return isLateJoiner(player) ? words.sheet.tooLate : words.paper.left
  },
}

/** How many letters the rules take in words, with their house calls and notes. */
export const lettersInRules = (rules: Rules): number =>
  [...howToPlay(rules), ...houseCalls(rules)].reduce(
    (sum, { title, text }) => sum + title.length + text.length,
    rules.notes?.length ?? 0,
  )

const MARKS = { farkle: words.paper.farkleMark, skip: words.paper.skipMark, win: words.paper.winMark }

export const resultMark = (result: TurnResult): string =>
  result.kind === 'bank' || result.kind === 'cost' ? resultText(result) : MARKS[result.kind]

/** A column has no room for the name of a house call, so an asterisk points to it in `rowNotes`. */
export function turnMark(line: TurnLine): string {
  const result = resultMark(line.outcome)
  const mark = line.status === 'counted' ? result : `(${result})`
  const starred = callsIn(line).length > 0 ? words.paper.called({ mark }) : mark
  return line.penalty === null ? starred : `${starred} ${points(-line.penalty)}`
}

function turnNotes(line: TurnLine): string[] {
  const calls = callsIn(line)
  const player = who(playerOf(line.after, line.player))
  return [
    ...(calls.length > 0 ? [words.paper.calls({ ...player, calls: callNames(calls) })] : []),
    ...(line.status === 'overshot' ? [turnText(line)] : []),
  ]
}

/** Paper has no row of totals at its foot, so an adjustment gives the total to carry on from. */
export function paperNote(note: Round['notes'][number]): string {
  const adjusted =
    note.kind === 'table' && note.change.type === 'adjust' && playerOf(note.after, note.change.player)
  return withDots([noteText(note), adjusted && SHEET.totalAfter(adjusted)])
}

/** What is written under a round: about the turns of these players, and then about the table. */
export function rowNotes(round: Round, players: string[]): string[] {
  const aboutTurns = players.flatMap((id) => (round.turns[id] ? turnNotes(round.turns[id]) : []))
  return [...aboutTurns, ...lateNotes(round).map(paperNote)]
}

/** Who won or, for someone who played alone, their score. It is empty until the game is over. */
export function winnerText(game: Game): string {
  if (game.abandoned) return words.paper.noWinner
  const [first] = winners(game)
  return first && playedAlone(game) ? points(first.total) : names(winners(game))
}

/** All that someone with a pencil needs to carry on. */
export function carryOnText(game: Game): string {
  const player = playerUp(game)
  if (!player) return ''
  const { turn } = game
  const totals = seated(game).map((other) => words.paper.totalOf({ ...who(other), total: other.total }))
  const owed = owedTurns(game)?.map((id) => playerOf(game, id))
  return sentences([
    turn.points > 0
      ? words.paper.upInTurn({ ...who(player), points: turn.points, dice: turn.diceInHand })
      : words.paper.up(who(player)),
    owed && (inPlayOff(game) ? words.paper.playOffTurns : words.paper.finalTurns)({ players: names(owed) }),
    isLastRound(game) && words.paper.lastRound,
    words.paper.totals({ totals: withDots(totals) }),
  ])
}
