import { POINT_STEP } from '../rules/rules'
import { leastBank, overshoot, toLand, tooSmall } from './banking'
import { inPlayOff, isLastBank, isLastTurn, isOver, leadRestartsFinalTurns, owedAfter } from './ending'
import { playerUp, seated, type Game, type Player, type PlayerId } from './game'
import { penaltyAtStake } from './streak'

export interface Standing {
  name: string
  total: number
  /** Equal totals share a rank. Null for a player who has left. */
  rank: number | null
}

/** Whoever won by a house call comes first, and the others follow by their totals. */
export function rankOf(game: Game, player: Player): number | null {
  const merit = ({ id, total }: Player): number => (id === game.wonByCall?.player ? Infinity : total)
  return player.status === 'left'
    ? null
    : 1 + seated(game).filter((other) => merit(other) > merit(player)).length
}

/** In seat order. */
export function standings(game: Game): Standing[] {
  return game.players.map((player) => ({
    name: player.name,
    total: player.total,
    rank: rankOf(game, player),
  }))
}

/** Those who rank first. */
export function leaders(game: Game): Player[] {
  return game.players.filter((player) => rankOf(game, player) === 1)
}

/** Nobody, while the game is on or if it was abandoned. */
export function winners(game: Game): Player[] {
  return isOver(game) && !game.abandoned ? leaders(game) : []
}

/** A game that only one person ever sat down to has a score, but is no win. */
export const playedAlone = ({ players }: { players: unknown[] }): boolean => players.length === 1

export const withoutATurn = (game: Game): Player[] => seated(game).filter(({ hasPlayed }) => !hasPlayed)

/** Whether the totals could stand as a result: everyone has had a turn, and somebody has scored. */
export function mayCount(game: Game): boolean {
  return withoutATurn(game).length === 0 && seated(game).some(({ total }) => total !== 0)
}

/** Whether a table could have a result between those who have played, as after a late join. */
export function mayCountOnceTheyLeave(game: Game): boolean {
  const players = seated(game).filter(({ hasPlayed }) => hasPlayed)
  return game.dice === 'real' && game.round > 1 && players.length > 1 && mayCount({ ...game, players })
}

/** The leaders to point out in mid-game: nobody, while everyone is level or has yet to score. */
export function frontRunners(game: Game): PlayerId[] {
  const ahead = leaders(game)
  return ahead.length === seated(game).length
    ? []
    : ahead.filter(({ total }) => total > 0).map(({ id }) => id)
}

/** What the player who is up has to catch in the final turns, the last round or a play-off. */
export interface Chase {
  /** The highest total of anyone else. */
  toBeat: number
  /** Turn points that draw level: 0 or less for a player who is there already. */
  gap: number
  /** The bank that ties, or null where no legal bank does. */
  toTie: number | null
  /** The smallest legal bank that takes the lead. */
  toLead: number
  /** `toLead` would overshoot an exact target, so a tie is the most to hope for. */
  cannotLead?: true
}

export function chase(game: Game): Chase | null {
  const player = playerUp(game)
  const others = seated(game).filter((other) => other !== player)
  if (!player || !isLastTurn(game) || others.length === 0) return null
  const toBeat = Math.max(...others.map(({ total }) => total))
  const gap = toBeat - player.total
  const { rules } = game
  const overshoots = (points: number): boolean => overshoot(points, player, rules) > 0
  const toTie = tooSmall(gap, player, rules) || overshoots(gap) ? null : gap
  const toLead = Math.max(
    Math.min(leastBank(player, rules), toLand(player, rules) ?? Infinity),
    gap + POINT_STEP,
  )
  return { toBeat, gap, toTie, toLead, ...(overshoots(toLead) && { cannotLead: true }) }
}

/** How far a player is from the highest total of the others: above 0 for a sole leader. Null with nobody to compare. */
export function marginOf(game: Game, player: Player): number | null {
  const others = seated(game).filter(({ id }) => id !== player.id)
  return others.length > 0 ? player.total - Math.max(...others.map(({ total }) => total)) : null
}

/**
 * How far a total has come, from 0 to 1: towards the target or, with fixed rounds, against the highest total.
 * Someone alone always has the highest, so theirs is the share of the rounds played.
 */
export function shareOfGame({ rules, players, round }: Game, { total }: Player): number {
  if (rules.rounds && players.length === 1) return Math.min(1, (round - 1) / rules.rounds)
  const whole = rules.rounds ? Math.max(POINT_STEP, ...players.map((player) => player.total)) : rules.target
  return Math.min(1, Math.max(0, total / whole))
}

/** Whether a bank of these turn points would leave the player who is up behind, with no turn to come. */
export function bankLosesGame(game: Game, points: number): boolean {
  const player = playerUp(game)
  if (!player || !isLastBank(game, player.total + points)) return false
  // Anyone still to play could take the lead, and that would give this player another turn.
  const mayPlayAgain =
    leadRestartsFinalTurns(game.rules) && !inPlayOff(game) && owedAfter(game, player.id).length > 0
  // A leader who is still to play may yet lose points to a penalty.
  const canFall = (other: Player): boolean =>
    owedAfter(game, player.id).includes(other.id) && !!penaltyAtStake(game, other)
  const ahead = seated(game).filter(({ total }) => total > player.total + points)
  return !mayPlayAgain && !ahead.every(canFall)
}

/** An exact target that the player who is up could land on in this turn. */
export interface Landing {
  /** The points still to score. At 0 the turn has only to be banked. */
  needs: number
  /** What landing comes to. A win can still be shared by someone who lands in a final turn. */
  outcome: 'wins' | 'ties' | 'falls-short'
}

/** About the most that one good turn makes. */
const WITHIN_REACH = 1500

/** Null unless the target is exact and within reach of a turn that has these points so far. */
export function landing(game: Game, turnPoints = game.turn.points): Landing | null {
  const player = playerUp(game)
  const needs = ((player && toLand(player, game.rules)) ?? Infinity) - turnPoints
  if (needs < 0 || needs > WITHIN_REACH) return null
  const ahead = Math.max(...seated(game).map(({ total }) => total)) - game.rules.target
  return { needs, outcome: ahead < 0 ? 'wins' : ahead === 0 ? 'ties' : 'falls-short' }
}
