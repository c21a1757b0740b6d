import { leadRestartsFinalTurns, owedTurns, reachesTarget } from '../game/ending'
import { seated, type Game, type Player } from '../game/game'
import { leaders } from '../game/standings'
import type { Rules } from '../rules/rules'
import { banked, choicesOf, worthOf } from './choices'
import { headToHead } from './head-to-head'
import { lastTurnsOf } from './last-turns'
import { situationOf, type Rival, type Situation } from './situation'
import { fitting, type Solution } from './solution'
import { clamp, sum } from './units'
import { againstAll, winWorths } from './win-worths'

function raceWeights(rivals: Rival[], rules: Rules, solution: Solution | null): number[] {
  const pair = headToHead(rules, solution)
  const playing = rivals.filter(({ status }) => status === 'playing')
  const first = (a: Rival, b: Rival): number =>
    pair.chance(pair.progress(a, a.turns), pair.progress(b, b.turns))
  const beats = (a: Rival, b: Rival): number =>
    playing.indexOf(a) < playing.indexOf(b) ? first(a, b) : 1 - first(b, a)
  return rivals.map((rival) =>
    playing.includes(rival)
      ? againstAll(
          playing.filter((other) => other !== rival).map((other) => beats(rival, other)),
          solution,
        )
      : 0,
  )
}

/** The mover's chance is that of their best move. The rivals share the rest by how they stand. */
function chancesInPlay(
  game: Game,
  situation: Situation,
  solution: Solution | null,
): (player: Player) => number {
  const { mover, rivals, stage } = situation
  const { rules } = game
  const worths = winWorths(rules, situation, solution)
  const best = choicesOf(game)
    .map((choice) => ({ ...choice, worth: worthOf(choice, worths) }))
    .reduce((a, b) => (b.worth > a.worth ? b : a))
  const total = mover.total + (best.banks ? banked(best.points, worths) : 0)
  const weights =
    stage !== 'race' || (best.banks && reachesTarget(total, rules))
      ? lastTurnsOf(rules, situation).weights(total)
      : raceWeights(rivals, rules, solution)
  const mine = rivals.length > 0 ? clamp(best.worth, 0, 1) : 1
  const share = (at: number): number =>
    sum(weights) > 0 ? (weights[at] ?? 0) / sum(weights) : 1 / rivals.length
  return ({ id }) => {
    const at = rivals.findIndex((rival) => rival.id === id)
    return id === mover.id ? mine : at < 0 ? 0 : (1 - mine) * share(at)
  }
}

/** Each seat's chance to win, adding up to 1. With no solution for these rules it is a rough guess. */
export function winChances(game: Game, solution: Solution | null): number[] {
  const situation = situationOf(game)
  if (situation) return game.players.map(chancesInPlay(game, situation, fitting(solution, game.rules)))
  const winners = leaders(game)
  return game.players.map((player) => (winners.includes(player) ? 1 / winners.length : 0))
}

/** Too little to move a figure on the screen, and enough to keep it from reading as 0% or 100%. */
const DOUBT = 1e-6

/** A chance as it may be shown while the game is open: no solver is precise enough to promise a result. */
export const uncertain = (chance: number): number => clamp(chance, DOUBT, 1 - DOUBT)

/** Left out of a play-off, or with no turn to come and behind someone else who has none. */
function isOut(game: Game, { id, total }: Player): boolean {
  if (game.playOff && !game.playOff.players.includes(id)) return true
  const owed = owedTurns(game)
  if (!owed || owed.includes(id) || leadRestartsFinalTurns(game.rules)) return false
  return seated(game).some((other) => other.total > total && !owed.includes(other.id))
}

/** The chances of a game in play as they may be shown, by seat. Only those who are out of it have none. */
export function shownChances(game: Game, chances: number[]): number[] {
  return chances.map((chance, seat) => {
    const player = game.players[seat]
    return chance < DOUBT && player && isOut(game, player) ? 0 : uncertain(chance)
  })
}
