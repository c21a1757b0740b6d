<script setup lang="ts">
import { inTwoLines } from '@/text/short-names'
import NameLine from './NameLine.vue'

/**
 * A name that still differs from the `others` when it has to be cut: "Chris…a".
 * In a `narrow` column, one of several words may take two lines.
 */
defineProps<{ name: string; others: string[]; narrow?: boolean }>()
</script>

<template>
  <bdi class="short-name"
    ><template v-for="(line, at) in narrow ? inTwoLines({ name, others }) : [{ name, others }]" :key="at"
      >{{ at > 0 ? ' ' : '' }}<NameLine v-bind="line" /></template
  ></bdi>
</template>

<style scoped>
.short-name {
  display: flex;
  flex-wrap: wrap;
  column-gap: 0.3em;
  /* Also for a name that runs right to left, which would stand apart from its token. */
  justify-content: left;
  min-width: 0;
}
</style>
