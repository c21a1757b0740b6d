<script setup lang="ts">
import type { Face } from '@/domain'

/**
 * An ivory die, `--die` wide, unless `--die-ground`, `--die-border` and `--die-shadow` draw it otherwise.
 * A null face is a die whose face was not entered.
 */
defineProps<{ face: Face | null }>()

/** Cells of a 3 by 3 grid, row by row. */
const PIPS: Record<Face, number[]> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
}
</script>

<template>
  <svg class="die" :class="{ one: face === 1 }" viewBox="0 0 100 100" aria-hidden="true">
    <g>
      <circle
        v-for="(cell, at) in face ? PIPS[face] : []"
        :key="at"
        :cx="27 + (cell % 3) * 23"
        :cy="27 + Math.floor(cell / 3) * 23"
        :r="face === 1 ? 13 : 9"
      />
    </g>
    <path v-if="!face" d="M32 52l13 13 24-28" />
  </svg>
</template>

<style scoped>
.die {
  display: block;
  flex: none;
  width: var(--die, 1.5rem);
  aspect-ratio: 1;
  border: var(--die-border, none);
  border-radius: 21%;
  background: var(--die-ground, var(--ivory) linear-gradient(150deg, var(--ivory) 35%, var(--ivory-shade)));
  box-shadow: var(
    --die-shadow,
    inset 0 1px 0 white,
    0 0 0 0.5px var(--ivory-edge),
    0 var(--depth, 1.5px) 0 var(--ivory-edge),
    0 calc(var(--depth, 1.5px) * 1.8) calc(var(--depth, 1.5px) * 2) rgb(0 0 0 / 0.3)
  );
  fill: var(--pip);
  forced-color-adjust: none;
}

.die.one {
  fill: var(--pip-one);
}

.die path {
  fill: none;
  stroke: var(--pip);
  stroke-width: 9;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
