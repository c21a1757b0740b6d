import {
  applyAll,
  DICE,
  diceAfter,
  farkleChance,
  scoreKeep,
  type Face,
  type Game,
  type Rules,
} from '@/domain'
import { uncertain, type Advice, type DiceAdvice, type Move, type Option } from '@/domain/strategy'
import { actionsFor, forcedEnd } from '@/domain/strategy/move'
import type { SolverState } from '@/composables/solver'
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
      'An estimate of best play by everyone. More players, a penalty, piggyback, a large target or very rich scoring cannot be solved exactly on a phone.',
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

function keepText(dice: Face[], rules: Rules): string {
  const reading = scoreKeep(dice, rules)
  return `keep ${reading ? keptName(reading) : dice.join(' ')}`
}

/** keep three 3s, then roll */
export function moveText(move: Move, rules: Rules): string {
  if (move.type !== 'keep') return { roll: 'roll', bank: 'bank', 'take-over': 'piggyback' }[move.type]
  return `${keepText(move.dice, rules)}, then ${move.then}`
}

/** The same in a position, where a keep may end the turn by itself. */
export function optionText(move: Move, game: Game): string {
  const scored = forcedEnd(game, move)
  if (scored === null) return moveText(move, game.rules)
  const end = `end the turn with ${scored > 0 ? points(scored) : 'no points'}`
  return move.type === 'keep' ? `${keepText(move.dice, game.rules)}, and ${end}` : end
}

export function worthText(worth: number, basis: Advice['basis'], decimals = 0): string {
  return basis === 'points' ? points(Math.round(worth)) : percent(uncertain(worth), decimals)
}

const banks = ({ move }: Option): boolean =>
  move.type === 'bank' || (move.type === 'keep' && move.then === 'bank')

/** Only exact advice on a bank that ends the game may say 0% or 100%. */
export function optionWorth(option: Option, basis: Advice['basis'], game: Game, decimals: number): string {
  const made =
    basis === 'exact' &&
    banks(option) &&
    applyAll(
      game,
      actionsFor(game, option.move, () => []),
    )
  const settled = made && made.ok && made.game.current === null
  return settled ? percent(option.worth, decimals) : worthText(option.worth, basis, decimals)
}

const keptBy = ({ move }: Option): Face[] => (move.type === 'keep' ? move.dice : [])

/** Whether the rules let this move's keep be followed by a roll and by a bank alike. */
function goesEitherWay({ move }: Option, game: Game): boolean {
  const banked = move.type === 'keep' ? { ...move, then: 'bank' as const } : { type: 'bank' as const }
  return (
    forcedEnd(game, move) === null &&
    applyAll(
      game,
      actionsFor(game, banked, () => []),
    ).ok
  )
}

/** Roll: 46% to win, against 43% if you bank. */
export function adviceText({ basis, options }: Advice, game: Game): string {
  const [best, second] = options
  if (!best) return ''
  const other = options.find((option) => banks(option) !== banks(best)) ?? second
  const close = other && optionWorth(best, basis, game, 0) === optionWorth(other, basis, game, 0)
  const worth = (option: Option): string => optionWorth(option, basis, game, close ? 1 : 0)
  const lead = `${capitalised(optionText(best.move, game))}: ${worth(best)} ${basis === 'points' ? 'on average' : 'to win'}`
  return other ? `${lead}, against ${worth(other)} if you ${insteadText(best, other, game)}.` : `${lead}.`
}

/** A bare "bank" or "roll" reads as if it followed the advised keep, so it is used only where it could. */
function insteadText(best: Option, other: Option, game: Game): string {
  if (best.move.type === 'take-over') return 'start afresh'
  const plain =
    banks(other) !== banks(best) && goesEitherWay(best, game) && forcedEnd(game, other.move) === null
  return plain ? (banks(other) ? 'bank' : 'roll') : optionText(other.move, game)
}

/** The risk of the roll that follows the best move, or that its bank turns down. None where no roll can follow. */
export function riskText({ options: [best] }: Advice, game: Game): string | undefined {
  if (!best || forcedEnd(game, best.move) !== null) return undefined
  const { turn, offer, rules } = game
  const dice =
    best.move.type === 'take-over' && offer
      ? offer.diceInHand
      : diceAfter(turn.diceInHand, keptBy(best).length)
  return COACH.risk(dice, farkleChance(dice, rules))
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
    rows: byDice.toReversed().map(({ dice, options, bankLoses }) => ({
      name: dice === DICE ? 'Hot dice' : `${diceCount(dice)} left`,
      cells: [
        worth(options.find((option) => !banks(option))),
        bankLoses ? 'you lose' : worth(options.find(banks)),
      ],
    })),
  }
}
