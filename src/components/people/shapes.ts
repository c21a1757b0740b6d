import { STRENGTHS, type Strength } from '@/domain'
import type { Token } from '@/domain/people'

// Filled paths on a 24 by 24 grid.

export const TOKEN_SHAPES: Record<Token, string> = {
  heart: 'M12 18.8C7 15.2 5.2 12.8 5.2 10.3a3.6 3.6 0 016.8-1.7 3.6 3.6 0 016.8 1.7c0 2.5-1.8 4.9-6.8 8.5z',
  moon: 'M12 5a7 7 0 106.8 8.7A5.4 5.4 0 0112 5z',
  bolt: 'M14.5 4L6.5 13.5H11L9.5 20l8-9.5H13z',
  diamond: 'M12 4l6 8-6 8-6-8z',
  clover: 'M9.2 9.9a3.3 3.3 0 115.6 0 3.3 3.3 0 11-1.9 5.3L14 19h-4l1.1-3.8a3.3 3.3 0 11-1.9-5.3z',
  fish: 'M20 12c-2.5 5.5-8.5 5.5-11.5 1.5L5 16.5v-9l3.5 3c3-4 9-4 11.5 1.5z',
  triangle: 'M12 4.5L18.8 16.5H5.2z',
  cat: 'M6.5 5.5L10.3 9h3.4l3.8-3.5.8 7.5c0 7.3-12.6 7.3-12.6 0z',
  ring: 'M12 5a7 7 0 100 14 7 7 0 000-14zm0 3.4a3.6 3.6 0 110 7.2 3.6 3.6 0 010-7.2z',
  drop: 'M12 4c2.5 4 5 6.5 5 10A5 5 0 017 14c0-3.5 2.5-6 5-10z',
  square: 'M9 6h6a3 3 0 013 3v6a3 3 0 01-3 3H9a3 3 0 01-3-3V9a3 3 0 013-3z',
  bow: 'M5.5 7L12 10.8 18.5 7v10L12 13.2 5.5 17z',
}

export const COUNTER = 'M12 .8a11.2 11.2 0 100 22.4A11.2 11.2 0 0012 .8z'

/** A CPU's counter is a robot's head, with an aerial. */
export const CPU_COUNTER =
  'M5.5 3.5H11V2.3a1.2 1.2 0 112 0v1.2h5.5a4 4 0 014 4v11.7a4 4 0 01-4 4h-13a4 4 0 01-4-4V7.5a4 4 0 014-4z'

/** The transform that fits a token's shape above a CPU's teeth. */
export const CPU_FACE = [0.76, 0, 0, 0.76, 2.88, 1.9] as const

const TOOTH = { width: 2.8, step: 4 }

/** A CPU has a tooth for each step of its strength. */
export function teethOf(strength: Strength): string {
  const count = STRENGTHS.indexOf(strength) + 1
  const left = 12 - ((count - 1) * TOOTH.step + TOOTH.width) / 2
  return `M${left} 18` + `h${TOOTH.width}v3h-${TOOTH.width}zm${TOOTH.step} 0`.repeat(count)
}
