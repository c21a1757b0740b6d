<script setup lang="ts">
import { shallowRef } from 'vue'
import AppIcon from './AppIcon.vue'

/** A heading that opens. What it holds is made only then, so it costs nothing until it is wanted. */
defineProps<{ title: string; hint?: string }>()
const open = shallowRef(false)
</script>

<template>
  <details class="fold-out" @toggle="open = ($event.target as HTMLDetailsElement).open">
    <summary>
      <span>{{ title }}</span>
      <bdi class="soft clip grow">{{ hint }}</bdi>
      <AppIcon :name="open ? 'up' : 'down'" />
    </summary>
    <div v-if="open" class="stack"><slot /></div>
  </details>
</template>

<style scoped>
.fold-out {
  border-top: 1px solid var(--line);
}

.fold-out > summary {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  min-height: var(--target);
  font-weight: 600;
  cursor: pointer;
}

.fold-out > summary::-webkit-details-marker {
  display: none;
}

.fold-out > summary .clip {
  font-weight: 400;
  text-align: right;
}

.fold-out > .stack {
  padding-bottom: var(--space-4);
}

@media print {
  .fold-out:not([open]) {
    display: none;
  }
}
</style>
