import { parseNumber } from '@/domain'
import words from '@/locales/en/play.json'
import { notANumber } from './refusals'

/** Why this text was not read. One such as "100,00" has two readings, and both are named. */
export function unreadNumber(typed: string): string {
  const text = typed.trim()
  const whole = /^(.+)([.,])00?$/.exec(text)
  const small = whole && parseNumber(whole[1] ?? '')
  return small ? words.refusal.twoReadings({ text, small, large: small * 1000 }) : notANumber(typed)
}
