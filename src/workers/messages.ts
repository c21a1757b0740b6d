import type { Solution } from '@/domain/strategy'

export type SolverMessage = { progress: number } | { solution: Solution }
