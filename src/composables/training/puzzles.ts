import { computed, proxyRefs } from 'vue'
import { db } from '@/db/database'
import { allAttempts, gamesOf, GUESTS, ownersIn, ownersOf, PHONE_OWNER, puzzleId } from '@/db/training/games'
import { playedAlone, type Entrant, type Rules } from '@/domain'
import { mergesOf, personWithId } from '@/domain/people'
import { nextDue, unsolved } from '@/domain/training'
import { YOU } from '@/text/format'
import { PUZZLES } from '@/text/training'
import { useChosenRules } from '../chosen-rules'
import { useLive } from '../live'
import { rulesOf, useDecisions, useTrainingGames } from './decisions'
import { foundId } from './puzzle'

interface Owner extends Entrant {
  id: string
}

export interface MistakePuzzle {
  id: string
  game: string
  move: string
}

/** One person's puzzles. It is one object whose parts change. */
export interface Puzzles {
  /** Everyone with a recent game, the last to play first and the guests last. Within a game, whoever plays most is first. */
  owners: Owner[]
  /** Undefined until the games and the answers have been read. */
  owner: Owner | undefined
  /** Those of their last game with an opponent, apart from the ladder, whose rules they did not choose. */
  rules: Rules
  /** Their mistakes that are not yet put right, and the one of them to follow the last puzzle. */
  waiting: MistakePuzzle[]
  due: MistakePuzzle | undefined
  putRight: number
  /** Of the solver's positions, and the number of the next. */
  found: { tried: number; right: number; next: number }
  isRead: boolean
  progress: number | null
  failed: boolean
}

/** A game's costliest mistakes are enough to learn from, and a long list would put a beginner off. */
const MISTAKES_A_GAME = 3

const NOBODY: Owner = { id: PHONE_OWNER, name: YOU }

export function usePuzzles(asked: () => string): Puzzles {
  const training = useTrainingGames()
  const attempts = useLive(() => () => allAttempts(db))
  const { playable } = useChosenRules()
  const whoIs = computed(() => mergesOf(training.value?.people ?? []))

  const owners = computed(() => {
    if (!training.value) return []
    const { games, people } = training.value
    const ownerOf = ownersIn(training.value)
    const byGame = games.map((game) => ownersOf(game, ownerOf))
    const played = (id: string): number => byGame.filter((ids) => ids.includes(id)).length
    const ids = [...new Set(byGame.flatMap((ids) => ids.toSorted((a, b) => played(b) - played(a))))]
    return ids
      .sort((a, b) => Number(a === GUESTS) - Number(b === GUESTS))
      .flatMap((id): Owner | [] => {
        if (id === PHONE_OWNER) return NOBODY
        if (id === GUESTS) return { id, name: PUZZLES.guests }
        const person = personWithId(people, id)
        return person ? { id, name: person.name, person: id } : []
      })
  })
  const owner = computed(() => {
    if (!training.value || !attempts.value) return undefined
    return owners.value.find(({ id }) => id === whoIs.value(asked())) ?? owners.value[0] ?? NOBODY
  })
  const { judged, ...state } = useDecisions(
    () => training.value,
    () => owner.value?.id,
  )

  const rules = computed(() => {
    const games = training.value && owner.value ? gamesOf(owner.value.id, training.value) : []
    const last = games.find(({ summary, ladder }) => !ladder && !playedAlone(summary))
    return last ? rulesOf(last) : playable.value
  })
  const mistakes = computed(() => {
    const answered = new Set(attempts.value?.map(({ puzzle }) => puzzle))
    return judged.value.flatMap(({ game, mistakes: moves }) =>
      moves
        .map((move) => ({ id: puzzleId(game, move), game: game.id, move }))
        .filter(({ id }, rank) => rank < MISTAKES_A_GAME || answered.has(id)),
    )
  })
  const ofSolver = computed(() =>
    (attempts.value ?? []).filter(({ person }) => person && whoIs.value(person) === owner.value?.id),
  )
  const tried = computed(() => {
    const own = new Set(mistakes.value.map(({ id }) => id))
    return [...ofSolver.value, ...(attempts.value ?? []).filter(({ puzzle }) => own.has(puzzle))]
  })
  const waiting = computed(() => unsolved(mistakes.value, tried.value))
  const found = computed(() => {
    // Only a first answer counts: a second one may have seen the verdict.
    const lastFirst = ofSolver.value.toSorted((a, b) => b.updatedAt - a.updatedAt)
    const answers = new Map(lastFirst.map(({ puzzle, right }) => [puzzle, right]))
    let next = 0
    while (answers.has(foundId(next))) next++
    return { tried: answers.size, right: [...answers.values()].filter(Boolean).length, next }
  })

  return proxyRefs({
    ...state,
    owners,
    owner,
    rules,
    waiting,
    found,
    due: computed(() => nextDue(waiting.value, tried.value)),
    putRight: computed(() => mistakes.value.length - waiting.value.length),
  })
}
