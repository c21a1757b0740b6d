<script setup lang="ts">
import { percent } from '@/text/format'

/** Long work, and how much of it is done, from 0 to 1. */
defineProps<{ label: string; done: number }>()
</script>

<template>
  <label class="work-bar">
    <span>{{ label }}</span> <span class="soft" aria-hidden="true">{{ percent(done) }}</span>
    <progress :value="done" />
  </label>
</template>

<style scoped>
.work-bar {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  font-weight: 600;
}

.work-bar progress {
  width: 100%;
  accent-color: var(--fg-good);
}
</style>
