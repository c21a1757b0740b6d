import { POINT_STEP } from './rules'

export interface Limit {
  min: number
  max: number
  /** 50 unless given. */
  step?: number
}

export type BadValue =
  { code: 'not-a-step'; step: number } | { code: 'out-of-range'; min: number; max: number }

export function checkValue(value: number, { min, max, step = POINT_STEP }: Limit): BadValue | null {
  if (typeof value !== 'number' || !(value >= min && value <= max)) return { code: 'out-of-range', min, max }
  return value % step === 0 ? null : { code: 'not-a-step', step }
}

/** Where the digits of the Arabic, Persian and Devanagari scripts begin. NFKC deals with full-width ones. */
const ZEROS = [0x660, 0x6f0, 0x966]

function plainDigit(char: string): string {
  const code = char.charCodeAt(0)
  const zero = ZEROS.find((first) => code >= first && code <= first + 9)
  return zero === undefined ? char : String(code - zero)
}

/**
 * A whole number as people type it, or null. Points have no fractions, so a mark before three
 * digits can only separate thousands: "1,500", "1 500" and "1.500" are all 1500.
 */
export function parseNumber(text: string): number | null {
  const plain = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\p{Nd}/gu, plainDigit)
    .replace(/[\p{Pd}−]/gu, '-')
    .trim()
  const match = /^([-+]?)\s*(\d+|[1-9]\d{0,2}(?:[\s,.'’٬、。]\d{3})+)(?:[.,]00?)?$/.exec(plain)
  if (!match?.[2]) return null
  const size = Number(match[2].replace(/\D/g, ''))
  return match[1] === '-' && size > 0 ? -size : size
}
