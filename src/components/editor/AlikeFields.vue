<script setup lang="ts">
import '@/styles/fields.css'
import { FACES, LIMITS, repeat, type Face, type Scoring } from '@/domain'
import { EDITOR, fieldName } from '@/text/rules-editor'
import NumberField from '../base/NumberField.vue'
import DiceRow from '../dice/DiceRow.vue'

/** What so many alike are worth, face by face. */
const { faces = FACES } = defineProps<{ scoring: Scoring; count: number; faces?: readonly Face[] }>()
defineEmits<{ change: [face: Face, count: number, points: number] }>()
</script>

<template>
  <div class="field-grid alike-fields" :class="{ many: count > 3 }">
    <div v-for="face in faces" :key="face" class="stack">
      <DiceRow :dice="repeat(face, count)" aria-hidden="true" />
      <NumberField
        :model-value="scoring.ofAKind[face - 1]?.[count - 1] ?? 0"
        :label="fieldName(`alike-${face}-${count}`)"
        :limit="LIMITS.combination"
        :blank="0"
        :placeholder="EDITOR.off"
        hide-label
        @update:model-value="$emit('change', face, count, $event)"
      />
    </div>
  </div>
</template>

<style scoped>
.alike-fields {
  --field: 5.5rem;
  --gap: var(--space-2);
  --die: 24px;
  row-gap: var(--space-3);
}

.alike-fields.many {
  --field: 132px;
  --die: 19px;
}
</style>
