<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed } from 'vue'
import type { Game } from '@/domain'
import type { RacePoint } from '@/domain/stats'
import { REVIEW, stepText } from '@/text/review'
import AppIcon from '../base/AppIcon.vue'

/** Steps through a game, a turn at a time: by buttons, by a slider, or by the left and right arrow keys. */
const { race, game } = defineProps<{ race: RacePoint[]; game: Game }>()
const at = defineModel<number>({ required: true })

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 }

const last = computed(() => race.length - 1)
const text = computed(() => stepText(race[at.value]?.turn ?? null, game))

function step(by: number): void {
  at.value = Math.max(0, Math.min(last.value, at.value + by))
}

useEventListener('keydown', ({ key, target, altKey, metaKey }) => {
  // A slider and a table that scrolls have their own use for these keys.
  const isTaken = altKey || metaKey || (target instanceof Element && target.matches('input, [tabindex="0"]'))
  if (STEPS[key] && !isTaken) step(STEPS[key])
})
</script>

<template>
  <div class="stepper">
    <button
      class="button icon"
      :aria-label="REVIEW.previous"
      :aria-disabled="at === 0"
      aria-keyshortcuts="ArrowLeft"
      data-repeats
      @click="step(-1)"
    >
      <AppIcon name="back" />
    </button>
    <input
      v-model.number="at"
      type="range"
      min="0"
      :max="last"
      :aria-label="REVIEW.turn"
      :aria-valuetext="text"
    />
    <button
      class="button icon"
      :aria-label="REVIEW.next"
      :aria-disabled="at === last"
      aria-keyshortcuts="ArrowRight"
      data-repeats
      @click="step(1)"
    >
      <AppIcon name="next" />
    </button>
    <p aria-live="polite">{{ text }}</p>
  </div>
</template>

<style scoped>
.stepper {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  gap: var(--space-1) var(--space-2);
  padding-top: var(--space-2);
}

.stepper input {
  min-width: 0;
  height: var(--target);
  accent-color: var(--fg-accent);
  background: none;
}

.stepper p {
  grid-column: 1 / -1;
  font-weight: 700;
  text-align: center;
}

@media print {
  .stepper > :not(p) {
    display: none;
  }
}
</style>
