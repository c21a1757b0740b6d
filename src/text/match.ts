import {
  playerOf,
  scoreKeep,
  totalAfter,
  type Face,
  type Game,
  type Keep,
  type Player,
  type TurnLine,
} from '@/domain'
import { forcedEnd, type Move } from '@/domain/strategy/move'
import words from '@/locales/en/play.json'
import { percent, who, withCommas, withDots } from './format'
import { turnText } from './news'
import { readingName } from './scoring'

const numbers = (values: number[]): string => withCommas(values.map(String))

function endedText(line: TurnLine): string {
  const { outcome, turn, penalty } = line
  if (outcome.kind !== 'farkle' || turn.points === 0) return turnText(line)
  const values = { ...who(playerOf(line.after, line.player)), points: turn.points }
  if (penalty === null) return words.match.farkled(values)
  return penalty > 0
    ? words.match.farkledAndLost({ ...values, lost: penalty })
    : words.match.farkledAndReset(values)
}

export const MATCH = {
  ...words.match,
  die: (face: Face): string => words.match.die({ face }),
  rolled: (player: Player, dice: Face[]): string =>
    words.match.rolled({ ...who(player), dice: numbers(dice) }),
  selectKeep: (keep: Keep): string =>
    words.match.selectKeep({ dice: readingName(keep), points: keep.points }),
  risk: (dice: number, chance: number): string => words.match.risk({ dice, chance: percent(chance) }),
  losing: (player: Player, short: number): string => words.match.losing({ ...who(player), short }),
  larger: (points: number): string => words.match.larger({ points }),
  lastRoll: (player: Player): string => words.match.lastRoll(who(player)),
  thinking: (player: Player): string => words.match.thinking(who(player)),
  ended: endedText,
  turnTotal: (line: TurnLine): string =>
    withDots([turnText(line), words.match.total({ total: totalAfter(line) })]),
  kept: (dice: Face[]): string => words.match.kept({ dice: numbers(dice) }),
  rollNumber: (roll: number): string => words.match.rollNumber({ roll }),
}

export function cpuMoveText(move: Move, player: Player, game: Game): string {
  const { rules, turn, offer } = game
  if (move.type === 'take-over') return words.cpu.piggybacks({ ...who(player), points: offer?.points ?? 0 })
  const reading = move.type === 'keep' && scoreKeep(move.dice, rules)
  if (move.type !== 'keep' || !reading)
    return move.type === 'bank' ? words.cpu.banks(who(player)) : words.cpu.rolls(who(player))
  const keeps = { ...who(player), kept: readingName(reading, 'kept') }
  if (forcedEnd(game, move) === 0) return words.cpu.keepsAndEnds(keeps)
  return move.then === 'bank'
    ? words.cpu.keepsAndBanks({ ...keeps, points: turn.points + reading.points })
    : words.cpu.keepsAndRolls({ ...keeps, dice: turn.diceInHand - move.dice.length })
}

export const FAIR_DICE = {
  ...words.fairDice,
  allMatch: (count: number): string => words.fairDice.allMatch({ count }),
  mismatch: (wrong: number[]): string => words.fairDice.mismatch({ rolls: numbers(wrong) }),
  /** A restored file may hold any text as its seed, and that must not end up in a command to paste. */
  command: (seed: string): string => `printf ${/^[\da-f]+$/.test(seed) ? seed : 'SEED'}:1:0 | sha256sum`,
  /** One text for them all, which stays quick with thousands, and can be searched and copied. */
  rolls: (rolls: Face[][]): string =>
    rolls.map((dice, at) => words.fairDice.roll({ roll: at + 1, dice: dice.join(' ') })).join('\n'),
}
