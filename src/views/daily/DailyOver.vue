<script setup lang="ts">
import { nextTick, onMounted, useTemplateRef } from 'vue'
import ParCard from '@/components/daily/ParCard.vue'
import RoundsCard from '@/components/daily/RoundsCard.vue'
import FallingConfetti from '@/components/result/FallingConfetti.vue'
import type { FinishedDaily } from '@/composables/daily'
import type { Look } from '@/domain/people'
import ResultHeading from './ResultHeading.vue'

/** The result, where the dice were. */
defineProps<{ daily: FinishedDaily; looks: Look[] }>()

// The button that was pressed is gone.
const section = useTemplateRef('section')
onMounted(() => nextTick(() => section.value?.querySelector('h1')?.focus({ preventScroll: true })))
</script>

<template>
  <section ref="section" class="stack daily-over">
    <FallingConfetti v-if="daily.isBest || daily.result.total >= daily.result.par" :looks />
    <ResultHeading :daily main />
    <ParCard :result="daily.result" />
    <RoundsCard class="daily-rounds" :rounds="daily.result.rounds" />
  </section>
</template>

<style scoped>
.daily-over {
  position: relative;
  flex: none;
  margin-block: auto;
  padding: var(--space-1) var(--space-1) var(--space-4);
}

@media screen and (width >= 68rem) and (height > 34rem) and (orientation: landscape) {
  .stack.daily-over {
    display: grid;
    grid-template: auto auto / minmax(0, 1fr) minmax(0, 1fr);
    align-items: end;
  }

  .daily-rounds {
    grid-area: 1 / 2 / 3;
  }
}
</style>
