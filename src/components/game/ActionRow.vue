<script setup lang="ts">
/** A row of the large buttons at the foot of the table. */
defineSlots<{ default: () => unknown }>()
</script>

<template>
  <div class="actions"><slot /></div>
</template>

<style scoped>
.actions {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
  padding-top: 2px;
}
</style>
