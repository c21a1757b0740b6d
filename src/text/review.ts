import {
  availablePiggyback,
  isLastTurn,
  scoreKeep,
  summaryOf,
  type Action,
  type Game,
  type Log,
  type Player,
  type PlayerId,
} from '@/domain'
import { fortuneOf, leftAhead, mostSwayed, storyOf } from '@/domain/stats'
import type { FarkleCount, Highlight, Mistake, RacePoint, Review, Verdict } from '@/domain/stats'
import { forcedEnd, type Move } from '@/domain/strategy/move'
import { isForPoints } from '@/domain/strategy'
import words from '@/locales/en/history.json'
import {
  named,
  percent,
  percentage,
  points,
  sentences,
  tenths,
  who,
  withDots,
  withSemicolons,
} from './format'
import { asSentence } from './game'
import { headline } from './history'
import { turnText } from './news'
import { readingName } from './scoring'
import { absenceNote } from './unranked'

export const REVIEW = {
  ...words.review,
  round: (round: number): string => words.review.round({ round }),
  highlight: ({ kind, player, round }: Highlight): string =>
    (kind === 'comeback' ? words.review.comeback : words.review.inRound)({ ...who(player), round }),
  verdictHeadings: [words.review.columns.dice, words.review.columns.bestMoves],
  figureHeadings: [words.review.columns.luck, words.review.columns.errors],
  farkleHeadings: [
    words.review.columns.player,
    words.review.columns.farkles,
    words.review.columns.expected,
    words.review.columns.normal,
  ],
}

export function turnName({ turn }: RacePoint, players: Player[]): string {
  const player = players.find(({ id }) => id === turn?.player)
  return turn && player ? withDots([String(turn.round), named(player)]) : REVIEW.start
}

/** With the names that the players have in `now`. */
export const stepText = (turn: RacePoint['turn'], now = turn?.after): string =>
  turn && now
    ? words.review.step({ round: turn.round, turn: turnText({ ...turn, after: now }) })
    : words.review.beforeStart

/** The game in one sentence. */
export function storyText(log: Log): string {
  const story = storyOf(log)
  if (!story) return headline(summaryOf(log))
  const lead = { ...who(story.player), margin: story.margin }
  switch (story.kind) {
    case 'leading':
      return words.review.story.leading(lead)
    case 'all-the-way':
      return words.review.story.allTheWay(lead)
    case 'took-lead':
      return words.review.story.tookLead({ ...lead, round: story.round })
    case 'came-back':
      return words.review.story.cameBack({ ...lead, round: story.round, behind: story.behind })
  }
}

/** Ben left. */
export const leaversText = (log: Log): string =>
  sentences(leftAhead(log).map((player) => asSentence(absenceNote(player))))

/** Of the CPUs, only the luck of one who is `ahead` is news. */
export function luckText(review: Review, ahead: PlayerId[] = []): string | undefined {
  const matters = ({ player }: Verdict): boolean => !player.cpu || ahead.includes(player.id)
  const swayed = mostSwayed({ ...review, verdicts: review.verdicts.filter(matters) })
  // Bad luck is no news where somebody had worse.
  if (!swayed || (swayed.luck < 0 && review.verdicts.some(({ luck }) => luck < swayed.luck))) return undefined
  return (swayed.luck > 0 ? words.review.diceWith : words.review.diceAgainst)(who(swayed.player))
}

/** +12.5%, or −0.3%: a change in a chance. In a game for points, −140. */
function swing(change: number, forPoints: boolean): string {
  const sizeOf = (amount: number): string =>
    forPoints ? points(Math.round(amount)) : percentage(amount * 100, 1)
  const size = sizeOf(Math.abs(change))
  return size === sizeOf(0) ? size : `${change < 0 ? '−' : '+'}${size}`
}

