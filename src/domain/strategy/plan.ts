import type { Rules } from '../rules/rules'
import { FURTHEST, reachOf } from './reach'
import { cell } from './rolls'
import { turnTable, type Stakes } from './turn-table'

/** Turns are solved in stretches of this many units. The first holds any opening, and nearly any turn. */
const STRETCH = 256

/** The worth of everything that can be done in one turn. */
export interface Plan extends Stakes {
  /** The worth of rolling `dice` with `units` at risk, and playing best afterwards. */
  roll: (units: number, dice: number) => number
}

/** `goal` is an amount, in units, that the plan has to see as far as: a total to catch. */
export function planFor(rules: Rules, stakes: Stakes, goal = 0): Plan {
  const tables: Float64Array[] = []
  const roll = (units: number, dice: number): number => {
    const stretch = Math.floor(units / STRETCH)
    const from = stretch * STRETCH
    const top = Math.max(from + STRETCH, Math.min(goal, from + FURTHEST))
    tables[stretch] ??= turnTable(rules, stakes, from, top + reachOf(rules).horizon)
    return tables[stretch][cell(units - from, dice)]!
  }
  return { ...stakes, roll }
}
