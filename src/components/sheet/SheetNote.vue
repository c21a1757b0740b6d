<script setup lang="ts">
import type { Round } from '@/domain'
import { noteText } from '@/text/sheet'

/** A cell across the whole sheet. In a `wide` sheet its words stay in sight, within the sheet's `--in-sight`. */
defineProps<{ note: Round['notes'][number]; players: number }>()
</script>

<template>
  <td role="cell" class="sheet-note" :colspan="players + 1">
    <span>{{ noteText(note) }}</span>
  </td>
</template>

<style scoped>
.wide .sheet-note span {
  position: sticky;
  left: var(--space-2);
  display: block;
  max-width: calc(var(--in-sight) - 2 * var(--space-2));
}
</style>
