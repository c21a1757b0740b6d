<script setup lang="ts">
import { computed } from 'vue'
import type { Box } from '../base/use-box'
import { pilesOf, type Mark } from './chart-lines'

/** Points on a chart's lines. One with a `text` is a flag, and makes way for the flags before it. */
const { dots, plot } = defineProps<{
  dots: (Mark & { text: string; colour: string | undefined })[]
  plot: Box
}>()

/** In rem: from one flag of a pile to the next. */
const STEP = 1.5

const placed = computed(() => {
  const flags = dots.filter(({ text }) => text)
  const shareOf = (length: number): number => (100 * STEP * plot.rem) / Math.max(1, length)
  const piles = pilesOf(flags, { x: shareOf(plot.width), y: shareOf(plot.height) })
  return dots.map((dot) => {
    const pile = piles[flags.indexOf(dot)] ?? 0
    return {
      ...dot,
      pile,
      place: { '--x': `${dot.x}%`, '--y': `${dot.y}%`, '--pile': pile, '--step': `${STEP}rem` },
    }
  })
})
</script>

<template>
  <i
    v-for="({ colour, place }, at) in placed.filter(({ pile }) => pile)"
    :key="at"
    class="chart-stem"
    :data-colour="colour"
    :style="place"
  />
  <span
    v-for="({ text, colour, place }, at) in placed"
    :key="at"
    :class="text ? 'chart-mark' : 'chart-dot'"
    :data-colour="colour"
    :style="place"
    >{{ text }}</span
  >
</template>

<style scoped>
[data-colour] {
  --mark: 1.6em;
}

/* From a mark that has made way for another, back to its place on the line. */
.chart-stem {
  position: absolute;
  top: calc(var(--y) + min(0, var(--pile)) * var(--step));
  left: calc(var(--x) - 1px);
  height: calc(max(var(--pile), -1 * var(--pile)) * var(--step));
  border-left: 2px solid var(--who-ink);
}

.chart-dot,
.chart-mark {
  position: absolute;
  top: calc(var(--y) + var(--pile) * var(--step));
  left: var(--x);
  width: 9px;
  aspect-ratio: 1;
  border-radius: 50%;
  background: var(--who);
  box-shadow: 0 0 0 1px var(--who-ink);
  translate: -50% -50%;
}

.chart-mark {
  display: grid;
  place-content: center;
  width: var(--mark);
  border: 2px solid var(--who-ink);
  color: var(--ink);
  background: var(--paper);
  box-shadow: none;
  font-weight: 800;
  line-height: 1;
}
</style>
