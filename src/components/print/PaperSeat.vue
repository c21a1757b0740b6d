<script setup lang="ts">
import { PAPER } from '@/text/print'
import PlayerToken from '../people/PlayerToken.vue'
import type { Seat } from './layout'
import { nameWidth } from './name-width'

/** The head of a player's column. A name is never cut: it shrinks to fit its longest word, and wraps. */
defineProps<{
  seat: Seat
  won: boolean
  hasTick: boolean
  onBoard: boolean
  downward: boolean
  room: number
}>()
</script>

<template>
  <th scope="col" class="paper-seat" :class="{ won }">
    <PlayerToken v-if="seat.look" :look="seat.look" :cpu="seat.cpu" />
    <bdi v-if="seat.name" :class="{ downward }" :style="{ '--ems': nameWidth(seat.name), '--room': room }">{{
      seat.name
    }}</bdi>
    <small v-else class="paper-no-name">{{ PAPER.name }}</small>
    <small v-if="won" class="paper-won">{{ PAPER.won }}</small>
    <small v-else-if="hasTick" class="paper-on-board"
      ><i class="paper-tick">{{ onBoard ? '✓' : '' }}</i> {{ PAPER.onBoard }}</small
    >
  </th>
</template>

<style scoped>
.paper-seat {
  --token: 1.3em;
  position: relative;
  height: 3.5em;
  vertical-align: bottom;
}

.paper-seat:has(svg) {
  vertical-align: top;
}

.paper-seat svg {
  display: block;
  margin: 0.35em auto 0;
}

.paper-seat bdi {
  display: block;
  padding-block: 0.2em;
  font-size: clamp(1.9 * var(--mm), var(--room) * var(--mm) / max(var(--ems), 5), 1.25em);
  line-height: 1.15;
  overflow-wrap: anywhere;
}

.paper-seat .downward {
  height: calc(var(--room) * var(--mm));
  margin: 0.3em auto;
  font-size: clamp(1.9 * var(--mm), var(--room) * var(--mm) / var(--ems), 0.95em);
  text-align: start;
  writing-mode: vertical-rl;
}

.paper-seat small {
  display: block;
  padding-bottom: 0.3em;
  font-size: 0.7em;
  font-weight: 400;
}

.paper-seat .paper-won {
  font-weight: 700;
}

/* Small enough for one line, where it can be, so that there is room above it to write a name. */
.paper-seat .paper-on-board {
  font-size: clamp(1.7 * var(--mm), (var(--column) - 1.5) * var(--mm) / 8.4, 0.7em);
}

.paper-no-name {
  position: absolute;
  top: 0.2em;
  left: 0.5em;
}

.paper-tick {
  display: inline-block;
  width: 1.2em;
  height: 1.2em;
  border: var(--light);
  border-color: currentColor;
  font-style: normal;
  line-height: 1;
  vertical-align: middle;
}
</style>
