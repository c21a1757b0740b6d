<script setup lang="ts">
import type { Limit, RuleField } from '@/domain'
import { EDITOR, fieldName } from '@/text/rules-editor'
import ChoiceChips from '../base/ChoiceChips.vue'
import NumberField from '../base/NumberField.vue'

/** One number of the rules: its usual values a tap away, and any other by typing. */
defineProps<{ field: RuleField; limit: Limit; usual: number[] }>()
const value = defineModel<number>({ required: true })
</script>

<template>
  <div class="rule-value">
    <NumberField v-model="value" :label="fieldName(field)" :limit in-grid />
    <ChoiceChips
      v-model="value"
      :label="EDITOR.usual(fieldName(field))"
      :options="usual"
      :text="EDITOR.value"
      class="rule-usual"
      layout="tight"
      hide-label
    />
  </div>
</template>

<style scoped>
/* The label and any error take a line each; the field and its chips share the one between. */
.rule-value {
  display: grid;
  grid-template-columns: 5.25rem minmax(0, 1fr);
  gap: var(--space-1) var(--space-2);
  align-items: start;
}

.rule-usual {
  grid-area: 2 / 2;
}
</style>
