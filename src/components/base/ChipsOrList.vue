<script setup lang="ts" generic="T extends string | number">
import { useMediaQuery } from '@vueuse/core'
import ChoiceChips from './ChoiceChips.vue'

/** One choice: among chips, or from a list where more than `mostChips` would push the rest of the page out of sight. */
const { mostChips = 6 } = defineProps<{
  label: string
  options: readonly T[]
  text: (option: T, where: 'chip' | 'list') => string
  mostChips?: number
}>()
defineSlots<{ mark?: (chip: { option: T }) => unknown }>()
const chosen = defineModel<T | null>({ required: true })

/** A phone on its side has no height for a second row of chips. */
const MOST_WHEN_LOW = 2
const isLow = useMediaQuery('(height < 26rem)')
</script>

<template>
  <label v-if="options.length > (isLow ? MOST_WHEN_LOW : mostChips)" class="stack choice-list">
    <span class="label">{{ label }}</span>
    <select v-model="chosen" class="input paper">
      <option v-for="option in options" :key="option" :value="option">{{ text(option, 'list') }}</option>
    </select>
  </label>
  <ChoiceChips v-else v-model="chosen" :label :options :text="(option) => text(option, 'chip')">
    <template #mark="{ option }"><slot name="mark" :option /></template>
  </ChoiceChips>
</template>

<style scoped>
.choice-list {
  --gap: var(--space-1);
  max-width: 28rem;
}
</style>
