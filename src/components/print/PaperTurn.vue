<script setup lang="ts">
import { computed } from 'vue'
import { totalAfter, type TurnLine } from '@/domain'
import { points } from '@/text/format'
import { resultMark, turnMark } from '@/text/print'

/** A player's two cells in a round. They are empty without a line. */
const { line } = defineProps<{ line?: TurnLine; up: boolean }>()

const total = computed(() => (line?.status === 'counted' ? points(totalAfter(line)) : ''))
</script>

<template>
  <td class="paper-turn">
    <template v-if="line">
      <s v-for="(old, at) in line.replaced" :key="at" :style="{ '--letters': resultMark(old).length }">
        {{ resultMark(old) }}
      </s>
      <span :style="{ '--letters': turnMark(line).length }">{{ turnMark(line) }}</span>
      <span v-if="line.penalty !== null" :style="{ '--letters': points(-line.penalty).length }">
        {{ points(-line.penalty) }}
      </span>
    </template>
    <i v-else-if="up">▶</i>
  </td>
  <td>
    <b v-if="total" :style="{ '--letters': total.length }">{{ total }}</b>
  </td>
</template>

<style scoped>
td {
  padding: 0 0.2em;
  border: var(--light);
  text-align: center;
}

.paper-turn {
  border-left: var(--heavy);
}

/* A figure shrinks to fit its column: there are only 11 mm with eight players. */
td > * {
  display: block;
  margin-right: max(0px, (46 / var(--seats) - 9) * var(--mm));
  font-size: min(1em, 112 * var(--mm) / var(--seats) / var(--letters, 1));
  font-style: normal;
  line-height: 1.15;
  text-align: end;
  white-space: nowrap;
}

td > i {
  font-size: 0.7em;
  text-align: start;
}
</style>
