<script setup lang="ts">
import { LEARN } from '@/text/learn'

defineProps<{ text: string; step: number; steps: number; waits: boolean }>()
defineEmits<{ next: [] }>()
</script>

<template>
  <section class="lesson paper" :aria-label="LEARN.lesson">
    <p class="grow" aria-live="polite">
      <span class="label">{{ LEARN.progress(step, steps) }}</span> {{ text }}
    </p>
    <button v-if="waits" class="button primary" data-focus="lesson" @click="$emit('next')">
      {{ LEARN.next }}
    </button>
  </section>
</template>

<style scoped>
.lesson {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  min-height: min(6.25rem, max(100px, 20dvh));
  padding: var(--space-2) var(--space-3);
  border: 1px solid transparent;
  border-radius: var(--radius);
  box-shadow: var(--shadow);
  /* On a phone's side larger type would push the dice out of sight. */
  font-size: min(var(--text-s), max(14px, 3dvh));
  line-height: 1.25;
}

.lesson .label {
  display: block;
}

@media (height <= 34rem) {
  .lesson {
    --text-xs: 11px;
    padding: var(--space-1) var(--space-2);
    line-height: 1.15;
  }

  .lesson .button {
    padding-inline: var(--space-2);
  }
}
</style>
