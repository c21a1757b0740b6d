<script setup lang="ts">
/**
 * Phrases joined by dots or an arrow, neither of which may begin a line. It wraps between phrases before it wraps
 * within one, unless it `runsOn`, for a place with no line to spare.
 */
defineProps<{ text: string; runsOn?: boolean }>()
</script>

<template>
  <span v-if="runsOn">
    <span v-for="(part, at) in text.split(/(\S [·→])/u)" :key="at" :class="{ joint: at % 2 }">{{
      part
    }}</span>
  </span>
  <span v-else>
    <template v-for="(phrase, at) in text.split(/(?<= [·→]) /)" :key="at"
      >{{ at > 0 ? ' ' : '' }}<span class="phrase">{{ phrase }}</span></template
    >
  </span>
</template>

<style scoped>
.phrase {
  display: inline-block;
}

.joint {
  white-space: nowrap;
}
</style>
