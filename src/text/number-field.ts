import { parseNumber } from '@/domain'
import { points } from './format'
import { notANumber } from './refusals'

/** Why this text was not read. One such as "100,00" has two readings, and both are named. */
export function unreadNumber(typed: string): string {
  const text = typed.trim()
  const whole = /^(.+)([.,])00?$/.exec(text)
  const small = whole && parseNumber(whole[1] ?? '')
  return small
    ? `Is “${text}” ${points(small)} or ${points(small * 1000)}? Type the one you mean`
    : notANumber(typed)
}
