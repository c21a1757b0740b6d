<script setup lang="ts">
import { computed, watch } from 'vue'
import AppDialog from '@/components/base/AppDialog.vue'
import AppIcon from '@/components/base/AppIcon.vue'
import AdviceTable from '@/components/coach/AdviceTable.vue'
import SolverStatus from '@/components/coach/SolverStatus.vue'
import DiceRow from '@/components/dice/DiceRow.vue'
import PuzzleVerdict from '@/components/training/PuzzleVerdict.vue'
import type { Coach } from '@/composables/coach'
import { useDialog } from '@/composables/dialog'
import { useNotices } from '@/stores/notices'
import { COACH } from '@/text/coach'
import { sentences } from '@/text/format'
import { QUIET } from '@/text/training'

/** A word after a costly move. It takes the same room whether it speaks or not, so that nothing shifts. */
const { coach } = defineProps<{ coach: Coach }>()

const notices = useNotices()
const details = useDialog('coach')
const text = computed(() => (coach.remark ? QUIET.remark(coach.remark) : QUIET.silent))
const note = computed(() => (coach.remark ? QUIET.note(coach.remark) : ''))

// It follows the news of the move, which is still being read out.
watch([text, note], () => {
  if (coach.remark) notices.announce(sentences([notices.announcement.text, text.value, note.value]))
})
</script>

<template>
  <button class="quiet-coach" :class="{ speaks: coach.remark }" @click="details.open()">
    <AppIcon name="bulb" />
    <span class="grow">
      <span class="unseen">{{ COACH.title }}</span>
      <span class="quiet-text">{{ text }}</span>
      <small v-if="note" class="clip">{{ note }}</small>
    </span>
  </button>
  <AppDialog v-if="details.isOpen" :title="COACH.title" @close="details.close">
    <template v-if="coach.remark">
      <DiceRow
        v-if="coach.remark.puzzle.game.turn.roll"
        class="quiet-roll"
        :dice="coach.remark.puzzle.game.turn.roll"
      />
      <PuzzleVerdict :answer="coach.remark" />
      <AdviceTable :advice="coach.remark.puzzle" :game="coach.remark.puzzle.game" />
      <p class="soft">{{ COACH.explain(coach.remark.puzzle.basis, coach.game, coach.solver === 'ready') }}</p>
    </template>
    <p v-else>{{ text }}</p>
    <SolverStatus
      :state="coach.shownSolver"
      :progress="coach.progress"
      @cancel="coach.cancel"
      @restart="coach.restart"
    />
  </AppDialog>
</template>

<style scoped>
.quiet-coach {
  display: flex;
  flex: none;
  gap: var(--space-2);
  align-items: center;
  height: max(var(--target), 3.5em);
  padding-inline: var(--space-1);
  border-top: 1px solid var(--line);
  color: var(--fg-soft);
  font-size: min(var(--text-m) * 0.8125, max(13px, 1.9dvh));
  line-height: 1.12;
  text-align: start;
  contain: strict;
}

.quiet-text {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.speaks :is(.quiet-text, .app-icon) {
  color: var(--fg-accent);
  font-weight: 700;
}

.quiet-coach small {
  display: block;
  font-size: 0.92em;
}

.quiet-roll {
  --die: 36px;
  --dice-gap: 5px;
}
</style>
