import { shallowRef, type ShallowRef } from 'vue'
import { db } from '@/db/database'
import { loadGame } from '@/db/load'
import { addAttempt, puzzleId } from '@/db/training/games'
import type { Attempt } from '@/db/training/rows'
import { randomId } from '@/device/random'
import { playedAlone, type Entrant, type Rules } from '@/domain'
import type { Move } from '@/domain/strategy'
import { mistakeIn, movesIn, puzzleAt, searchPuzzle, type Puzzle } from '@/domain/training'
import { useNotices } from '@/stores/notices'
import { inSlices, useJob } from './jobs'
import { useSolutions } from './solutions'

/** A move of a stored game, or the solver's puzzle with this number. */
export type PuzzleSource =
  { game: string; move: string } | { number: number; rules: Rules; players: Entrant[]; person: string }

export interface OpenPuzzle {
  puzzle: Puzzle
  /** It is judged by the estimate that comes before an exact solution. */
  provisional: boolean
  /** For a mistake: what was played at the time, when the game began, and its ladder if it had one. */
  then?: { played: Move; at: number; ladder?: string }
  /** Stores the answer, in place of any given since the puzzle was opened. */
  record: (right: boolean) => Promise<void>
}

/** Why there is no puzzle: its move is no longer a mistake, the search found none, or the solver cannot run. */
export type NoPuzzle = 'gone' | 'none' | 'unsolved'

export const foundId = (number: number): string => `found/${number}`

/** The puzzle is undefined while it is being prepared, and its position stays once it is shown. */
export function usePuzzle(source: PuzzleSource): {
  opened: ShallowRef<OpenPuzzle | NoPuzzle | undefined>
  progress: ShallowRef<number>
} {
  const notices = useNotices()
  const { solutionFor, progress, isSolving } = useSolutions()
  const opened = shallowRef<OpenPuzzle | NoPuzzle>()
  const attemptId = randomId()

  const recording =
    (about: Pick<Attempt, 'puzzle' | 'game' | 'person'>): OpenPuzzle['record'] =>
    (right) => {
      const attempt = { ...about, right, id: attemptId, updatedAt: Date.now() }
      return notices.attempt(() => addAttempt(db, attempt), attempt.id)
    }

  async function open(signal: AbortSignal, best: boolean): Promise<OpenPuzzle | NoPuzzle> {
    if ('number' in source) {
      const { number, rules, players, person } = source
      const solution = await solutionFor(rules, signal, best)
      if (!solution) return 'unsolved'
      const provisional = isSolving()
      const puzzle = await inSlices(searchPuzzle(rules, players, number, solution), signal)
      return puzzle ? { puzzle, provisional, record: recording({ puzzle: foundId(number), person }) } : 'none'
    }
    const game = await loadGame(db, source.game)
    const made = game.status === 'ready' && movesIn(game.log).find(({ id }) => id === source.move)
    if (!made) return 'gone'
    const isAlone = playedAlone(made.game)
    const solution = isAlone ? null : await solutionFor(made.game.rules, signal, best)
    const played = mistakeIn(made, solution)
    if (!played) return isAlone || solution ? 'gone' : 'unsolved'
    return {
      puzzle: played.puzzle,
      provisional: isSolving(),
      then: { played: made.move, at: game.row.startedAt, ladder: game.row.ladder },
      record: recording({ puzzle: puzzleId(game.row, made.id), game: game.row.id }),
    }
  }

  useJob(
    () => source,
    async (_, signal) => {
      // What an estimate is too rough to judge, an exact solution that follows it may be able to.
      const first = await open(signal, false)
      opened.value = typeof first === 'string' ? await open(signal, true) : first
      if (typeof first === 'string' || !first.provisional) return
      const { game } = first.puzzle
      const puzzle = puzzleAt(game, await solutionFor(game.rules, signal, true)) ?? first.puzzle
      opened.value = { ...first, puzzle, provisional: false }
    },
  )
  return { opened, progress }
}
