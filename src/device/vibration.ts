import type { Cue } from './cue'
import { isAndroid } from './platform'

/** Milliseconds on, off, on, and so on. */
const PATTERNS: Record<Cue, number[]> = {
  roll: [12, 40, 12, 60, 8],
  keep: [10],
  bank: [25, 50, 40],
  farkle: [220],
  'hot-dice': [30, 40, 30, 40, 90],
  'final-turns': [120, 120, 120],
  win: [60, 50, 60, 50, 60, 50, 240],
}

/** Computers and Firefox have `vibrate` too, and there it does nothing. */
export function canVibrate(nav: Navigator = navigator): boolean {
  return typeof nav.vibrate === 'function' && isAndroid(nav) && !nav.userAgent.includes('Firefox')
}

export function vibrateCue(cue: Cue, nav: Navigator = navigator): void {
  if (canVibrate(nav)) nav.vibrate(PATTERNS[cue])
}
