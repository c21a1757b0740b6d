import { MAX_TURN_POINTS } from '../game/action'
import { PATTERNS, type Rules } from '../rules/rules'

export const KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0', '00', '50', '+', 'back'] as const
export type Key = (typeof KEYS)[number]

const MAX_TYPED_LENGTH = 60

/** The sum of what was typed, such as 450 for "300+150". */
export function typedTotal(typed: string): number {
  return typed.split('+').reduce((sum, term) => sum + Number(term), 0)
}

/** The text after a key, or null if it would grow past any turn. */
export function afterKey(typed: string, key: Key): string | null {
  if (key === 'back') return typed.slice(0, -1)
  const startsTerm = typed === '' || typed.endsWith('+')
  if (startsTerm && (key === '+' || Number(key) === 0)) return typed
  const next = typed + key
  return next.length > MAX_TYPED_LENGTH || typedTotal(next) > MAX_TURN_POINTS ? null : next
}

/** Whether a key can begin a number, and so replaces a total that Undo brought back. */
export const startsNumber = (key: Key): boolean => Number(key) > 0

/** A usual turn with a 0 too many begins here, and a real turn hardly ever gets this far. */
const UNLIKELY_TOTAL = 15_000

/** Whether a typed turn is more likely a slip of the finger than a turn. */
export function isUnlikelyTotal(points: number, { scoring }: Rules): boolean {
  const largest = Math.max(...scoring.ofAKind.flat(), ...PATTERNS.map((pattern) => scoring[pattern]))
  return points >= Math.max(UNLIKELY_TOTAL, 2 * largest)
}
