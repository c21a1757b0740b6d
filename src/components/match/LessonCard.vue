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
  min-height: 6.25rem;
  padding: var(--space-2) var(--space-3);
  border: 1px solid transparent;
  border-radius: var(--radius);
  box-shadow: var(--shadow);
  font-size: var(--text-s);
  line-height: 1.25;
}

.lesson .label {
  display: block;
}
</style>
