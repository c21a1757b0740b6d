import type { Ending, Rules } from '../rules/rules'
import { MIN_PLAYERS, type Game, type Player, type PlayerId } from './game'
import { nextRound, outOfRound, seatOf } from './rotation'

// Who still plays, and when the game is over. Nothing else in the domain reads `rules.ending` to play by it.

/** Who gets a final turn once another player has banked the target. */
export type Owed = 'nobody' | 'rest-of-round' | 'everyone'

const OWED: Record<Ending, Owed> = {
  immediate: 'nobody',
  'finish-round': 'rest-of-round',
  'final-turns': 'everyone',
}

export const whoIsOwed = ({ ending }: Rules): Owed => OWED[ending]

/** Whether a player gets a final turn, given whether they had yet to play in the round in which the end began. */
export function isOwed(rules: Rules, { yetToPlay }: { yetToPlay: boolean }): boolean {
  const owed = whoIsOwed(rules)
  return owed === 'everyone' || (owed === 'rest-of-round' && yetToPlay)
}

export const isOver = (game: Game): boolean => game.current === null

export const endHasBegun = (game: Game): boolean => game.finalTurns !== null

/** Whether a bank that leaves this total begins the end, if it has not begun. */
export const reachesTarget = (total: number, { target }: Rules): boolean => total >= target

/** Whether the player who is up gets no further turn after a bank that leaves them this total. */
export function isLastBank(game: Game, total: number): boolean {
  return endHasBegun(game) || reachesTarget(total, game.rules)
}

/**
 * Who is owed a final turn after `id`, or would be if `id` began the end now. They keep the order in which
 * they would have played anyway, so that their turns still fit if a correction calls the end off.
 */
export function owedAfter(game: Game, id: PlayerId): PlayerId[] {
  const { finalTurns, toPlay, rules } = game
  const inOrder = new Set([...toPlay, ...nextRound(game, toPlay.at(-1) ?? id)])
  const owed =
    finalTurns?.owed ?? [...inOrder].filter((other) => isOwed(rules, { yetToPlay: toPlay.includes(other) }))
  return owed.filter((other) => other !== id)
}

/** Begins the end, if the bank that brought `id` to this total does. */
export function afterBank(game: Game, id: PlayerId, total: number): Game {
  if (endHasBegun(game) || !reachesTarget(total, game.rules)) return game
  return { ...game, finalTurns: { startedBy: id, owed: owedAfter(game, id) } }
}

/** The rest of the round or of the final turns, the player who is up first. Empty once the game is over. */
export function stillToPlay({ endedEarly, finalTurns, toPlay }: Game): PlayerId[] {
  return endedEarly ? [] : (finalTurns?.owed ?? toPlay)
}

/** Whether a turn by this player would count. A correction can move the end to before it. */
export function stillPlays(game: Game, { id, status }: Player): boolean {
  return !isOver(game) && status !== 'left' && (game.finalTurns?.owed.includes(id) ?? true)
}

/** Works out `current` again, after a change to the seats or to who has yet to play. */
export function withCurrent(game: Game): Game {
  const [up] = stillToPlay(game)
  return { ...game, current: up ? seatOf(game, up) : null }
}

/** Uses up a player's turn in this round, and any final turn that they were owed. */
export function passOver(game: Game, id: PlayerId): Game {
  const finalTurns = game.finalTurns && {
    ...game.finalTurns,
    owed: game.finalTurns.owed.filter((other) => other !== id),
  }
  return withCurrent(outOfRound({ ...game, finalTurns }, id))
}

/** Too few are playing to go on. The final turns never wait, since nobody could join them. */
export function isWaiting(game: Game): boolean {
  const playing = game.players.filter(({ status }) => status === 'playing').length
  return !isOver(game) && !endHasBegun(game) && !game.solo && playing < MIN_PLAYERS
}
