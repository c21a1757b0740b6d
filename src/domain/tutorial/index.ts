import type { Log } from '../log/log'
import { PRESETS } from '../rules/presets'
import { frozenRules } from '../rules/rules'
import { sorted, type Face } from '../scoring/dice'
import type { Move } from '../strategy/move'

// A short game with scripted rolls, in which each rule comes up in turn. The learner has seat 0.

export const TUTORIAL_RULES = frozenRules({ ...PRESETS.classic, opening: 500, target: 3000 })

const roll: Move = { type: 'roll' }
const keep = (then: 'roll' | 'bank', ...dice: Face[]): Move => ({ type: 'keep', dice, then })

/** Each step is one entry: the move to make, and what the dice show if it rolls. */
const SCRIPT = [
  { lesson: 'welcome', move: roll, dice: [3, 1, 2, 6, 5, 3] },
  { lesson: 'singles', move: keep('roll', 1, 5), dice: [4, 2, 4, 4] },
  { lesson: 'triples', move: keep('bank', 4, 4, 4) },
  { lesson: 'on-the-board', move: roll, dice: [6, 2, 6, 3, 6, 4] },
  { lesson: 'watch', move: keep('bank', 6, 6, 6) },
  { lesson: 'second-turn', move: roll, dice: [1, 4, 2, 1, 6, 3] },
  { lesson: 'bank-or-roll', move: keep('roll', 1, 1), dice: [3, 6, 1, 2] },
  { lesson: 'no-combining', move: keep('roll', 1), dice: [2, 6, 4] },
  { lesson: 'farkle', move: roll, dice: [1, 3, 1, 5, 1, 2] },
  { lesson: 'watch', detail: 'watch-bank', move: keep('bank', 1, 1, 1, 5) },
  { lesson: 'third-turn', move: roll, dice: [2, 4, 6, 4, 2, 6] },
  { lesson: 'hot-dice', move: keep('roll', 2, 2, 4, 4, 6, 6), dice: [1, 3, 1, 6, 4, 1] },
  { lesson: 'target', move: keep('bank', 1, 1, 1) },
  { lesson: 'final-turns', move: roll, dice: [5, 2, 4, 3, 4, 2] },
  { lesson: 'watch', detail: 'watch-chase', move: keep('roll', 5), dice: [2, 6, 3, 4, 2] },
] as const

export type Lesson = (typeof SCRIPT)[number]['lesson']

export type LessonDetail = 'watch-bank' | 'watch-chase'

export interface TutorialStep {
  lesson: Lesson
  /** What this step shows, where its lesson has come up before. */
  detail?: LessonDetail
  move: Move
  dice?: readonly Face[]
}

export const TUTORIAL_STEPS = SCRIPT.length

/** The step that a tutorial's log has come to, so that progress needs no record of its own. */
export function tutorialStep({ done }: Pick<Log, 'done'>): TutorialStep | null {
  return SCRIPT[done.length] ?? null
}

export function isSameMove(a: Move, b: Move): boolean {
  const key = (move: Move): string => (move.type === 'keep' ? `${sorted(move.dice)} ${move.then}` : move.type)
  return key(a) === key(b)
}
