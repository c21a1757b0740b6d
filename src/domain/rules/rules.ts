/** Every score is a whole multiple of this. */
export const POINT_STEP = 50

export const HOT_DICE_MODES = ['optional', 'required', 'disabled'] as const
export type HotDice = (typeof HOT_DICE_MODES)[number]

export const ENDINGS = ['final-turns', 'finish-round', 'immediate'] as const
export type Ending = (typeof ENDINGS)[number]

/** The combinations that are not some number of one face. */
export const PATTERNS = [
  'straight',
  'lowStraight',
  'highStraight',
  'threePairs',
  'fourAndPair',
  'twoTriplets',
  'fullHouse',
  'nothing',
] as const
export type Pattern = (typeof PATTERNS)[number]

/** A value of 0 switches a combination off. */
export interface Scoring extends Record<Pattern, number> {
  /** Points by `[face - 1][count - 1]`. */
  ofAKind: number[][]
}

export interface Penalty {
  /** How many farkles in a row bring it. */
  after: number
  points: number
  floor: number | null
}

export interface Rules {
  scoring: Scoring
  target: number
  opening: number
  minimumBank: number
  hotDice: HotDice
  ending: Ending
  penalty: Penalty | null
  piggyback: boolean
}

/** A plain, unshared copy with its keys in a fixed order. */
export function copyRules(rules: Rules): Rules {
  const { scoring, target, opening, minimumBank, hotDice, ending, penalty, piggyback } = rules
  const patterns = Object.fromEntries(PATTERNS.map((pattern) => [pattern, scoring[pattern]]))
  return {
    scoring: { ofAKind: scoring.ofAKind.map((row) => [...row]), ...(patterns as Record<Pattern, number>) },
    target,
    opening,
    minimumBank,
    hotDice,
    ending,
    penalty: penalty && { after: penalty.after, points: penalty.points, floor: penalty.floor },
    piggyback,
  }
}

const scorings = new Map<string, Scoring>()
const SCORINGS_KEPT = 32

/** Equal scorings are one frozen object, so that games share what has been worked out for it. */
function sharedScoring(copy: Scoring): Scoring {
  const key = JSON.stringify(copy)
  const known = scorings.get(key)
  if (known) return known
  for (const part of [...copy.ofAKind, copy.ofAKind, copy]) Object.freeze(part)
  if (scorings.size >= SCORINGS_KEPT) scorings.clear()
  scorings.set(key, copy)
  return copy
}

/** A copy that nothing can change, so that no rule leaks from one game to another. */
export function frozenRules(rules: Rules): Rules {
  const copy = copyRules(rules)
  return Object.freeze({
    ...copy,
    scoring: sharedScoring(copy.scoring),
    penalty: Object.freeze(copy.penalty),
  })
}

/** Equal rules have equal keys. */
export function rulesKey(rules: Rules): string {
  return JSON.stringify(copyRules(rules))
}
