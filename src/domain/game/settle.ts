import { tooSmall } from './banking'
import { afterBank, passOver, stillPlays } from './ending'
import { FRESH_TURN, hasHotDice, withPlayer, type Game, type Piggyback, type Player, type Turn } from './game'
import { afterFarkle, nextPenalty } from './streak'
import type { TurnResult } from './turn'

/** What the end of a turn did to the game. */
export interface Settlement {
  game: Game
  /** A bank that is too small scores nothing. A turn after the end does nothing at all. */
  status: 'counted' | 'too-small' | 'after-end'
  /** What a streak penalty really took, which a floor can make 0; null if none fell. */
  penalty: number | null
}

/** Starts a fresh turn, under any rules that were waiting for the last one to end. */
export function clearTurn(game: Game): Game {
  return { ...game, turn: FRESH_TURN, rules: game.nextRules ?? game.rules, nextRules: null }
}

function piggybackAfter({ rules }: Game, from: Player, turn: Turn, points: number): Piggyback | null {
  const typed = turn.keeps.length === 0
  const diceUsedUp = rules.hotDice === 'disabled' && hasHotDice(turn)
  return rules.piggyback && !typed && !diceUsedUp
    ? { from: from.id, points, diceInHand: turn.diceInHand }
    : null
}

function bank(game: Game, player: Player, turn: Turn, points: number): Settlement {
  if (tooSmall(points, player, game.rules)) {
    return {
      game: { ...withPlayer(game, player.id, { streak: 0, hasPlayed: true }), offer: null },
      status: 'too-small',
      penalty: null,
    }
  }
  const total = player.total + points
  const banked = {
    ...withPlayer(game, player.id, { total, onBoard: true, streak: 0, hasPlayed: true }),
    offer: piggybackAfter(game, player, turn, points),
  }
  return { game: afterBank(banked, player.id, total), status: 'counted', penalty: null }
}

function farkle(game: Game, player: Player): Settlement {
  const penalty = nextPenalty(player, game.rules)
  return {
    game: {
      ...withPlayer(game, player.id, { ...afterFarkle(player, game.rules), hasPlayed: true }),
      offer: null,
    },
    status: 'counted',
    penalty,
  }
}

function score(game: Game, player: Player, turn: Turn, result: TurnResult): Settlement {
  if (!stillPlays(game, player)) return { game, status: 'after-end', penalty: null }
  if (result.kind === 'skip') return { game, status: 'counted', penalty: null }
  return result.kind === 'bank' ? bank(game, player, turn, result.points) : farkle(game, player)
}

/**
 * Scores a finished turn and passes the dice on. It refuses nothing, so that live play and a
 * corrected sheet can both go through it.
 */
export function settle(game: Game, player: Player, turn: Turn, result: TurnResult): Settlement {
  const scored = score(game, player, turn, result)
  return { ...scored, game: clearTurn(passOver(scored.game, player.id)) }
}
