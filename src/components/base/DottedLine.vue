<script setup lang="ts">
/** Phrases joined by `withDots`. It wraps between them before it wraps within one. */
defineProps<{ text: string }>()
</script>

<template>
  <span>
    <template v-for="(phrase, at) in text.split(/(?<= ·) /)" :key="at"
      >{{ at > 0 ? ' ' : '' }}<span class="phrase">{{ phrase }}</span></template
    >
  </span>
</template>

<style scoped>
.phrase {
  display: inline-block;
}
</style>
