import { scoreKeep, type Action, type Game, type Player } from '@/domain'
import type { FarkleCount, Highlight, Mistake, RacePoint, Review, Verdict } from '@/domain/stats'
import { forcedEnd, type Move } from '@/domain/strategy/move'
import { counted, diceCount, named, points } from './format'
import { diceInWords } from './scoring'

export const REVIEW = {
  title: 'Review',
  empty: 'There is nothing to review until a turn has been played.',
  working: 'Working out the win chances',
  unsolved: 'This browser could not solve the game, so the chances are rough and no move is judged.',
  race: 'The race',
  raceAlt: 'Line chart of the totals after each turn. The figures follow in a table.',
  chances: 'Chance to win',
  chancesAlt: 'Line chart of the chances to win after each turn. The figures follow in a table.',
  asTable: 'As a table',
  turn: 'Turn',
  start: 'Start',
  round: (round: number): string => `Round ${round}`,
  highlights: 'Highlights',
  highlightNames: {
    'best-turn': 'Best turn',
    comeback: 'Biggest comeback',
    'worst-farkle': 'Costliest farkle',
  },
  highlight: ({ kind, player, round }: Highlight): string =>
    `${named(player)}${kind === 'comeback' ? ' was this far behind in' : ','} round ${round}`,
  verdicts: 'Luck and skill',
  verdictHeadings: ['Player', 'Luck', 'Errors', 'Best moves'],
  verdictHint:
    'In percentage points of the chance to win. Luck is what the rolls gave beyond the average roll. Errors are what the choices gave away.',
  exact: 'The figures are exact.',
  estimate: 'The figures are estimates: this game is beyond the exact solver.',
  mistakes: 'Costliest decisions',
  noMistakes: 'Every decision that people made was the best one.',
  played: 'Played',
  better: 'Better',
  retry: 'Try it again',
  retryHint: 'Trying again replaces the game at the practice table.',
  farkles: 'Farkles against the odds',
  farkleHeadings: ['Player', 'Farkles', 'Expected', 'Normal'],
  farkleHint: 'For the rolls each player made. Fair dice stay in the normal range at least 19 times in 20.',
}

export function turnName({ turn }: RacePoint, players: Player[]): string {
  const player = players.find(({ id }) => id === turn?.player)
  return turn && player ? `${turn.round} · ${named(player)}` : REVIEW.start
}

/** +12.5, or −0.3: a change in a chance, in percentage points. */
function swing(change: number): string {
  const size = Math.abs(change * 100).toFixed(1)
  return size === '0.0' ? size : `${change < 0 ? '−' : '+'}${size}`
}

export function verdictCells({ rolls, luck, decisions, best, error }: Verdict): string[] {
  return [
    rolls > 0 ? swing(luck) : '–',
    ...(decisions > 0 ? [swing(-error), `${best} of ${decisions}`] : ['–', '–']),
  ]
}

export function farkleCells({ farkles, expected, low, high }: FarkleCount): string[] {
  const mark = farkles < low ? ' (few)' : farkles > high ? ' (many)' : ''
  return [`${farkles}${mark}`, expected.toFixed(1), `${low}–${high}`]
}

export function leftOutText({ typed, keepsOnly, corrected, unsolved }: Review['leftOut']): string {
  const reasons: [number, string][] = [
    [typed, `${counted(typed, 'turn')} entered as a total or a farkle, with no rolls or decisions`],
    [keepsOnly, `the rolls that were not entered in ${counted(keepsOnly, 'turn')}`],
    [corrected, counted(corrected, 'corrected turn')],
    [unsolved, `${counted(unsolved, 'turn')} that the solver does not cover`],
  ]
  const parts = reasons.flatMap(([count, reason]) => (count > 0 ? [reason] : []))
  return parts.length > 0 ? `Left out: ${parts.join('; ')}.` : ''
}

/** A keep with no roll entered shows only that the player rolled on. */
export function choiceText(choice: Action | Move, game: Game): string {
  const { turn, rules, offer } = game
  if (choice.type === 'bank') return `Bank ${points(turn.points)}`
  if (choice.type === 'take-over') return `Take over ${points(offer?.points ?? 0)}`
  if (choice.type !== 'keep' || !turn.roll) return `Roll ${diceCount(turn.diceInHand)}`
  const keep = `Keep ${diceInWords(choice.dice)}`
  if (!('then' in choice)) return keep
  const scored = forcedEnd(game, choice)
  if (scored !== null) return `${keep}, and end the turn with ${scored > 0 ? points(scored) : 'no points'}`
  const total = turn.points + (scoreKeep(choice.dice, rules)?.points ?? 0)
  return `${keep}, then ${choice.then === 'bank' ? `bank ${points(total)}` : 'roll'}`
}

export const mistakeTitle = ({ player, round }: Mistake): string => `${named(player)}, round ${round}`

export const mistakeCost = ({ error }: Mistake): string =>
  error < 0.0005 ? 'under 0.1%' : `${swing(-error)}%`

export function situation({ game, player }: Mistake): string {
  const others = game.players.filter(({ id, status }) => id !== player.id && status !== 'left')
  const mine = game.players.find(({ id }) => id === player.id)?.total ?? 0
  const facts = [
    `${points(mine)} against ${points(Math.max(...others.map(({ total }) => total)))}`,
    ...(game.turn.points > 0 ? [`${points(game.turn.points)} at stake`] : []),
    ...(game.finalTurns ? ['last turn'] : []),
  ]
  return facts.join(' · ')
}
