import { computed, proxyRefs } from 'vue'
import type { Game } from '@/domain'
import { advise, shownChances, winChances, type Advice, type Solution } from '@/domain/strategy'
import { latestMove, mistakeIn, type Answer } from '@/domain/training'
import { useAfterPaint } from '@/device/after-paint'
import { useOpenGame } from '@/stores/open-game'
import { useCoachSwitch } from './coach-switch'
import { useSettings } from '@/stores/settings'
import { useSolution, type SolverState } from './solver'

export interface Coach {
  on: boolean
  /** It is on, but gives no advice beforehand. */
  quiet: boolean
  /** While it is quiet: the last move that a person made, if it was a costly one. */
  remark: Answer | null
  /** The position that the advice is about. */
  game: Game
  advice: Advice | null
  /** By seat, while they are asked for and can be told. */
  chances: number[] | null
  solution: Solution | null
  solver: SolverState
  shownSolver: SolverState
  progress: number
  cancel: () => void
  restart: () => void
}

/** Advice and win chances. Nothing is solved until the coach is on, or `alsoNeeded` by a Master CPU. */
export function useCoach(position: () => Game, alsoNeeded: () => boolean = () => false): Coach {
  const settings = useSettings()
  const openGame = useOpenGame()
  const game = computed(position)
  const on = useCoachSwitch()
  const hasRivals = computed(() => game.value.current !== null && game.value.players.length > 1)
  const { solution, state, shownState, progress, cancel, restart } = useSolution(() =>
    hasRivals.value && (on.value || alsoNeeded()) ? game.value.rules : null,
  )

  const quiet = computed(() => on.value && settings.values.quietCoach)
  const advice = computed(() => (on.value && !quiet.value ? advise(game.value, solution.value) : null))
  // Judging a move must not hold up the tap that made it.
  const painted = useAfterPaint(() => (quiet.value ? openGame.log : null))
  const remark = computed(() => {
    const made = painted.value && latestMove(painted.value)
    return made ? mistakeIn(made, solution.value) : null
  })
  const chances = computed(() =>
    on.value && settings.values.winChances && solution.value
      ? shownChances(game.value, winChances(game.value, solution.value))
      : null,
  )

  return proxyRefs({
    on,
    quiet,
    remark,
    game,
    advice,
    chances,
    solution,
    solver: state,
    shownSolver: shownState,
    progress,
    cancel,
    restart,
  })
}
