import {
  applyAll,
  diceAfter,
  farkleChance,
  fullHand,
  keepEndsTurn,
  scoreKeep,
  seated,
  type Face,
  type Game,
  type Rules,
} from '@/domain'
import {
  banksTurn,
  sureResult,
  uncertain,
  type Advice,
  type DiceAdvice,
  type Move,
  type Option,
} from '@/domain/strategy'
import { actionsFor, forcedEnd } from '@/domain/strategy/move'
import type { SolverState } from '@/composables/solver'
import words from '@/locales/en/play.json'
import { anyOf, percent, percentage, points } from './format'
import { readingName } from './scoring'

export const COACH = {
  ...words.coach,
  risk: (dice: number, chance: number): string => words.coach.risk({ dice, chance: percent(chance) }),
  atRisk: (points: number): string => words.coach.atRisk({ points }),
  /** Until the solver has finished, an estimate for two players may yet give way to exact figures. */
  explain: (basis: Advice['basis'], game: Game, finished: boolean): string =>
    basis === 'estimate' && !finished && seated(game).length === 2
      ? words.coach.meanwhile
      : words.coach.explained[basis],
  solver(state: SolverState, progress: number, note?: string): string | null {
    const status = {
      idle: null,
      ready: null,
      solving: words.coach.solving({ progress: percentage(progress * 100) }),
      failed: words.coach.failed,
      cancelled: words.coach.cancelled,
    }[state]
    return status && note ? words.coach.withNote({ status, note }) : status
  },
}

/** A move as the messages tell it. `scored` is what a turn comes to when the move ends it by itself. */
function told(
  move: Move,
  rules: Rules,
  scored: number | null,
): { kind: keyof typeof words.coach.moves; kept: string; points: number } {
  const points = scored ?? 0
  if (move.type !== 'keep') {
    const kind = move.type === 'take-over' ? 'piggyback' : move.type
    return { kind: scored === null ? kind : 'end', kept: '', points }
  }
  const reading = scoreKeep(move.dice, rules)
  const kind = move.then === 'bank' ? 'keepAndBank' : 'keepAndRoll'
  const kept = reading ? readingName(reading, 'kept') : move.dice.join(' ')
  return { kind: scored === null ? kind : 'keepAndEnd', kept, points }
}

/** Keep three 3s, then roll */
export function moveText(move: Move, rules: Rules, scored: number | null = null): string {
  const { kind, ...values } = told(move, rules, scored)
  const message = words.coach.moves[kind]
  return typeof message === 'string' ? message : message(values)
}

/** The same in a position, where a keep may end the turn by itself. */
export const optionText = (move: Move, game: Game): string =>
  moveText(move, game.rules, forcedEnd(game, move))

function worthText(worth: number, basis: Advice['basis'], decimals = 0): string {
  return basis === 'points' ? points(Math.round(worth)) : percent(uncertain(worth), decimals)
}

const banks = ({ move }: Option): boolean => banksTurn(move)

/** Only a bank that wins or loses for certain, or exact advice on one that ends the game, may say 0% or 100%. */
export function optionWorth(option: Option, basis: Advice['basis'], game: Game, decimals: number): string {
  const sure = basis !== 'points' && banks(option) && sureResult(game, option.move)
  if (sure) return percent(sure === 'wins' ? 1 : 0, decimals)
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
  const advised = { move: optionText(best.move, game), worth: worth(best), byPoints: basis === 'points' }
  if (options.every(({ move }) => sureResult(game, move) === 'loses')) return words.coach.nothingWins(advised)
  if (!other) return words.coach.onlyMove(advised)
  if ([best, other].every(({ move }) => sureResult(game, move) === 'wins'))
    return words.coach.winsEitherWay(advised)
  if (worth(other) === advised.worth) return words.coach.closeCall(advised)
  const { kind, ...values } = told(other.move, game.rules, forcedEnd(game, other.move))
  const instead = inShort(best, other, game) ?? kind
  return words.coach.bestMove({ ...advised, ...values, instead, otherWorth: worth(other) })
}

/** A bare "bank" or "roll" reads as if it followed the advised keep, so it is used only where it could, and never for a bank of fewer points. */
function inShort(best: Option, other: Option, game: Game): 'afresh' | 'bank' | 'roll' | null {
  if (best.move.type === 'take-over') return 'afresh'
  const pointsOf = (option: Option): number => scoreKeep(keptBy(option), game.rules)?.points ?? 0
  if (banks(other) && pointsOf(other) < pointsOf(best)) return null
  const plain =
    banks(other) !== banks(best) && goesEitherWay(best, game) && forcedEnd(game, other.move) === null
  return plain ? (banks(other) ? 'bank' : 'roll') : null
}

/** The risk of the roll that follows the best move, or that its bank turns down. None where no roll can follow. */
export function riskText({ options: [best] }: Advice, game: Game): string | undefined {
  if (!best || forcedEnd(game, best.move) !== null) return undefined
  const { turn, offer, rules } = game
  const dice =
    best.move.type === 'take-over' && offer
      ? offer.diceInHand
      : diceAfter(turn.diceInHand, keptBy(best).length, rules)
  return COACH.risk(dice, farkleChance(dice, rules))
}

function noAdviceText(game: Game, typed: number): string {
  const end = keepEndsTurn(game, typed, false)
  return end === 'overshoot' || end === 'one-roll' ? words.coach.ended[end] : words.coach.typeFirst
}

/** Roll with 3 or more dice left; otherwise bank. */
export function byDiceText(byDice: DiceAdvice[], game: Game, typed: number): string {
  if (byDice.length === 0) return noAdviceText(game, typed)
  const hand = fullHand(game.rules)
  const rolls = byDice.filter(({ options: [best] }) => best && !banks(best)).map(({ dice }) => dice)
  if (rolls.length === 0) return words.coach.alwaysBank
  if (rolls.length === byDice.length) return words.coach.alwaysRoll
  const [fewest = hand] = rolls
  if (fewest === hand) return words.coach.rollHotDice
  const runsUp = rolls.length > 1 && rolls.length === byDice.filter(({ dice }) => dice >= fewest).length
  return runsUp
    ? words.coach.rollFrom({ count: fewest })
    : words.coach.rollWith({ counts: anyOf(rolls.map(String)), most: Math.max(...rolls) })
}

export function byDiceTable(
  byDice: DiceAdvice[],
  basis: Advice['basis'],
  rules: Rules,
): { label: string; headings: string[]; rows: { name: string; cells: string[] }[] } {
  const worth = (option?: Option): string =>
    option ? worthText(option.worth, basis, 1) : words.coach.notAllowed
  return {
    label: COACH.choices,
    headings: [COACH.worth[basis], words.coach.ifRoll, words.coach.ifBank],
    rows: byDice.toReversed().map(({ dice, options, bankLoses, bankFallsShort }) => ({
      name: dice === fullHand(rules) ? words.coach.hotDice : words.coach.diceLeft({ count: dice }),
      cells: [
        worth(options.find((option) => !banks(option))),
        bankLoses ? words.coach.loses : bankFallsShort ? words.coach.fallsShort : worth(options.find(banks)),
      ],
    })),
  }
}
