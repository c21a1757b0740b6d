import { leastBank } from '../game/banking'
import { POINT_STEP, type Rules } from '../rules/rules'

/** The solvers count points in units of 50, so that an amount is also an index. */
export const inUnits = (points: number): number => points / POINT_STEP

export const inPoints = (units: number): number => units * POINT_STEP

export const leastUnits = (onBoard: boolean, rules: Rules): number => inUnits(leastBank({ onBoard }, rules))

export const hasOpening = (rules: Rules): boolean => leastUnits(false, rules) > leastUnits(true, rules)

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value))

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)
