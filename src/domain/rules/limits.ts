import { checkValue, type BadValue, type Limit } from './points'
import { PATTERNS, type Pattern, type Rules } from './rules'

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

/** Every number that is outside its limits. */
export function badFields(rules: Rules): BadField[] {
  const found: BadField[] = []
  const check = (field: RuleField, value: number, limit: Limit): void => {
    const bad = checkValue(value, limit)
    if (bad) found.push({ ...bad, field })
  }
  const { scoring, penalty } = rules
  for (const field of ['target', 'opening', 'minimumBank'] as const) check(field, rules[field], LIMITS[field])
  for (const pattern of PATTERNS) check(pattern, scoring[pattern], LIMITS.combination)
  scoring.ofAKind.forEach((row, face) =>
    row.forEach((points, count) => check(`alike-${face + 1}-${count + 1}`, points, LIMITS.combination)),
  )
  if (penalty) {
    check('penaltyAfter', penalty.after, LIMITS.penaltyAfter)
    check('penaltyPoints', penalty.points, LIMITS.penaltyPoints)
    check('penaltyFloor', penalty.floor ?? 0, LIMITS.penaltyFloor)
  }
  return found
}
