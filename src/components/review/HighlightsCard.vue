<script setup lang="ts">
import type { Highlight } from '@/domain/stats'
import { points } from '@/text/format'
import { REVIEW } from '@/text/review'

defineProps<{ highlights: Highlight[] }>()
</script>

<template>
  <section class="card paper">
    <h2>{{ REVIEW.highlights }}</h2>
    <ul class="highlights">
      <li v-for="highlight in highlights" :key="highlight.kind" class="row">
        <p class="grow">
          <strong>{{ REVIEW.highlightNames[highlight.kind] }}</strong>
          <span class="soft">{{ REVIEW.highlight(highlight) }}</span>
        </p>
        <b>{{ points(highlight.points) }}</b>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.highlights li {
  padding-top: var(--space-2);
}

.highlights li + li {
  margin-top: var(--space-2);
  border-top: 1px solid var(--line);
}

.highlights .grow {
  flex-basis: 9rem;
}

.highlights span {
  display: block;
}

.highlights b {
  color: var(--fg-accent);
  font-size: var(--text-xl);
}
</style>
