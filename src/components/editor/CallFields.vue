<script setup lang="ts">
import '@/styles/fields.css'
import { computed } from 'vue'
import { CALL_KINDS, callDiceLimit, copyCall, LIMITS, MAX_CALL_NAME_LENGTH } from '@/domain'
import type { HouseCall, Rules } from '@/domain'
import { callText } from '@/text/rules'
import { CALLS_EDITOR } from '@/text/rules-editor'
import AppIcon from '../base/AppIcon.vue'
import ChoiceChips from '../base/ChoiceChips.vue'
import NumberField from '../base/NumberField.vue'
import TextField from '../base/TextField.vue'

/** One house call. `at` is its place in the list, from 0. */
const props = defineProps<{ call: HouseCall; at: number; rules: Rules; nameError: string | null }>()
const emit = defineEmits<{ change: [call: HouseCall]; remove: [] }>()

const labels = computed(() => CALLS_EDITOR.labels(props.at))
const effect = computed(() => !Object.values(props.call).includes(NaN) && callText(props.call))

/** Figures are kept for someone who tries another kind of call and comes back. */
let entered = { points: 500, dice: 0, ...props.call }

function set(change: Partial<{ name: string; does: HouseCall['does']; points: number; dice: number }>): void {
  entered = { ...entered, ...change }
  emit('change', copyCall(entered))
}
</script>

<template>
  <li class="house-call stack">
    <div class="call-head">
      <div class="grow">
        <TextField
          :model-value="call.name"
          :label="labels.name"
          :error="nameError"
          :placeholder="CALLS_EDITOR.example"
          :maxlength="MAX_CALL_NAME_LENGTH"
          @update:model-value="set({ name: $event })"
        />
      </div>
      <button class="button quiet icon" :aria-label="labels.remove" @click="emit('remove')">
        <AppIcon name="trash" />
      </button>
    </div>
    <ChoiceChips
      :model-value="call.does"
      :label="labels.does"
      :options="CALL_KINDS"
      :text="(does) => CALLS_EDITOR.kinds[does]"
      layout="spread"
      @update:model-value="set({ does: $event ?? call.does })"
    />
    <div v-if="'points' in call" class="field-grid">
      <NumberField
        :model-value="call.points"
        :label="labels.points"
        :limit="call.does === 'score' ? LIMITS.callPoints : LIMITS.callCost"
        @update:model-value="set({ points: $event })"
      />
      <NumberField
        v-if="call.does === 'score'"
        :model-value="call.dice"
        :label="labels.dice"
        :limit="callDiceLimit(rules)"
        @update:model-value="set({ dice: $event })"
      />
    </div>
    <p v-if="effect" class="soft">{{ effect }}</p>
  </li>
</template>

<style scoped>
.house-call {
  --gap: var(--space-2);
  padding-top: var(--space-3);
  border-top: 1px dashed var(--fg-soft);
}

.call-head {
  display: flex;
  gap: var(--space-1);
  align-items: start;
}

/* Beside the field, under its label. */
.call-head > button {
  margin-top: 1.3rem;
}
</style>
