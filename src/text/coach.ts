import { DICE, scoreKeep, type Game, type Rules } from '@/domain'
import type { Advice, DiceAdvice, Move, Option } from '@/domain/strategy'
import type { SolverState } from '@/stores/solver'
import { capitalised, diceCount, percent, points } from './format'
import { keptName } from './scoring'

export const COACH = {
  title: 'Coach',
  risk: (dice: number, chance: number): string => `${percent(chance)} farkle risk with ${diceCount(dice)}`,
  atRisk: (value: number): string => `${points(value)} at risk`,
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

const anyOf = new Intl.ListFormat('en-GB', { type: 'disjunction' })

/** Roll with 3 or more dice left; otherwise bank. */
export function byDiceText(byDice: DiceAdvice[]): string {
  if (byDice.length === 0) return 'Type the points so far, to see whether to roll on.'
  const rolls = byDice.filter(({ options: [best] }) => best && !banks(best)).map(({ dice }) => dice)
  if (rolls.length === 0) return 'Bank, however many dice are left.'
  if (rolls.length === byDice.length) return 'Roll on, however many dice are left.'
  const [fewest = DICE] = rolls
  if (fewest === DICE) return 'Bank, unless you have hot dice.'
  const runsUp = rolls.length > 1 && rolls.length === byDice.filter(({ dice }) => dice >= fewest).length
  const counts = runsUp ? `${fewest} or more` : anyOf.format(rolls.map(String))
  return `Roll with ${counts} ${counts === '1' ? 'die' : 'dice'} left; otherwise bank.`
}

export function byDiceTable(
  byDice: DiceAdvice[],
  basis: Advice['basis'],
): { label: string; headings: string[]; rows: { name: string; cells: string[] }[] } {
  const worth = (option?: Option): string => (option ? worthText(option.worth, basis, 1) : 'not allowed')
  return {
    label: COACH.choices,
    headings: [COACH.worth[basis], 'If you roll', 'If you bank'],
    rows: byDice.toReversed().map(({ dice, options }) => ({
      name: dice === DICE ? 'Hot dice' : `${diceCount(dice)} left`,
      cells: [worth(options.find((option) => !banks(option))), worth(options.find(banks))],
    })),
  }
}
