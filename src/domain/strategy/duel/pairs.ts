import type { Rules } from '../../rules/rules'
import { clamp, inUnits } from '../units'
import { newTurns } from './turns'

/** An error of d in a farkle's worth costs only about d squared, so the tolerance can be loose. */
const CLOSE_ENOUGH = 2e-4
const MOST_PASSES = 60
/** After this many passes the iteration may be oscillating, so each update is halved. */
const FULL_STEPS = 6

/**
 * The chance of the player about to start a turn, for every pair of totals, with no penalty or
 * piggyback. Totals never fall, so the pairs are taken by falling sum.
 */
export function solvePairs(
  rules: Rules,
  sides: number,
  onProgress?: (fraction: number) => void,
): Float32Array {
  const size = inUnits(rules.target)
  const turns = newTurns(rules, sides)
  const chances = new Float32Array(sides * size * size)
  const at = (side: number, mine: number, theirs: number): number => (side * size + mine) * size + theirs
  const other = sides - 1

  /** From the three neighbours already solved, by linear extrapolation. */
  const guess = (side: number, mine: number, theirs: number): number => {
    const here = at(side, mine, theirs)
    if (mine === size - 1) return theirs === size - 1 ? 0.5 : chances[here + 1]!
    if (theirs === size - 1) return chances[here + size]!
    return clamp(chances[here + 1]! + chances[here + size]! - chances[here + size + 1]!, 0, 1)
  }

  /**
   * The two turns of a pair lead to each other by a farkle. With their choices fixed that is two
   * linear equations, solved here. Says whether the answer is near the one the choices were made for.
   */
  const solvePair = (a: number, b: number, step: number): boolean => {
    const [banksA, winsA] = [turns.banks(0, b), turns.banksAndWins(0, b)]
    const [banksB, winsB] = [turns.banks(other, a), turns.banksAndWins(other, a)]
    const someoneBanks = banksA + banksB - banksA * banksB
    const [oldA, oldB] = [chances[at(0, a, b)]!, chances[at(other, b, a)]!]
    // If neither ever banks the equations are singular. Make the two chances add up to 1, and try again.
    const newA =
      someoneBanks > 0 ? (winsA + (1 - banksA) * (banksB - winsB)) / someoneBanks : (1 + oldA - oldB) / 2
    const newB = winsB + (1 - banksB) * (1 - newA)
    chances[at(0, a, b)] = clamp(oldA + step * (newA - oldA), 0, 1)
    chances[at(other, b, a)] = clamp(oldB + step * (newB - oldB), 0, 1)
    return Math.max(Math.abs(newA - oldA), Math.abs(newB - oldB)) < CLOSE_ENOUGH
  }

  let solved = 0
  for (let sum = 2 * size - 2; sum >= 0; sum--) {
    const lowest = Math.max(0, sum - size + 1)
    const highest = sum - lowest
    // With one side, (a, b) and (b, a) are the same pair.
    const pairs = Array.from({ length: (sides > 1 ? highest : sum >> 1) - lowest + 1 }, (_, n) => lowest + n)
    for (const a of pairs) {
      chances[at(0, a, sum - a)] = guess(0, a, sum - a)
      chances[at(other, sum - a, a)] = guess(other, sum - a, a)
    }
    for (let pass = 0, open = pairs; open.length > 0 && pass < MOST_PASSES; pass++) {
      for (const a of open) {
        turns.ask(0, a, sum - a, 1 - chances[at(other, sum - a, a)]!)
        turns.ask(other, sum - a, a, 1 - chances[at(0, a, sum - a)]!)
      }
      turns.play(sum)
      open = open.filter((a) => !solvePair(a, sum - a, pass < FULL_STEPS ? 1 : 0.5))
    }
    for (const a of pairs) {
      turns.setBank(0, a, sum - a, 1 - chances[at(other, sum - a, a)]!)
      turns.setBank(other, sum - a, a, 1 - chances[at(0, a, sum - a)]!)
    }
    solved += highest - lowest + 1
    onProgress?.(solved / size ** 2)
  }
  return chances
}
