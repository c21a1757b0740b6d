import type { Action } from '../game/action'
import { apply } from '../game/apply'
import { playerUp, seated, type Game, type Player } from '../game/game'
import { playerOf, type TurnLine } from '../log/line'
import type { Log } from '../log/log'
import { shownChances, winChances } from '../strategy/chances'
import type { Move } from '../strategy/move'
import { isForPoints, reviewSteps, type ReviewedStep, type Step } from '../strategy/review'
import type { Solution } from '../strategy/solution'
import { sum } from '../strategy/units'
import { reseated, type RacePoint } from './race'

/** A point of the race, with what the solver makes of the turn that led to it. */
export interface JudgedTurn extends RacePoint {
  /** By the seats of `game`. */
  chances: number[]
  /** Null where, after a correction, the actions entered no longer lead to the result. */
  steps: (Step & ReviewedStep)[] | null
}

function stepsOf({ before: start, player, actions, replaced, origin }: TurnLine): Step[] | null {
  if (replaced.length > 0 || origin !== 'played' || playerUp(start)?.id !== player) return null
  const steps: Step[] = []
  for (const action of actions) {
    const before = steps.at(-1)?.after ?? start
    const next = apply(before, action)
    if (!next.ok) return null
    steps.push({ before, action, after: next.game })
  }
  return steps
}

/** Someone who sits out is about to be skipped, and must not be given the chances of a player who is up. */
function afterSkips(game: Game): Game {
  const skipped = playerUp(game)?.status === 'sitting-out' && apply(game, { type: 'skip' })
  return skipped && skipped.ok ? afterSkips(skipped.game) : game
}

/** One turn at a time, so that a screen can paint between them. */
export function judgeTurn(point: RacePoint, solution: Solution | null): JudgedTurn {
  const steps = point.turn ? stepsOf(point.turn) : []
  return {
    ...point,
    chances: winChances(afterSkips(point.game), solution),
    steps:
      steps &&
      steps.flatMap((step) => reviewSteps([step], solution).map((judged) => ({ ...step, ...judged }))),
  }
}

/** Only a result is certain. An abandoned game has none, so it ends on the chances as they stood. */
export function judgedForShow(point: RacePoint, solution: Solution | null): JudgedTurn {
  const game = point.stopped ?? point.game
  const judged = judgeTurn({ ...point, game }, solution)
  return game.current === null ? judged : { ...judged, chances: shownChances(game, judged.chances) }
}

/** One player's luck and skill, both as changes in their chance to win or, alone, in points. */
export interface Verdict {
  player: Player
  /** How many rolls were judged: those of the turns in which every roll was entered whole. */
  rolls: number
  luck: number
  decisions: number
  /** How many of the decisions were the best. */
  best: number
  error: number
}

export interface Mistake {
  player: Player
  round: number
  /** The game as it stood. */
  game: Game
  chosen: Action | Move
  better: Move
  /** The better move's worth, of which the chosen one gave away `error`. */
  bestWorth: number
  error: number
  /** For a wrong roll or bank that follows a wrong keep: the two together, as one move. */
  whole?: Mistake
}

export interface Review {
  /** For each point of the race, by the seats at the end of the log. */
  chances: (number | null)[][]
  verdicts: Verdict[]
  /** The costliest decisions that people made, worst first. Those of CPUs are left out. */
  mistakes: Mistake[]
  exact: boolean
  /** Fixed rounds were played alone, so luck and errors are in points. */
  forPoints: boolean
  /** Turns, by the reason why some or all of them could not be judged. */
  leftOut: { typed: number; keepsOnly: number; corrected: number; unsolved: number }
}

const MISTAKES_SHOWN = 3

function verdictOn(player: Player, turns: JudgedTurn[]): Verdict {
  const own = turns.flatMap(({ turn, steps }) => (turn?.player === player.id && steps ? [steps] : []))
  // Where only the kept dice are entered, a roll is whole just when all of it scores, and would pass for luck.
  const whole = own.filter((steps) => steps.every(({ entered }) => entered))
  const lucks = whole.flat().flatMap(({ luck }) => luck ?? [])
  const errors = own.flat().flatMap(({ decision }) => decision?.error ?? [])
  return {
    player,
    rolls: lucks.length,
    luck: sum(lucks),
    decisions: errors.length,
    best: errors.filter((error) => error === 0).length,
    error: sum(errors),
  }
}

function mistakesIn(log: Log, { turn, steps }: JudgedTurn): Mistake[] {
  const player = turn && playerOf(log.game, turn.player)
  if (!turn || !player || player.cpu) return []
  const byStep = (steps ?? []).map(({ action: chosen, before: game, decision }): Mistake | null => {
    if (!decision?.better) return null
    const { better, bestWorth, error } = decision
    return { player, round: turn.round, game, chosen, better, bestWorth, error }
  })
  for (const [at, second] of byStep.entries()) {
    const first = byStep[at - 1]
    if (!second || !first?.game.turn.roll || first.chosen.type !== 'keep') continue
    const then = second.chosen.type === 'bank' ? 'bank' : 'roll'
    second.whole = {
      ...first,
      chosen: { ...first.chosen, then },
      error: first.error + second.error,
    }
  }
  return byStep.flatMap((mistake) => mistake ?? [])
}

function whyLeftOut({ steps }: JudgedTurn): keyof Review['leftOut'] | null {
  if (!steps) return 'corrected'
  if (steps.length === 1 && steps[0]?.entered === false) return 'typed'
  if (steps.some(({ basis }) => basis === 'unsolved')) return 'unsolved'
  return steps.some(({ entered }) => !entered) ? 'keepsOnly' : null
}

/** Points cannot be added to chances, so turns played alone are not judged once somebody has joined. */
function withoutPoints(turn: JudgedTurn): JudgedTurn {
  const unsolved = { basis: 'unsolved', luck: null, decision: null } as const
  const steps = turn.steps?.map((step) => (step.basis === 'points' ? { ...step, ...unsolved } : step))
  return { ...turn, steps: steps ?? null }
}

export function reviewOf(log: Log, judged: JudgedTurn[]): Review {
  const forPoints = isForPoints(log.game)
  const turns = forPoints ? judged : judged.map(withoutPoints)
  const leftOut = { typed: 0, keepsOnly: 0, corrected: 0, unsolved: 0 }
  for (const reason of turns.map(whyLeftOut)) if (reason) leftOut[reason]++
  return {
    chances: turns.map(({ game, chances }) => reseated(log, game, chances)),
    verdicts: log.game.players.map((player) => verdictOn(player, turns)),
    mistakes: turns
      .flatMap((turn) => mistakesIn(log, turn))
      .sort((a, b) => b.error - a.error)
      .slice(0, MISTAKES_SHOWN),
    exact: turns.every(
      ({ game, steps }) => seated(game).length <= 2 && (steps ?? []).every(({ basis }) => basis === 'exact'),
    ),
    forPoints,
    leftOut,
  }
}
