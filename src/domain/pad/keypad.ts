import { MAX_TURN_POINTS } from '../game/action'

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
