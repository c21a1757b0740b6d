<script setup lang="ts">
/** Dice lying on the table, as large as their container allows, in two rows of three. */
defineSlots<{ default: () => unknown }>()
</script>

<template>
  <div class="rolled"><slot /></div>
</template>

<style scoped>
.rolled {
  --die: clamp(46px, min(37cqh, 25cqw), 112px);
  --depth: 4px;
  --apart: calc(var(--die) / 4.5);
  display: flex;
  flex-wrap: wrap;
  gap: var(--apart);
  place-content: center;
  max-width: calc(3 * var(--die) + 2.5 * var(--apart));
  margin: auto;
}

@media (height <= 34rem) {
  .rolled {
    --die: clamp(44px, 13cqw, 64px);
    --apart: 1.5cqw;
    flex-wrap: nowrap;
    max-width: none;
  }
}
</style>
