<script setup lang="ts">
import { computed } from 'vue'
import { lastEntered, type Log } from '@/domain'
import { GAME } from '@/text/game'

const props = defineProps<{ log: Log }>()
const last = computed(() => lastEntered(props.log.lines))
</script>

<template>
  <p class="status-line">
    <span v-if="last" class="clip status-last">{{ GAME.last(last, log.game) }}</span>
    <span v-if="log.game.current !== null" class="status-where">
      <span>{{ GAME.round(log.game) }}</span>
      <span>{{ GAME.target(log.game) }}</span>
    </span>
  </p>
</template>

<style scoped>
.status-line {
  display: flex;
  gap: 0 var(--space-2);
  padding-inline: var(--space-1);
  color: var(--fg-soft);
  font-size: 0.8125rem;
  line-height: 1.25;
}

.status-last {
  flex: 0 0 auto;
  max-width: 100%;
  color: var(--fg);
}

/* A part that does not fit wraps out of sight, since half a number would mislead. */
.status-where {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  justify-content: end;
  height: 1.25em;
  overflow: hidden;
  white-space: pre;
}

/* With this ahead of it, the first part can wrap too. */
.status-where::before {
  content: '';
  height: 100%;
}
</style>
