import { leadRestartsFinalTurns } from '../game/ending'
import type { Player } from '../game/game'
import type { Rules } from '../rules/rules'
import { chancesToEndInFront } from './lead-changes'
import { paceOf } from './pace'
import { finalTurnOf, lastTurnOf, overtakes, tieWorth, type Leftover, type Reply } from './reply'
import type { Rival, Situation } from './situation'
import { inPoints, inUnits, sum } from './units'

// Who wins once the mover has had a last turn, and only those who are owed one still play.

/** Keeps the odds of a sure thing finite. */
const NEARLY_SURE = 1 - 1e-12

export interface LastTurns {
  /** The mover's chance with this as their total. `left` is what the next to play could piggyback on. */
  chance: (total: number, left?: Leftover) => number
  /** How the rest of the chance is shared among the rivals. */
  weights: (total: number) => number[]
}

type Contender = Pick<Player, 'total' | 'onBoard'> & { owed: boolean }

const topOf = (players: Pick<Player, 'total'>[]): number => Math.max(...players.map(({ total }) => total))

/** Where nobody gets more than one more turn. */
function withOneTurnEach(rules: Rules, { mover, rivals }: Situation, reply: Reply): LastTurns {
  /** Someone who sits out is skipped in a play-off, and so loses any tie with a player who does not. */
  const losesTies = ({ status }: Rival): boolean => rules.ties === 'play-off' && status !== 'playing'
  const isMatched = (rival: Rival, total: number): boolean =>
    rival.total <= Math.max(total, topOf(rivals.filter((other) => !losesTies(other))))
  return {
    chance: (total, left) => {
      let [chance, level] = [1, 1]
      for (const rival of rivals) {
        if (rival.owed) {
          chance *= 1 - overtakes(rival, total, rules, reply, left)
          left = undefined
        } else if (rival.total > total) return 0
        else if (rival.total === total && !losesTies(rival)) level++
      }
      return level === 2 ? chance * tieWorth(rules, mover.onBoard || total > mover.total) : chance / level
    },
    weights: (total) =>
      chancesToEndInFront(rules, rivals, Math.max(total, topOf(rivals)), reply).map((chance, at) =>
        losesTies(rivals[at]!) && isMatched(rivals[at]!, total) ? 0 : chance,
      ),
  }
}

/** Each one's odds against the leader, where a new leader gives everyone else another turn. */
function oddsAgainstLeader(rules: Rules, contenders: Contender[], reply: Reply, left?: Leftover): number[] {
  const lead = topOf(contenders)
  const next = contenders.find(({ owed }) => owed)
  const passes = contenders.map((player) =>
    player.owed ? overtakes(player, lead, rules, reply, player === next ? left : undefined) : 0,
  )
  const restarts = 1 - passes.reduce((none, pass) => none * (1 - pass), 1)
  // A new leader is taken to lead by about a mean turn.
  const newLead = lead + inPoints(Math.ceil(inUnits(paceOf(rules).meanTurn)))
  const odds = (chance: number): number => chance / (1 - Math.min(chance, NEARLY_SURE))
  return contenders.map((player, at) => {
    if (player.total === lead) return Math.max(1, odds(passes[at]!))
    return player.owed ? odds(passes[at]!) : restarts * odds(overtakes(player, newLead, rules, reply))
  })
}

function withRestarts(rules: Rules, situation: Situation, reply: Reply): LastTurns {
  const { mover, rivals, stage } = situation
  const toBeat = topOf(rivals)
  const playing = (rival: Rival): Contender => ({ ...rival, owed: rival.status === 'playing' })
  const allOwed = rivals.map(playing)
  const rivalsAt = (total: number): Contender[] =>
    stage === 'race' || (mover.total <= toBeat && total > toBeat) ? allOwed : rivals
  const isOver = (total: number): boolean => !rivalsAt(total).some(({ owed }) => owed)
  const odds = (total: number, owed: boolean, left?: Leftover): number[] => {
    const mine = { total, onBoard: mover.onBoard || total > mover.total, owed }
    return oddsAgainstLeader(rules, [mine, ...rivalsAt(total)], reply, left)
  }
  const over = withOneTurnEach(rules, situation, reply)
  return {
    chance: (total, left) => {
      if (isOver(total)) return over.chance(total)
      const all = odds(total, false, left)
      return all[0]! / sum(all)
    },
    // A mover who has yet to bank may still take the lead, and so bring everyone back.
    weights: (total) => odds(total, total === mover.total).slice(1),
  }
}

/** In the race, these are the final turns that a bank of the target would begin. */
export function lastTurnsOf(rules: Rules, situation: Situation): LastTurns {
  const { stage } = situation
  if (stage === 'last-round' || stage === 'play-off' || (stage === 'race' && rules.rounds))
    return withOneTurnEach(rules, situation, lastTurnOf(rules))
  return (leadRestartsFinalTurns(rules) ? withRestarts : withOneTurnEach)(
    rules,
    situation,
    finalTurnOf(rules),
  )
}
