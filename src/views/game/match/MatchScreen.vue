<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import SolverStatus from '@/components/coach/SolverStatus.vue'
import TurnPanel from '@/components/game/TurnPanel.vue'
import LessonCard from '@/components/match/LessonCard.vue'
import { largerBank, playerUp, pointsAtRisk, positionsOf, selectedDice, type Log } from '@/domain'
import { rollsIn } from '@/domain/dice'
import { TUTORIAL_STEPS, tutorialStep } from '@/domain/tutorial'
import { useCoach } from '@/composables/coach'
import { useCpu } from '@/composables/cpu'
import { useNotices } from '@/stores/notices'
import type { GameRow } from '@/db/rows'
import type { Draft } from '@/domain'
import { useOpenGame } from '@/stores/open-game'
import { useSettings } from '@/stores/settings'
import { useTumble } from '@/composables/tumble'
import { COACH } from '@/text/coach'
import { LESSONS } from '@/text/learn'
import { MATCH } from '@/text/match'
import { topDialog } from '@/components/base/top-dialog'
import { useDialog } from '@/composables/dialog'
import { useKeptFocus } from '@/composables/kept-focus'
import CoachPanel from '../CoachPanel.vue'
import GameScreen from '../GameScreen.vue'
import MatchActions from './MatchActions.vue'
import MatchChips from './MatchChips.vue'
import MatchStage from './MatchStage.vue'
import PlayLogDialog from './PlayLogDialog.vue'

const props = defineProps<{ log: Log; row: GameRow; draft: Draft }>()

const openGame = useOpenGame()
const settings = useSettings()
const notices = useNotices()
const playLog = useDialog('log')

const {
  dice: inAir,
  behind,
  log: shown,
  news,
} = useTumble(
  () => props.log,
  (before) => !playerUp(before.game)?.cpu || !(skipping.value || settings.values.cpuSpeed === 'instant'),
)
const game = computed(() => shown.value.game)
const up = computed(() => playerUp(game.value))
const tumbling = computed(() => inAir.value !== null)
const locked = computed(() => behind.value || !!up.value?.cpu)
const hasMaster = computed(() => game.value.players.some(({ cpu }) => cpu === 'master'))
// The win chances must not give away dice that are still in the air.
const coach = useCoach(
  () => (tumbling.value ? { ...game.value, turn: { ...game.value.turn, roll: null } } : game.value),
  () => hasMaster.value,
)

/** Each of the teacher's moves waits until its lesson has been read. */
const lesson = computed(() => (props.row.kind === 'tutorial' ? tutorialStep(shown.value) : null))
const readUpTo = ref(-1)
const reading = computed(() => !!lesson.value && !!up.value?.cpu && readUpTo.value < shown.value.done.length)

const { move: cpuMove, skipping } = useCpu({
  row: props.row,
  log: () => props.log,
  solution: () => coach.solution,
  paused: () => behind.value || reading.value || topDialog.value !== null,
})

const dice = computed(() =>
  cpuMove.value?.type === 'keep' ? cpuMove.value.dice : selectedDice(game.value, props.draft.selected),
)
const selected = computed(() =>
  up.value?.cpu ? positionsOf(dice.value, game.value.turn.roll ?? []) : props.draft.selected,
)
const atRisk = computed(() => pointsAtRisk(game.value, { selected: selected.value }))
const larger = computed(() => (locked.value || lesson.value ? null : largerBank(game.value, dice.value)))
const throwNumber = computed(() => rollsIn(props.log.entries).length)

watch(skipping, (on) => !on && playerUp(props.log.game) && playLog.open('recap'))

watch(
  inAir,
  (now, landed) => {
    const roller = up.value
    if (!now && landed && roller && !roller.cpu && game.value.turn.roll)
      notices.announce(MATCH.rolled(roller, landed))
  },
  { flush: 'post' },
)

useKeptFocus(
  () => (!locked.value || reading.value) && !playLog.isOpen && shown.value,
  ['lesson', 'die', 'action'],
)
</script>

<template>
  <GameScreen :log="shown" :row :news :chances="coach.chances">
    <template #stage="{ player }">
      <TurnPanel :player :turn="game.turn" :at-risk="atRisk">
        <MatchStage
          :log="shown"
          :player
          :selected
          :tumbling
          :cpu-move
          :refusal="openGame.refusal"
          :throw-number
        >
          <button
            v-if="larger"
            class="chip"
            @click="
              openGame.tapShown({ type: 'move', move: { type: 'keep', dice: larger.dice, then: 'bank' } })
            "
          >
            {{ MATCH.larger(game.turn.points + larger.points) }}
          </button>
        </MatchStage>
        <SolverStatus
          v-if="hasMaster && (!coach.on || player.cpu)"
          :state="coach.solver"
          :progress="coach.progress"
          :note="COACH.standIn"
          @cancel="coach.cancel"
          @restart="coach.restart"
        />
        <CoachPanel v-if="!player.cpu && !lesson" :coach :hushed="behind" />
      </TurnPanel>
    </template>

    <template #controls="{ player }">
      <LessonCard
        v-if="lesson"
        :text="LESSONS[lesson.lesson]"
        :step="shown.done.length + 1"
        :steps="TUTORIAL_STEPS"
        :waits="reading"
        @next="readUpTo = shown.done.length"
      />
      <MatchChips
        v-else
        :game
        :player
        :dice
        :tumbling
        :can-skip="!skipping"
        @skip="skipping = true"
        @log="playLog.open()"
      />
      <MatchActions :game :player :dice :at-risk="atRisk" :locked />
    </template>

    <PlayLogDialog v-if="playLog.isOpen" :log :recap="playLog.subject === 'recap'" @close="playLog.close" />
  </GameScreen>
</template>
