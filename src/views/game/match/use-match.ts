import { computed, proxyRefs, ref, watch } from 'vue'
import { useNotices } from '@/stores/notices'
import { topDialog } from '@/components/base/top-dialog'
import { useCoach, type Coach } from '@/composables/coach'
import { useCpu } from '@/composables/cpu'
import { shownGame, type ShownGame } from '@/composables/shown-game'
import { useTumble } from '@/composables/tumble'
import { playerUp, pointsAtRisk, positionsOf, selectedDice, selectionIn, sorted, type Face } from '@/domain'
import type { Move } from '@/domain/strategy'
import { tutorialStep } from '@/domain/tutorial'
import { useSettings } from '@/stores/settings'
import { MATCH } from '@/text/match'

/** A game with digital dice, as it is on the table. Like the shown game, it is one object whose parts change. */
export interface Match {
  /** Held back while the dice are in the air. */
  shown: ShownGame
  /** The game as it is stored. */
  stored: ShownGame
  coach: Coach
  hasMaster: boolean
  tumbling: boolean
  /** The screen is behind the stored game. */
  behind: boolean
  /** Nobody may tap: the screen is behind, or a CPU is up. */
  locked: boolean
  /** The farkle that ended the game lies on the table, ahead of the result. */
  hasEnded: boolean
  cpuMove: Move | null
  /** CPUs play at once until a person is up. */
  skipping: boolean
  lesson: ReturnType<typeof tutorialStep>
  /** The teacher's move waits until its lesson has been read. */
  reading: boolean
  finishReading: () => void
  /** The faces selected, by the person or the CPU who is up, and their places in the roll. */
  dice: Face[]
  selected: number[]
  atRisk: number
  rollShowsRisk: boolean
  /** With the coach on, only what it advises has the accent: `nothing` while it is quiet, or other dice are selected. */
  advised: 'roll' | 'bank' | 'take-over' | 'nothing' | undefined
}

const NONE: number[] = []

export function useMatch(stored: ShownGame): Match {
  const settings = useSettings()
  const notices = useNotices()

  const tumble = useTumble(
    () => stored.log,
    (before) => !playerUp(before.game)?.cpu || !(skipping.value || settings.values.cpuSpeed === 'instant'),
  )
  const { behind } = tumble
  const shown = shownGame({
    row: () => stored.row,
    draft: () => stored.draft,
    log: () => tumble.log.value,
    news: () => tumble.news.value,
  })
  const tumbling = computed(() => tumble.dice.value !== null)
  const hasMaster = computed(() => shown.game.players.some(({ cpu }) => cpu === 'master'))
  // The win chances must not give away dice that are still in the air.
  const coach = useCoach(
    () => (tumbling.value ? { ...shown.game, turn: { ...shown.game.turn, roll: null } } : shown.game),
    () => hasMaster.value,
  )

  const lesson = computed(() => (shown.header.kind === 'tutorial' ? tutorialStep(shown.log) : null))
  const readUpTo = ref(-1)
  const reading = computed(
    () => !!lesson.value && !!shown.player?.cpu && readUpTo.value < shown.log.done.length,
  )

  const { move: cpuMove, skipping } = useCpu({
    row: stored.row,
    log: () => stored.log,
    solution: () => coach.solution,
    solver: () => coach.solver,
    paused: () => behind.value || reading.value || topDialog.value !== null,
  })

  const selected = computed(() => {
    const { game, player, draft } = shown
    if (cpuMove.value?.type === 'keep') return positionsOf(cpuMove.value.dice, game.turn.roll ?? [])
    // A lone keep must not give away dice that are still in the air.
    if (player?.cpu || behind.value) return NONE
    return lesson.value ? draft.selected : selectionIn(game, draft.selected)
  })
  const dice = computed(() => selectedDice(shown.game, selected.value))
  const locked = computed(() => behind.value || !!shown.player?.cpu)
  const advised = computed(() => {
    if (!coach.on || locked.value || lesson.value) return undefined
    const best = coach.advice?.options[0]?.move
    if (best?.type !== 'keep') return best?.type ?? 'nothing'
    return sorted(best.dice).join() === sorted(dice.value).join() ? best.then : 'nothing'
  })

  watch(
    tumble.dice,
    (now, landed) => {
      const roller = shown.player
      if (!now && landed && roller && !roller.cpu && shown.game.turn.roll)
        notices.announce(MATCH.rolled(roller, landed))
    },
    { flush: 'post' },
  )

  return proxyRefs({
    shown,
    stored,
    coach,
    hasMaster,
    tumbling,
    behind,
    locked,
    advised,
    hasEnded: computed(() => stored.isOver && !tumbling.value),
    cpuMove,
    skipping,
    lesson,
    reading,
    finishReading: () => void (readUpTo.value = shown.log.done.length),
    dice,
    selected,
    atRisk: computed(() => pointsAtRisk(shown.game, { selected: selected.value })),
    rollShowsRisk: computed(() => shown.mayShowRisk && settings.values.farkleRisk),
  })
}
