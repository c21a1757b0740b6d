import { scoreKeep, totalAfter, type Face, type Game, type Keep, type Player, type TurnLine } from '@/domain'
import { forcedEnd, type Move } from '@/domain/strategy/move'
import { counted, diceCount, named, points } from './format'
import { turnText } from './news'
import { keptName, readingName } from './scoring'

export const MATCH = {
  dice: 'The roll',
  die: (face: Face): string => `Die showing ${face}`,
  rolled: (player: Player, dice: Face[]): string => `${named(player)} rolled ${dice.join(', ')}.`,
  setAside: 'Set aside and roll',
  select: 'Select the dice to keep',
  keeps: 'Whole keeps',
  selectKeep: (keep: Keep): string => `Select ${readingName(keep)}: ${points(keep.points)}`,
  larger: (value: number): string => `Take all, bank ${points(value)}`,
  ready: 'Roll when you are ready',
  thinking: (player: Player): string => `${named(player)} is playing`,
  ended: (line: TurnLine): string =>
    line.outcome.kind === 'farkle' && line.turn.points > 0
      ? `${turnText(line)}, with ${points(line.turn.points)} at risk`
      : turnText(line),
  skip: 'Skip to my turn',
  skipToEnd: 'Skip to the end',
  log: 'Play log',
  recap: 'While you waited',
  noLog: 'Finished turns will appear here, roll by roll.',
  turnTotal: (line: TurnLine): string => `${turnText(line)} · total ${points(totalAfter(line))}`,
  kept: (dice: Face[]): string => `kept ${dice.join(', ')}`,
  piggybacked: 'piggybacked',
  rollNumber: (roll: number): string => `Roll ${roll}`,
  earlier: 'Show earlier turns',
}

export function cpuMoveText(move: Move, player: Player, game: Game): string {
  const { rules, turn, offer } = game
  const who = named(player)
  if (move.type === 'take-over') return `${who} piggybacks on ${points(offer?.points ?? 0)}`
  const reading = move.type === 'keep' && scoreKeep(move.dice, rules)
  if (move.type !== 'keep' || !reading) return `${who} ${move.type === 'bank' ? 'banks' : 'rolls'}`
  if (forcedEnd(game, move) === 0)
    return `${who} keeps ${keptName(reading)}, and the turn ends with no points`
  const left = turn.diceInHand - move.dice.length
  const next =
    move.then === 'bank'
      ? `banks ${points(turn.points + reading.points)}`
      : `rolls ${left ? diceCount(left) : 'hot dice'}`
  return `${who} keeps ${keptName(reading)}, and ${next}`
}

export const FAIR_DICE = {
  title: 'Fair dice',
  promise:
    'Every roll of this match follows from a secret seed, drawn before the first roll. No CPU can see it. When the match ends the seed is shown here, and checked against this fingerprint.',
  fingerprint: 'Fingerprint (SHA-256 of the seed)',
  seed: 'Seed',
  allMatch: (rolls: number): string => `Checked ${counted(rolls, 'roll')}: every one matches the seed.`,
  mismatch: (wrong: number[]): string => `These rolls do not match the seed: ${wrong.join(', ')}.`,
  method:
    'To check roll n yourself, take the SHA-256 of the text seed:n:0, with no line break after it. Every two hex digits are a byte. Drop bytes of 252 (fc) and over. Each remaining byte, modulo 6, plus 1, is the next die. For roll 1:',
  /** A restored file may hold any text as its seed, and that must not end up in a command to paste. */
  command: (seed: string): string => `printf ${/^[\da-f]+$/.test(seed) ? seed : 'SEED'}:1:0 | sha256sum`,
  everyRoll: 'Every roll',
  /** One text for them all, which stays quick with thousands, and can be searched and copied. */
  rolls: (rolls: Face[][]): string =>
    rolls.map((dice, at) => `${MATCH.rollNumber(at + 1)}: ${dice.join(' ')}`).join('\n'),
}
