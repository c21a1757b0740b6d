<script setup lang="ts">
import { PRINT } from '@/text/print'
import ChoiceChips from '../base/ChoiceChips.vue'
import type { Layout } from './layout'

/** Two sheets lie side by side if they are `tall`, and otherwise one above the other. */
defineProps<{ options: Layout[]; tall: boolean }>()
const layout = defineModel<Layout>({ required: true })

/** What is on each kind of page, on a 24 by 30 grid. */
const PICTURES: Record<Layout, string> = {
  one: 'M5 6h14v18H5zM5 10.5h14M5 15h14M5 19.5h14M12 6v18',
  two: 'M5 5h14v6.5H5zM12 5v6.5M5 18.5h14V25H5zM12 18.5V25M3.5 15h2m3 0h2m3 0h2m3 0h2',
  card: 'M5 6h6v6H5zM8 9h.01M14 7.5h5M14 11h5M5 16.5h14M5 20h14M5 23.5h9',
}
const SIDE_BY_SIDE = 'M4 6h5v18H4zM15 6h5v18h-5zM12 4v2m0 3v2m0 3v2m0 3v2m0 3v2'
</script>

<template>
  <ChoiceChips
    v-model="layout"
    class="layouts"
    layout="tiles"
    :label="PRINT.layout"
    :options
    :text="(it) => PRINT.layouts[it]"
    hide-label
  >
    <template #mark="{ option }">
      <svg viewBox="0 0 24 30" aria-hidden="true">
        <rect x="1" y="1" width="22" height="28" rx="2" />
        <path :d="option === 'two' && tall ? SIDE_BY_SIDE : PICTURES[option]" />
      </svg>
    </template>
  </ChoiceChips>
</template>

<style scoped>
.layouts svg {
  width: 28px;
  height: 35px;
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-width: 1.3;
}
</style>
