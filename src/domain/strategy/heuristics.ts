import { isLastBank } from '../game/ending'
import { playerUp, seated, type Game } from '../game/game'
import { nextPenalty } from '../game/streak'
import type { Choice } from './choices'
import { paceOf } from './pace'
import { rollTreeOf } from './roll-tree'

// Easy and Medium, the CPUs that play by rules of thumb. Lists are by dice in hand, from one to six.

/** Medium banks from these turn points on. */
const MEDIUM_BANK_AT = [300, 300, 400, 1000, 2000, 10_000]
/** What Medium reckons that dice left to roll will add. */
const EXPECTED_GAIN = [50, 50, 100, 200, 300, 550]
/** Easy banks from here, however many dice it holds. */
const EASY_BANK_AT = 300
/** How often Easy pushes its luck where it would bank. */
const EASY_ROLLS_ON = 0.15
/** These figures suit a mean turn of at least this many points, which every preset has. */
const USUAL_TURN = 400

/** Under poorer scoring the figures shrink with it, or a CPU would wait for points that never come. */
const scaleOf = ({ rules }: Game): number => Math.min(1, paceOf(rules).meanTurn / USUAL_TURN)

function most(choices: Choice[], score: (choice: Choice) => number): Choice | undefined {
  return choices.toSorted((a, b) => score(b) - score(a))[0]
}

/** The largest bank, if it reaches the target or comes on a last turn, and takes the lead. */
function winningBank(game: Game, choices: Choice[]): Choice | undefined {
  const mover = playerUp(game)
  const toBeat = Math.max(...seated(game).map((player) => (player === mover ? -Infinity : player.total)))
  const wins = (total: number): boolean => total > toBeat && isLastBank(game, total)
  const banks = choices.filter(({ banks, points }) => banks && wins((mover?.total ?? 0) + points))
  return most(banks, ({ points }) => points)
}

function penaltyAtStake(game: Game): number {
  const mover = playerUp(game)
  return (mover && nextPenalty(mover, game.rules)) ?? 0
}

/** A beginner: keeps every die that scores, and banks by the points alone, blind to the dice left. */
export function easyChoice(game: Game, choices: Choice[], random: () => number): Choice | undefined {
  const greediest = most(choices, ({ points }) => points)
  const [first, second] = choices.filter(
    ({ points, dice }) => points === greediest?.points && dice === greediest.dice,
  )
  if (!first?.banks || !second) return winningBank(game, choices) ?? first
  const rollsOn =
    penaltyAtStake(game) === 0 && (first.points < EASY_BANK_AT * scaleOf(game) || random() < EASY_ROLLS_ON)
  return winningBank(game, choices) ?? (rollsOn ? second : first)
}

/** Rules of thumb: leave dice to roll, and bank at a figure that depends on how many are left. */
export function mediumChoice(game: Game, choices: Choice[]): Choice | undefined {
  const { farkle } = rollTreeOf(game.rules)
  const scale = scaleOf(game)
  const bankAt = (dice: number): number =>
    farkle[dice - 1] === 0 ? Infinity : (MEDIUM_BANK_AT[dice - 1] ?? 0) * scale - penaltyAtStake(game)
  const expected = ({ points, dice }: Choice): number => points + (EXPECTED_GAIN[dice - 1] ?? 0) * scale
  const roll = most(
    choices.filter(({ banks }) => !banks),
    expected,
  )
  const bank = most(
    choices.filter(({ banks }) => banks),
    ({ points }) => points,
  )
  if (!roll || !bank) return roll ?? bank
  const rollsOn = roll.points < bankAt(roll.dice) && expected(roll) > bank.points
  return winningBank(game, choices) ?? (rollsOn ? roll : bank)
}
