import type { Action } from './action'
import { isWaiting } from './ending'
import { playerUp, type Game, type Player } from './game'
import { refuse, type Refused } from './refusal'
import { settle } from './settle'
import { playAction } from './turn'

export type Applied = { ok: true; game: Game } | Refused

/** The player who may act now. */
export function mover(game: Game): { ok: true; player: Player } | Refused {
  const player = playerUp(game)
  if (!player) return refuse({ code: 'game-over' })
  return isWaiting(game) ? refuse({ code: 'waiting-for-players' }) : { ok: true, player }
}

/** The game after one action by the player who is up, or the reason why not. */
export function apply(game: Game, action: Action): Applied {
  const up = mover(game)
  if (!up.ok) return up
  const after = playAction(game, up.player, action)
  if (!after.ok) return after
  const { turn, result } = after
  return { ok: true, game: result ? settle(game, up.player, turn, result).game : { ...game, turn } }
}

export function applyAll(game: Game, actions: Action[]): Applied {
  return actions.reduce<Applied>((last, action) => (last.ok ? apply(last.game, action) : last), {
    ok: true,
    game,
  })
}
