import type { PlayerId } from '../game/game'
import type { Sheet } from './sheet'
import { isTurn, playerOf, type Line, type TurnLine } from './line'

/** One row of the score sheet. */
export interface Round {
  number: number
  turns: Partial<Record<PlayerId, TurnLine>>
  /** What else happened at the table in this round. */
  notes: Exclude<Line, TurnLine>[]
}

/** The sheet's lines laid out in rows. */
export function roundsOf({ lines }: Pick<Sheet, 'lines'>): Round[] {
  const rounds = new Map<number, Round>()
  for (const line of lines) {
    let number = line.round
    // The turns of someone whom a correction took out of the game belong to no round, and each needs a cell.
    while (isTurn(line) && rounds.get(number)?.turns[line.player]) number++
    const round = rounds.get(number) ?? { number, turns: {}, notes: [] }
    rounds.set(number, round)
    if (isTurn(line)) round.turns[line.player] = line
    else round.notes.push(line)
  }
  return [...rounds.values()]
}

/** The running total beside a turn. */
export function totalAfter(line: TurnLine): number {
  return playerOf(line.after, line.player).total
}

export function beganEnd({ before, after }: Line): boolean {
  return !before.finalTurns && after.finalTurns !== null
}

/** The bank that met the opening. */
export function gotOnBoard({ before, after, player }: TurnLine): boolean {
  return before.rules.opening > 0 && !playerOf(before, player).onBoard && playerOf(after, player).onBoard
}
