<script setup lang="ts">
import { computed } from 'vue'
import DottedLine from '@/components/base/DottedLine.vue'
import { widthOf } from '@/text/width'
import type { Totals } from '../paper/as-totals'
import TableTokens from './TableTokens.vue'

/** A screen's answer, beside the token of whoever won or leads. */
const { summary } = defineProps<{ summary: Totals; title: string; detail?: string }>()

const first = computed(() => summary.players.flatMap(({ rank }, seat) => (rank === 1 ? seat : [])))
/** Two who shared a win both show. Two who are level in mid-game do not. */
const mostTokens = computed(() => (summary.current === null ? 2 : 1))
</script>

<template>
  <header class="result-head">
    <div v-if="first.length <= mostTokens && !summary.abandoned" class="result-tokens">
      <TableTokens :players="summary.players" :seats="first" />
    </div>
    <div class="grow">
      <h2 :style="{ '--letters': widthOf(title) }">{{ title }}</h2>
      <p v-if="detail" class="soft"><DottedLine :text="detail" /></p>
    </div>
  </header>
</template>

<style scoped>
.result-head {
  --token: clamp(2.75rem, 7vw, 4rem);
  display: flex;
  gap: var(--space-3);
  align-items: center;
  padding-inline: var(--space-1);
}

.result-head h2 {
  font-size: min(clamp(1.375rem, 4vw, 2rem), max(1.0625rem, 320vw / var(--letters)));
  text-wrap: pretty;
}

.result-head p {
  padding-top: 2px;
}

.result-tokens {
  display: flex;
  gap: var(--space-1);
}

.result-tokens:empty {
  display: none;
}

/* Side by side, two winners' tokens would take a third of a phone from their names. */
@media (width < 30rem) {
  .result-tokens {
    flex-direction: column;
  }
}
</style>
