import type { Game, Strength } from '../game/game'
import { choicesOf, ranked, withoutSureLosses, worthOf, type Choice } from './choices'
import { easyChoice, mediumChoice } from './habits'
import type { Move } from './move'
import { farkleCost, paceOf } from './pace'
import { pointsPlan } from './points'
import { raceOf, type Race } from './race'
import { fitting, type Solution } from './solution'
import { winPlan } from './win-plan'

/** Hard plays for the win once anyone is within this many mean turns of the target. */
const ENDGAME_TURNS = 2
/** The table's entries are good to about this much, so it cannot tell closer moves apart. */
const TABLE_NOISE = 1e-6

/** Where dice hardly ever farkle, the best turn can take thousands of rolls. No CPU keeps a table waiting for that. */
const PATIENCE = 40

/** The banks alone, once the turn has gone on too long and there is one. */
function withinPatience({ turn }: Game, choices: Choice[]): Choice[] {
  const banks = choices.filter(({ banks }) => banks)
  return turn.keeps.length >= PATIENCE && banks.length > 0 ? banks : choices
}

function forPoints({ rules }: Game, { mover }: Race, choices: Choice[]): Move | undefined {
  return ranked(choices, pointsPlan(rules, mover.onBoard, farkleCost(mover, rules)))[0]?.move
}

/** Undefined where the game is as good as decided, and every move looks the same. */
function forTheWin(
  { rules }: Game,
  race: Race,
  choices: Choice[],
  solution: Solution | null,
): Move | undefined {
  if (race.rivals.length === 0) return undefined
  const plan = winPlan(rules, race, solution)
  const worths = choices.map((choice) => worthOf(choice, plan))
  const matters = Math.max(...worths) - Math.min(plan.farkle, ...worths) > (race.endBegun ? 0 : TABLE_NOISE)
  const wins = choices.some(({ banks }, at) => banks && worths[at] === 1)
  return matters || wins ? ranked(choices, plan)[0]?.move : undefined
}

function isEndgame({ rules }: Game, { mover, rivals, endBegun }: Race, choices: Choice[]): boolean {
  const totals = [...choices.map(({ points }) => mover.total + points), ...rivals.map(({ total }) => total)]
  return endBegun || Math.max(...totals) >= rules.target - ENDGAME_TURNS * paceOf(rules).meanTurn
}

function decide(
  game: Game,
  race: Race,
  strength: Strength,
  solution: Solution | null,
  random: () => number,
): Move | undefined {
  const choices = withinPatience(game, withoutSureLosses(game, choicesOf(game)))
  if (choices.length === 1) return choices[0]?.move
  // Habits cover keeps and banks. A piggyback is a sum that every strength does properly.
  const byHabit = choices.every(({ move }) => move.type !== 'take-over')
  if (strength === 'easy' && byHabit) return easyChoice(game, choices, random)?.move
  if (strength === 'medium' && byHabit) return mediumChoice(game, choices)?.move
  const table = strength === 'master' ? solution : null
  const toWin = table || isEndgame(game, race, choices) ? forTheWin(game, race, choices, table) : undefined
  return toWin ?? forPoints(game, race, choices)
}

/**
 * The move of the player who is up. Hard stands in for a Master with no solution for these rules.
 * Only Easy draws on `random`, and without it never pushes its luck.
 */
export function chooseMove(
  game: Game,
  strength: Strength,
  solution: Solution | null = null,
  random: () => number = () => 0.5,
): Move {
  const race = raceOf(game)
  const move = race && decide(game, race, strength, fitting(solution, game.rules), random)
  if (!move) throw new Error('The game is over: there is no move to choose')
  return move
}
