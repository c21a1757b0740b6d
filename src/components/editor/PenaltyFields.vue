<script setup lang="ts">
import '@/styles/fields.css'
import { computed } from 'vue'
import { LIMITS, type Penalty, type Rules } from '@/domain'
import { points } from '@/text/format'
import { EDITOR, fieldName } from '@/text/rules-editor'
import AppSwitch from '../base/AppSwitch.vue'
import ChoiceChips from '../base/ChoiceChips.vue'
import NumberField from '../base/NumberField.vue'

const { rules } = defineProps<{ rules: Rules }>()
const emit = defineEmits<{ change: [change: Partial<Rules>] }>()

const USUAL_STREAK = 3

function set(change: Partial<Penalty>): void {
  emit('change', { penalty: { after: USUAL_STREAK, points: 0, floor: 0, ...rules.penalty, ...change } })
}

const usual = computed({
  get: () => {
    const { penalty } = rules
    if (!penalty) return 0
    return penalty.after === USUAL_STREAK && penalty.points ? penalty.points : null
  },
  set: (lost) =>
    lost
      ? set({ after: USUAL_STREAK, points: lost })
      : emit('change', { penalty: null, reopenAtZero: false }),
})
</script>

<template>
  <ChoiceChips
    v-model="usual"
    :label="EDITOR.penalty"
    :options="[0, 500, 1000]"
    :text="(lost) => (lost ? points(lost) : EDITOR.noPenalty)"
    layout="spread"
  />
  <template v-if="rules.penalty">
    <div class="field-grid">
      <NumberField
        :model-value="rules.penalty.after"
        :label="fieldName('penaltyAfter')"
        :limit="LIMITS.penaltyAfter"
        @update:model-value="set({ after: $event })"
      />
      <NumberField
        :model-value="rules.penalty.points"
        :label="fieldName('penaltyPoints')"
        :limit="LIMITS.penaltyPoints"
        @update:model-value="set({ points: $event })"
      />
    </div>
    <AppSwitch
      :model-value="rules.penalty.floor !== null"
      :label="EDITOR.floor"
      @update:model-value="set({ floor: $event ? 0 : null })"
    />
    <NumberField
      v-if="rules.penalty.floor !== null"
      :model-value="rules.penalty.floor"
      :label="fieldName('penaltyFloor')"
      :limit="LIMITS.penaltyFloor"
      @update:model-value="set({ floor: $event })"
    />
    <AppSwitch
      :model-value="!!rules.reopenAtZero"
      :label="EDITOR.reopen"
      :hint="EDITOR.reopenHint"
      @update:model-value="emit('change', { reopenAtZero: $event })"
    />
  </template>
</template>

<style scoped>
.field-grid {
  align-items: end;
}
</style>
