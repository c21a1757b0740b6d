import { computed, shallowRef, watch, type ShallowRef } from 'vue'
import { db } from '@/db/database'
import { cachedSolution, cacheSolution } from '@/db/solutions'
import type { Rules } from '@/domain'
import { solutionKey, type Solution } from '@/domain/strategy'
import { solveInWorker } from '@/workers/solver'

export type SolverState = 'idle' | 'solving' | 'ready' | 'failed' | 'cancelled'

export interface Solver {
  /** Under a penalty an estimate comes first, while the state is still 'solving', and stays if the rest is called off. */
  solution: ShallowRef<Solution | null>
  /** From 0 to 1. */
  progress: ShallowRef<number>
  state: ShallowRef<SolverState>
  /** The state to tell people of. Looking in the cache takes a moment only, and counts as idle. */
  shownState: ShallowRef<SolverState>
  cancel: () => void
  restart: () => void
}

/** One search for a solution, shared by all who want it. */
interface Job extends Pick<Solver, 'solution' | 'progress' | 'state'> {
  missedCache: ShallowRef<boolean>
  users: number
  cancel: () => void
}

/** By solution key. A job outlives its screen, since the next one often wants the same rules. */
const jobs = new Map<string, Job>()

function startJob(rules: Rules, key: string): Job {
  const controller = new AbortController()
  const { signal } = controller
  const [solution, progress] = [shallowRef<Solution | null>(null), shallowRef(0)]
  const state = shallowRef<SolverState>('solving')
  const missedCache = shallowRef(false)
  const end = (how: SolverState): void => {
    if (state.value !== 'solving') return
    jobs.delete(key)
    controller.abort()
    state.value = how
  }

  // The cache only saves time: where it cannot be read or written, the solver simply runs again.
  async function find(): Promise<void> {
    const cached = await cachedSolution(db, key).catch(() => null)
    missedCache.value = !cached
    const found =
      cached ??
      (await solveInWorker(
        rules,
        signal,
        (fraction) => (progress.value = fraction),
        (estimate) => (solution.value = estimate),
      ))
    signal.throwIfAborted()
    solution.value = found
    end('ready')
    await cacheSolution(db, found).catch(() => null)
  }
  find().catch((error: unknown) => {
    if (!signal.aborted) console.warn(error)
    end('failed')
  })

  const job = { solution, progress, state, missedCache, users: 0, cancel: (): void => end('cancelled') }
  jobs.set(key, job)
  return job
}

function jobFor(rules: Rules): Job {
  const key = solutionKey(rules)
  for (const [other, job] of jobs) if (other !== key && job.users === 0) job.cancel()
  return jobs.get(key) ?? startJob(rules, key)
}

/** The solution for some rules, from the cache or the worker. */
export function useSolution(wanted: () => Rules | null): Solver {
  const job = shallowRef<Job | null>(null)
  const tries = shallowRef(0)
  const rules = computed(wanted)
  const key = computed(() => rules.value && solutionKey(rules.value))

  watch(
    [key, tries],
    ([now], [before], onCleanup) => {
      const estimate = now === before ? job.value?.solution.value : null
      const joined = (job.value = rules.value && jobFor(rules.value))
      if (!joined) return
      // A second try goes on serving the first one's estimate.
      joined.solution.value ??= estimate ?? null
      joined.users++
      onCleanup(() => joined.users--)
    },
    { immediate: true },
  )

  const state = computed(() => job.value?.state.value ?? 'idle')
  return {
    solution: computed(() => job.value?.solution.value ?? null),
    progress: computed(() => job.value?.progress.value ?? 0),
    state,
    shownState: computed(() =>
      state.value === 'solving' && !job.value?.missedCache.value ? 'idle' : state.value,
    ),
    cancel: () => job.value?.cancel(),
    restart: () => void tries.value++,
  }
}
