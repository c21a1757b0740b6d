import type { Rules } from '../rules/rules'
import { selections, without, type Face } from './dice'
import { scoreKeep, type Reading } from './reading'

export interface Keep extends Reading {
  dice: Face[]
}

/** Every different legal keep from a roll: most points first, then fewest dice. */
export function legalKeeps(roll: readonly Face[], rules: Rules): Keep[] {
  return selections(roll)
    .flatMap((dice) => {
      const reading = scoreKeep(dice, rules)
      return reading ? [{ ...reading, dice }] : []
    })
    .sort((a, b) => b.points - a.points || a.dice.length - b.dice.length)
}

/** The keep that scores most, or null for a farkle. */
export function bestKeep(roll: readonly Face[], rules: Rules): Keep | null {
  return legalKeeps(roll, rules)[0] ?? null
}

export function isFarkle(roll: readonly Face[], rules: Rules): boolean {
  return !roll.some((die) => scoreKeep([die], rules)) && !bestKeep(roll, rules)
}

/** The keep with the most dice, or null for a farkle. */
export function largestKeep(roll: readonly Face[], rules: Rules): Keep | null {
  return legalKeeps(roll, rules).sort((a, b) => b.dice.length - a.dice.length)[0] ?? null
}

/** The fewest dice that would have to go for the rest to be a legal keep. */
export function deadDice(dice: readonly Face[], rules: Rules): Face[] {
  if (dice.length === 0 || scoreKeep(dice, rules)) return []
  return without(dice, largestKeep(dice, rules)?.dice ?? []) ?? []
}
