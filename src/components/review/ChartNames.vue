<script setup lang="ts">
import type { Strength } from '@/domain'
import type { Look } from '@/domain/people'
import type { TableName } from '@/text/short-names'
import PlayerToken from '../people/PlayerToken.vue'
import ShortName from '../people/ShortName.vue'
import type { Point } from './chart-lines'

/** Two columns of a chart: the names, each at the height of its `place`, and the leads to them from their lines' ends. */
defineProps<{
  lines: { name: TableName; cpu?: Strength; look?: Look; absence: string; end: Point; place: number }[]
  inTwoLines: boolean
}>()
</script>

<template>
  <svg class="chart-leads" viewBox="0 0 1 100" preserveAspectRatio="none">
    <path
      v-for="({ end, place, look }, seat) in lines"
      :key="seat"
      :data-colour="look?.colour"
      :d="`M0 ${end.y}L1 ${place}`"
    />
  </svg>
  <div class="chart-names">
    <span
      v-for="({ name, cpu, look, place, absence }, seat) in lines"
      :key="seat"
      :style="{ top: `${place}%` }"
    >
      <PlayerToken :look :cpu />
      <ShortName v-bind="name" :narrow="inTwoLines" />
      <small v-if="absence">{{ absence }}</small>
    </span>
  </div>
</template>

<style scoped>
.chart-leads {
  width: 100%;
  height: 100%;
  overflow: visible;
}

/* Dotted, or a lead down to a name would pass for a fall in the last turn. */
.chart-leads path {
  stroke: var(--who-ink);
  stroke-dasharray: 0 3;
  stroke-linecap: round;
  stroke-width: 1.25;
  vector-effect: non-scaling-stroke;
}

/* Names share one cell, so that the widest sets the column, and each moves down to its own height. */
.chart-names {
  --token: 1.4em;
  display: grid;
  grid-template: 100% / minmax(0, auto);
  align-items: start;
}

.chart-names > span {
  position: relative;
  display: flex;
  grid-area: 1 / 1;
  gap: var(--space-1);
  align-items: center;
  color: var(--fg);
  font-weight: 700;
  translate: 0 -50%;
}

.chart-names .short-name {
  line-height: 1.15;
}

.chart-names small {
  flex: none;
  color: var(--fg-soft);
  font-size: 0.9em;
  font-weight: 400;
}
</style>
