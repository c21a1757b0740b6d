import { FULL_HAND } from '../scoring/dice'
import { legalKeeps } from '../scoring/keeps'
import { distinctRolls, farkleChance } from '../scoring/odds'
import { scoreKeep } from '../scoring/reading'
import { checkValue, type BadValue, type Limit } from './points'
import { frozenRules, PATTERNS, rulesKey, type Pattern, type Rules } from './rules'

export const LIMITS = {
  combination: { min: 0, max: 50_000 },
  target: { min: 500, max: 100_000 },
  opening: { min: 0, max: 10_000 },
  minimumBank: { min: 0, max: 10_000 },
  penaltyAfter: { min: 1, max: 10, step: 1 },
  penaltyPoints: { min: 0, max: 10_000 },
  penaltyFloor: { min: -100_000, max: 0 },
} satisfies Record<string, Limit>

/** A number in the rules. `alike-2-4` is four 2s. */
export type RuleField = Exclude<keyof typeof LIMITS, 'combination'> | Pattern | `alike-${number}-${number}`

export type BadField = BadValue & { field: RuleField }

/** Every number in the rules, with its limits. A penalty that is absent has none. */
export function fieldsOf(rules: Rules): { field: RuleField; value: number; limit: Limit }[] {
  const { scoring, penalty } = rules
  const limited = {
    target: rules.target,
    opening: rules.opening,
    minimumBank: rules.minimumBank,
    ...(penalty && {
      penaltyAfter: penalty.after,
      penaltyPoints: penalty.points,
      penaltyFloor: penalty.floor ?? 0,
    }),
  }
  const limit = LIMITS.combination
  return [
    ...(Object.entries(limited) as [keyof typeof limited, number][]).map(([field, value]) => ({
      field,
      value,
      limit: LIMITS[field],
    })),
    ...PATTERNS.map((field) => ({ field, value: scoring[field], limit })),
    ...scoring.ofAKind.flatMap((row, face) =>
      row.map((value, count) => ({ field: `alike-${face + 1}-${count + 1}` as const, value, limit })),
    ),
  ]
}

/** Every number that is outside its limits. */
export function badFields(rules: Rules): BadField[] {
  return fieldsOf(rules).flatMap(({ field, value, limit }) => {
    const bad = checkValue(value, limit)
    return bad ? [{ ...bad, field }] : []
  })
}

/** Why rules cannot be played. */
export type RuleError = BadField | { code: 'nothing-scores' } | { code: 'no-farkle' } | { code: 'no-bank' }

/** The most that a keep of each size can score, by size; 0 where no keep has that size. */
function bestBySize(rules: Rules): number[] {
  return Array.from({ length: FULL_HAND + 1 }, (_, size) =>
    Math.max(0, ...distinctRolls(size).map(({ dice }) => scoreKeep(dice, rules)?.points ?? 0)),
  )
}

/** The most turn points with each number of dice left, before any hot dice; -Infinity if never reached. */
function bestByDiceLeft(rules: Rules): number[] {
  const bySize = bestBySize(rules)
  const best = Array.from({ length: FULL_HAND + 1 }, (_, left) => (left === FULL_HAND ? 0 : -Infinity))
  for (let left = FULL_HAND - 1; left >= 0; left--) {
    best[left] = Math.max(
      ...bySize.map((points, size) => (points ? points + (best[left + size] ?? -Infinity) : -Infinity)),
    )
  }
  return best
}

function canBank(rules: Rules, [atHotDice = -Infinity, ...withDiceLeft]: number[]): boolean {
  const beforeHotDice = Math.max(...withDiceLeft.slice(0, -1))
  // Rolling on after hot dice makes any amount possible; what matters then is having a place to stop.
  if (atHotDice > 0 && rules.hotDice === 'optional') return true
  if (atHotDice > 0 && rules.hotDice === 'required') return beforeHotDice > 0
  return Math.max(atHotDice, beforeHotDice) >= Math.max(rules.opening, rules.minimumBank)
}

function findErrors(rules: Rules): RuleError[] {
  if (distinctRolls(FULL_HAND).every(({ dice }) => legalKeeps(dice, rules).length === 0))
    return [{ code: 'nothing-scores' }]
  const best = bestByDiceLeft(rules)
  if (!best.some((points, left) => left > 0 && points >= 0 && farkleChance(left, rules) > 0)) {
    return [{ code: 'no-farkle' }]
  }
  return canBank(rules, best) ? [] : [{ code: 'no-bank' }]
}

/** A backup holds the same few rules thousands of times over. */
const knownErrors = new Map<string, RuleError[]>()
const RULES_KEPT = 100

/** Everything that makes these rules unplayable: nothing, for good rules. */
export function checkRules(rules: Rules): RuleError[] {
  const bad = badFields(rules)
  if (bad.length > 0) return bad
  const key = rulesKey(rules)
  const errors = knownErrors.get(key) ?? findErrors(frozenRules(rules))
  if (knownErrors.size >= RULES_KEPT) knownErrors.clear()
  knownErrors.set(key, errors)
  return errors
}
