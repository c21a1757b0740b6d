<script setup lang="ts">
import { watch } from 'vue'
import LessonCard from '@/components/match/LessonCard.vue'
import { useDialog } from '@/composables/dialog'
import { useKeptFocus } from '@/composables/kept-focus'
import type { ShownGame } from '@/composables/shown-game'
import { TUTORIAL_STEPS } from '@/domain/tutorial'
import { LESSONS } from '@/text/learn'
import GameScreen from '../GameScreen.vue'
import MatchActions from './MatchActions.vue'
import MatchChips from './MatchChips.vue'
import MatchStage from './MatchStage.vue'
import PlayLogDialog from './PlayLogDialog.vue'
import { useMatch } from './use-match'

const props = defineProps<{ shown: ShownGame }>()

const playLog = useDialog('log')
const match = useMatch(props.shown)

watch(
  () => match.skipping,
  (on) => !on && !match.stored.isOver && playLog.open('recap'),
)

useKeptFocus(
  () => (!match.locked || match.reading) && !playLog.isOpen && match.shown.log,
  ['lesson', 'die', 'action'],
)
</script>

<template>
  <GameScreen :shown="match.shown" :coach="match.coach">
    <template #stage><MatchStage :match /></template>

    <template #controls>
      <LessonCard
        v-if="match.lesson"
        :text="LESSONS[match.lesson.detail ?? match.lesson.lesson]"
        :step="match.shown.log.done.length + 1"
        :steps="TUTORIAL_STEPS"
        :waits="match.reading"
        @next="match.finishReading"
      />
      <MatchChips v-else :match @skip="match.skipping = true" @log="playLog.open()" />
      <MatchActions :match />
    </template>

    <PlayLogDialog
      v-if="playLog.isOpen"
      :log="match.stored.log"
      :recap="playLog.subject === 'recap'"
      @close="playLog.close"
    />
  </GameScreen>
</template>
