import * as v from 'valibot'
import type { Turn } from '../game/game'
import { RIVAL_IDS } from '../game/rival-ids'
import { STRENGTHS } from '../game/strength'
import { rankOf } from '../game/standings'
import { isTurn, type TurnLine } from '../log/line'
import type { Log } from '../log/log'
import { fullHand } from '../scoring/dice'
import { sum } from '../strategy/units'

export const TALLY_SCHEMA = v.object({
  person: v.exactOptional(v.string()),
  cpu: v.exactOptional(v.picklist(STRENGTHS)),
  rival: v.exactOptional(v.picklist(RIVAL_IDS)),
  /** How far behind a winner who came back once was. `withComeback` adds it. */
  comeback: v.exactOptional(v.number()),
  /** Null for a player who left. */
  rank: v.nullable(v.number()),
  ...v.entriesFromList(['turns', 'banked', 'bestTurn', 'farkles', 'hotDice', 'longestStreak'], v.number()),
})

/** What one player did in one game. */
export type Tally = v.InferOutput<typeof TALLY_SCHEMA>

/** Someone who left without a turn has played no game, and lost none. */
export const tookPart = ({ rank, turns }: Tally): boolean => rank !== null || turns > 0

/** A skip is no turn, and neither is one that a correction put after the end. */
export function turnsPlayed({ lines }: Pick<Log, 'lines'>): TurnLine[] {
  return lines
    .filter(isTurn)
    .filter(({ status, outcome }) => status !== 'after-end' && outcome.kind !== 'skip')
}

export function bankedIn({ status, outcome }: TurnLine): number {
  return status === 'counted' && outcome.kind === 'bank' ? outcome.points : 0
}

/** Counted from the end of the turn, since a piggyback need not start with a full hand. */
export function hotDiceIn(turn: Turn): number {
  const hand = fullHand(turn)
  let count = 0
  let inHand = turn.diceInHand
  for (const { dice } of turn.keeps.filter((kept) => kept.dice.length > 0).reverse()) {
    if (inHand === hand) count++
    inHand = (inHand % hand) + dice.length
  }
  return count
}

/** A penalty sets the game's own count back to 0, but the run of farkles goes on. */
function longestStreak(turns: TurnLine[]): number {
  let [longest, run] = [0, 0]
  for (const { outcome } of turns) {
    run = outcome.kind === 'farkle' ? run + 1 : 0
    longest = Math.max(longest, run)
  }
  return longest
}

/** In seat order. */
export function talliesOf(log: Log): Tally[] {
  const played = turnsPlayed(log)
  return log.game.players.map((player) => {
    const { id, person, cpu, rival } = player
    const turns = played.filter((line) => line.player === id)
    const banks = turns.map(bankedIn)
    return {
      ...(cpu ? { cpu } : person && { person }),
      ...(rival && { rival }),
      rank: rankOf(log.game, player),
      turns: turns.length,
      banked: sum(banks),
      bestTurn: Math.max(0, ...banks),
      farkles: turns.filter(({ outcome }) => outcome.kind === 'farkle').length,
      // A correction says that the dice entered were not what happened.
      hotDice: sum(turns.map(({ turn, replaced }) => (replaced.length > 0 ? 0 : hotDiceIn(turn)))),
      longestStreak: longestStreak(turns),
    }
  })
}
