import { playerUp } from '@/domain'
import {
  alternativeTo,
  qualityOf,
  reasonsFor,
  type Answer,
  type Habit,
  type Reason,
  type Trend,
} from '@/domain/training'
import words from '@/locales/en/training.json'
import { reasonText } from './coach-reason'
import { percent, points, roundsToNothing, sentences, named, withDots } from './format'
import { choiceText } from './review'

export const PUZZLES = {
  ...words.puzzles,
  waiting: (count: number): string => words.puzzles.waiting({ count }),
  putRight: (count: number): string => words.puzzles.putRight({ count }),
  freshWhy: (rules: string): string => words.puzzles.freshWhy({ rules }),
}

/** Under 0.1% is no figure to put "about" before. */
const isAbout = (cost: number, estimate: boolean): boolean => estimate && !roundsToNothing(cost, 1)

export const GRADES = words.verdict.grades

/** Costs 1.2% of the chance to win */
export function costText({ puzzle: { basis }, cost }: Answer): string {
  return basis === 'points'
    ? words.verdict.points({ points: Math.ceil(cost) })
    : words.verdict.chance({ share: percent(cost, 1), estimate: isAbout(cost, basis === 'estimate') })
}

function reasonInWords(reason: Reason): string {
  if (reason.code === 'moreDice')
    return words.verdict.reasons.moreDice({
      ...reason,
      risk: percent(reason.risk),
      otherRisk: percent(reason.otherRisk),
    })
  if (reason.code === 'sure') return words.verdict.reasons.sure(reason)
  if ('risk' in reason) return words.verdict.reasons[reason.code]({ ...reason, risk: percent(reason.risk) })
  return 'points' in reason ? words.verdict.reasons[reason.code](reason) : words.verdict.reasons[reason.code]
}

const whyText = (answer: Answer): string => sentences(reasonsFor(answer).map(reasonInWords))

/** The house rule that the best move turns on, if one does. */
export const ruleText = ({ puzzle }: Answer): string | undefined => reasonText(puzzle, puzzle.game)

export interface VerdictLine {
  label: string
  move: string
  cost?: string
}

/** The best move, and the one that it is held against. After a right answer to a mistake, that is the mistake. */
export function verdictOn(answer: Answer, played?: Answer): { lines: VerdictLine[]; why: string } {
  const { game, best } = answer.puzzle
  const isBest = answer.grade === 'best'
  const mistake = isBest && played?.grade !== 'best' && played
  const other = mistake || alternativeTo(answer)
  const label = isBest ? (mistake ? words.verdict.then : words.verdict.other) : words.verdict.chosen
  const lines = [
    { label: words.verdict.best, move: choiceText(isBest ? answer.move : best.move, game) },
    { label, move: choiceText(other.move, game), cost: costText(other) },
  ]
  return { lines, why: whyText(other) }
}

/** Where the move stands among its puzzle's options, and what it is called there. */
export const madeIn = ({ puzzle, move }: Answer): { at: number; label: string } => ({
  at: puzzle.options.findIndex((option) => option.move === move),
  label: words.verdict.chosen,
})

export const QUIET = {
  silent: words.quiet.silent,
  remark: ({ puzzle: { best, game } }: Answer): string =>
    words.quiet.remark({ move: choiceText(best.move, game) }),
  /** It stays through the next player's turn, so it says whose move had the cost. */
  note(answer: Answer): string {
    const { game } = answer.puzzle
    const mover = game.players.filter(({ cpu }) => !cpu).length > 1 && playerUp(game)
    return withDots([mover ? named(mover, 9) : words.quiet.yours, costText(answer)])
  },
}

export const costInWords = (cost: number, inPoints: boolean): string =>
  inPoints ? points(Math.round(cost)) : percent(cost, 1)

export const DECISIONS = {
  ...words.decisions,
  quality(trend: Trend, inPoints: boolean): string | null {
    const quality = qualityOf(trend, inPoints)
    return quality && words.decisions.qualities[quality]
  },
  headline: ({ lately, games }: Trend, inPoints: boolean, estimate: boolean): string =>
    inPoints
      ? words.decisions.points({ games, points: Math.round(lately) })
      : words.decisions.chance({ games, cost: percent(lately, 1), estimate: isAbout(lately, estimate) }),
  before: ({ before }: Trend, inPoints: boolean): string =>
    before === null ? '' : words.decisions.before({ cost: costInWords(before, inPoints) }),
  habit: (habit: Habit): { name: string; detail: string } => {
    const { name, tip } = words.decisions.habits[habit.slip]
    return { name, detail: sentences([words.decisions.evidence(habit), tip]) }
  },
}
