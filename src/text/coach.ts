import { scoreKeep, type Game, type Rules } from '@/domain'
import type { Advice, Move, Option } from '@/domain/strategy'
import type { SolverState } from '@/stores/solver'
import { capitalised, diceCount, percent, points } from './format'
import { keptName } from './scoring'

export const COACH = {
  title: 'Coach',
  risk: (dice: number, chance: number): string => `${percent(chance)} farkle risk with ${diceCount(dice)}`,
  choices: 'Your choices',
  move: 'Move',
  worth: { exact: 'Chance to win', estimate: 'Chance to win', points: 'Mean turn' },
  basis: { exact: 'exact', estimate: 'estimate', points: 'by points' },
  explained: {
    exact: 'Exact: the two-player game under these rules is solved, and this is best play by both sides.',
    estimate:
      'An estimate, built on the solved two-player game. More players, a penalty, piggyback or a large target cannot be solved exactly on a phone.',
    points: 'By points: this is the move that scores most on average, whatever the other totals are.',
  },
  solver: (state: SolverState, progress: number): string | null =>
    ({
      idle: null,
      ready: null,
      solving: `Solving these rules: ${Math.round(progress * 100)}%`,
      failed: 'The solver could not run here',
      cancelled: 'Solving was cancelled',
    })[state],
  standIn: 'Master plays for points meanwhile',
  cancel: 'Cancel solving',
  restart: 'Solve again',
}

/** keep three 3s and roll */
export function moveText(move: Move, rules: Rules): string {
  if (move.type !== 'keep') return { roll: 'roll', bank: 'bank', 'take-over': 'piggyback' }[move.type]
  const reading = scoreKeep(move.dice, rules)
  return `keep ${reading ? keptName(reading) : move.dice.join(' ')}, then ${move.then}`
}

export function worthText(worth: number, basis: Advice['basis'], decimals = 0): string {
  return basis === 'points' ? points(Math.round(worth)) : percent(worth, decimals)
}

const banks = ({ move }: Option): boolean =>
  move.type === 'bank' || (move.type === 'keep' && move.then === 'bank')

/** Roll: 46% to win, against 43% if you bank. */
export function adviceText({ basis, options }: Advice, { rules, turn }: Game): string {
  const [best, second] = options
  if (!best) return ''
  const other = options.find((option) => banks(option) !== banks(best)) ?? second
  const close = other && worthText(best.worth, basis) === worthText(other.worth, basis)
  const worth = (option: Option): string => worthText(option.worth, basis, close ? 1 : 0)
  const lead = `${capitalised(moveText(best.move, rules))}: ${worth(best)} ${basis === 'points' ? 'on average' : 'to win'}`
  if (!other) return `${lead}.`
  const afresh =
    other.move.type === 'roll' && turn.keeps.length === 0 ? 'start afresh' : moveText(other.move, rules)
  const instead = banks(other) === banks(best) ? afresh : banks(other) ? 'bank' : 'roll'
  return `${lead}, against ${worth(other)} if you ${instead}.`
}
