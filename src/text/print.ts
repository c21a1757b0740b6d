import { playerUp, seated, winners, type Game, type TurnLine, type TurnResult } from '@/domain'
import { diceCount, does, named, names, points } from './format'
import { FINAL_TURNS } from './game'

export const PRINT = {
  title: 'Print a score sheet',
  gameTitle: 'Print the sheet',
  print: 'Print',
  preview: 'Preview',
  players: 'Players',
  names: 'Names',
  namesHint: 'Optional',
  name: (seat: number): string => `Name ${seat + 1}`,
  rules: 'Rules',
  content: 'What to print',
  contents: { scores: 'With scores', names: 'Names only' },
  large: 'Large print',
  largeHint: 'Four players a page, and the rules on their own',
  strategy: 'Strategy card',
  strategyHint: 'When to bank with each number of dice',
}

export const PAPER = {
  title: 'Farkle',
  about: (rulesName: string, target: number): string =>
    `${named({ name: rulesName })} · to ${points(target)}`,
  date: 'Date',
  winner: 'Winner',
  name: 'Name',
  round: '#',
  turn: 'Turn',
  total: 'Total',
  onBoard: 'On the board',
  farkles: 'Farkles',
  place: (rank: number | null): string => (rank === null ? 'Left' : `Place ${rank}`),
  marks: 'Write F for a farkle and – for a skip.',
  gameMarks: 'F is a farkle, – a skip, and brackets mark a turn that does not count.',
}

const MARKS = { farkle: 'F', skip: '–' }

export const resultMark = (result: TurnResult): string =>
  result.kind === 'bank' ? points(result.points) : MARKS[result.kind]

export const turnMark = ({ outcome, status }: TurnLine): string =>
  status === 'counted' ? resultMark(outcome) : `(${resultMark(outcome)})`

export const winnerText = (game: Game): string =>
  game.abandoned ? 'None: ended early' : names(winners(game))

/** All that someone with a pencil needs to carry on. */
export function carryOnText(game: Game): string {
  const player = playerUp(game)
  if (!player) return ''
  const { turn, finalTurns } = game
  const soFar =
    turn.points > 0 ? ` with ${points(turn.points)} so far and ${diceCount(turn.diceInHand)} to roll` : ''
  const totals = seated(game).map((who) => `${named(who)}\u00a0${points(who.total)}`)
  const owed = game.players.filter(({ id }) => finalTurns?.owed.includes(id))
  const end = finalTurns ? ` ${FINAL_TURNS.title}: ${names(owed)} still to play.` : ''
  return `${does(player, 'is', 'are')} up${soFar}.${end} Totals: ${totals.join(' · ')}.`
}