/** The rolls and then the choices, in words. */
export const verdictCells = ({ rolls, luck, decisions, best }: Verdict, forPoints: boolean): string[] => [
  rolls > 0 ? words.review.fortunes[fortuneOf(luck, forPoints)] : '–',
  decisions > 0 ? words.review.bestOf({ best, decisions }) : '–',
]

/** The same in figures. */
export const verdictFigures = ({ rolls, luck, decisions, error }: Verdict, forPoints: boolean): string[] => [
  rolls > 0 ? swing(luck, forPoints) : '–',
  decisions > 0 ? swing(-error, forPoints) : '–',
]

export function farkleCells({ farkles: count, expected, low, high }: FarkleCount): string[] {
  const marked =
    count < low ? words.review.few({ count }) : count > high ? words.review.many({ count }) : points(count)
  return [marked, tenths(expected), `${points(low)}–${points(high)}`]
}

/** How far the figures can be trusted. */
export function basisText({ forPoints, exact }: Review, solved: boolean): string {
  if (forPoints) return words.review.byPoints
  return solved ? (exact ? words.review.exact : words.review.estimate) : words.review.unsolved
}

export function leftOutText({ typed, keepsOnly, corrected, unsolved }: Review['leftOut']): string {
  const reasons = withSemicolons([
    typed > 0 && words.review.typed({ count: typed }),
    keepsOnly > 0 && words.review.keepsOnly({ count: keepsOnly }),
    corrected > 0 && words.review.corrected({ count: corrected }),
    unsolved > 0 && words.review.notCovered({ count: unsolved }),
  ])
  return reasons && words.review.leftOut({ reasons })
}

/** A keep with no roll entered shows only that the player rolled on. */
export function choiceText(choice: Action | Move, game: Game): string {
  const { turn, rules, offer } = game
  if (choice.type === 'bank') return words.review.bank(turn)
  if (choice.type === 'take-over') return words.review.piggyback({ points: offer?.points ?? 0 })
  if (choice.type !== 'keep' || !turn.roll) return words.review.roll({ dice: turn.diceInHand })
  const reading = scoreKeep(choice.dice, rules)
  const kept = reading ? readingName(reading, 'kept') : ''
  if (!('then' in choice)) return words.review.keep({ kept })
  const scored = forcedEnd(game, choice)
  if (scored !== null) return words.review.keepAndEnd({ kept, points: scored })
  const total = turn.points + (reading?.points ?? 0)
  return choice.then === 'bank'
    ? words.review.keepAndBank({ kept, points: total })
    : words.review.keepAndRoll({ kept })
}

export const mistakeTitle = ({ player, round }: Mistake): string =>
  words.review.inRound({ ...who(player), round })

export const mistakeCost = ({ bestWorth, error, game }: Mistake): string =>
  isForPoints(game)
    ? words.review.pointsLost({ points: Math.ceil(error) })
    : words.review.chanceLost({ best: percent(bestWorth), played: percent(bestWorth - error) })

/** In points, a cost could pass for what the move lost in that game. */
export const costNote = ({ game }: Mistake): string => (isForPoints(game) ? words.review.onAverage : '')

export function situation({ game, player }: Mistake): string {
  const others = game.players.filter(({ id, status }) => id !== player.id && status !== 'left')
  const mine = game.players.find(({ id }) => id === player.id)?.total ?? 0
  const totals =
    others.length === 0
      ? words.review.soFar({ mine })
      : words.review.totals({ mine, theirs: Math.max(...others.map(({ total }) => total)) })
  return withDots([
    totals,
    // Without a roll, the question and the moves name the points.
    game.turn.roll && game.turn.points > 0 && words.review.atStake(game.turn),
    isLastTurn(game) && words.review.lastTurn,
  ])
}

/** What there was to decide, where no roll shows it. */
export function question({ game }: Mistake): string | null {
  const [{ turn }, offer] = [game, availablePiggyback(game)]
  if (turn.roll) return null
  return offer
    ? words.review.piggybackOrRoll(offer)
    : words.review.bankOrRoll({ points: turn.points, dice: turn.diceInHand })
}
