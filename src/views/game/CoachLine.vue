<script setup lang="ts">
import { computed } from 'vue'
import AppDialog from '@/components/base/AppDialog.vue'
import AppIcon from '@/components/base/AppIcon.vue'
import DottedLine from '@/components/base/DottedLine.vue'
import SolverStatus from '@/components/coach/SolverStatus.vue'
import type { Advice } from '@/domain/strategy'
import type { Coach } from '@/composables/coach'
import { COACH } from '@/text/coach'
import { sentences, withDots } from '@/text/format'
import { asSentence } from '@/text/game'
import { useDialog } from '@/composables/dialog'

/** One sentence of advice, which opens on the table in the slot. While `hushed` it gives nothing away. */
const props = defineProps<{
  coach: Coach
  /** Left out where the text advises nothing yet. */
  basis?: Advice['basis']
  text: string
  /** The rule that the advice turns on. It takes the note's place in the small print. */
  reason?: string
  note?: string
  hushed?: boolean
}>()

const details = useDialog('coach')

const lead = computed(() => {
  const { shownSolver: solver, progress } = props.coach
  return solver === 'solving' ? COACH.solver(solver, progress) : (props.reason ?? props.note)
})
const smallPrint = computed(() => withDots([lead.value, props.basis && COACH.basis[props.basis]]))
</script>

<template>
  <button class="coach" :class="{ hushed }" @click="details.open()">
    <AppIcon name="bulb" />
    <span class="grow">
      <span class="unseen">{{ COACH.title }}</span>
      {{ text }}
      <small :class="{ alone: !lead }"><DottedLine :text="smallPrint" runs-on /></small>
    </span>
  </button>
  <AppDialog v-if="details.isOpen" :title="COACH.title" @close="details.close">
    <p>
      <strong>{{ text }}</strong> {{ sentences([asSentence(reason), asSentence(note)]) }}
    </p>
    <slot />
    <p v-if="basis" class="soft">{{ COACH.explain(basis, coach.game, coach.solver === 'ready') }}</p>
    <SolverStatus
      :state="coach.shownSolver"
      :progress="coach.progress"
      @cancel="coach.cancel"
      @restart="coach.restart"
    />
  </AppDialog>
</template>

<style scoped>
.coach {
  display: flex;
  flex: none;
  gap: var(--space-2);
  align-items: center;
  min-height: var(--target);
  padding: 2px var(--space-1);
  border-top: 1px solid var(--line);
  font-size: min(var(--text-m) * 0.8125, max(0.8125 * var(--least-text, 16px), 1.9dvh));
  line-height: 1.15;
  text-align: start;
}

.coach.hushed {
  visibility: hidden;
}

.coach .app-icon {
  color: var(--fg-accent);
}

.coach small {
  color: var(--fg-soft);
  font-size: 0.92em;
}

.coach .alone {
  display: inline-block;
}

.alone::first-letter {
  text-transform: uppercase;
}
</style>
