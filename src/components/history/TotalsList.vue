<script setup lang="ts">
import type { Summary } from '@/domain'
import { points, shownName } from '@/text/format'
import { bestFirst, HISTORY } from '@/text/history'
import AppIcon from '../base/AppIcon.vue'

/** The players of a game, best first. */
defineProps<{ summary: Summary }>()
</script>

<template>
  <ol class="totals-list">
    <li
      v-for="({ name, cpu, total, rank }, at) in bestFirst(summary)"
      :key="at"
      :class="{ first: rank === 1 && !summary.abandoned }"
    >
      <span class="totals-list-rank soft">
        <template v-if="rank === 1 && summary.current === null && !summary.abandoned">
          <AppIcon name="star" /><span class="unseen">{{ HISTORY.winner }}</span>
        </template>
        <template v-else-if="!summary.abandoned">{{ rank }}</template>
      </span>
      <bdi class="clip">{{ shownName({ name, cpu }) }}</bdi>
      <span v-if="rank === null" class="soft">{{ HISTORY.left }}</span>
      <span class="totals-list-total">{{ points(total) }}</span>
    </li>
  </ol>
</template>

<style scoped>
.totals-list li {
  position: relative;
  display: flex;
  gap: var(--space-2);
  align-items: center;
}

.totals-list .first {
  font-weight: 700;
}

.totals-list-rank {
  display: grid;
  flex: none;
  place-items: center;
  width: 1.35em;
}

.totals-list .app-icon {
  color: var(--fg-accent);
  fill: var(--accent);
  stroke-width: 1.2;
}

/* A dotted leader, as on a printed list. */
.totals-list-total {
  display: flex;
  flex: 1 0 auto;
  gap: var(--space-2);
  align-items: baseline;
}

.totals-list-total::before {
  content: '';
  flex: 1;
  border-bottom: 2px dotted var(--line);
}
</style>
