<script setup lang="ts">
import { computed } from 'vue'
import { totalAfter, type TurnLine } from '@/domain'
import { points } from '@/text/format'
import { resultMark, turnMark } from '@/text/print'
import { widthOf } from '@/text/width'

/** A player's cells in a round: a turn beside a total if they are `paired`, or else one above the other. */
const { line } = defineProps<{ line?: TurnLine; up: boolean; paired: boolean }>()

const total = computed(() => (line && line.status !== 'after-end' ? points(totalAfter(line)) : ''))
</script>

<template>
  <td class="paper-turn" :class="{ paired }">
    <template v-if="line">
      <s v-for="(old, at) in line.replaced" :key="at" :style="{ '--letters': widthOf(resultMark(old)) }">
        {{ resultMark(old) }}
      </s>
      <span :style="{ '--letters': widthOf(turnMark(line)) }">{{ turnMark(line) }}</span>
    </template>
    <i v-else-if="up">▶</i>
    <b v-if="total && !paired" :style="{ '--letters': total.length }">{{ total }}</b>
  </td>
  <td v-if="paired">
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

.paper-turn:not(.paired):has(b) {
  vertical-align: bottom;
}

/* A figure shrinks to fit its column, which is `--figure` millimetres wide. */
td > * {
  display: block;
  margin-right: max(0px, (0.5 * var(--figure) - 9) * var(--mm));
  font-size: min(1em, 1.3 * var(--figure) * var(--mm) / var(--letters, 1));
  font-style: normal;
  line-height: 1.15;
  text-align: end;
  white-space: nowrap;
}

.paper-turn:not(.paired) > :is(s, span) {
  font-size: min(0.8em, 1.3 * var(--figure) * var(--mm) / var(--letters, 1));
}

td > i {
  font-size: 0.7em;
  text-align: start;
}
</style>
