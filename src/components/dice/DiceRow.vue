<script setup lang="ts">
import type { Face } from '@/domain'
import DieFace from './DieFace.vue'

/** A few small dice in a line of text. */
defineProps<{ dice: readonly (Face | null)[]; label?: string }>()
</script>

<template>
  <span class="dice-row" role="img" :aria-label="label ?? dice.join(' ')">
    <DieFace v-for="(face, at) in dice" :key="at" :face />
  </span>
</template>

<style scoped>
.dice-row {
  display: inline-flex;
  gap: var(--dice-gap, 3px);
  vertical-align: middle;
}
</style>
