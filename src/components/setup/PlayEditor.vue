<script setup lang="ts">
import { computed } from 'vue'
import { ENDINGS, HOT_DICE_MODES, LIMITS, type Penalty, type Rules } from '@/domain'
import { points } from '@/text/format'
import { EDITOR, fieldName } from '@/text/rules-editor'
import AppSwitch from '../base/AppSwitch.vue'
import ChoiceChips from '../base/ChoiceChips.vue'
import NumberField from '../base/NumberField.vue'
import RuleValue from './RuleValue.vue'

/** Every rule but the scoring. */
const rules = defineModel<Rules>({ required: true })

const AMOUNTS = [
  { field: 'target', usual: [5000, 10_000] },
  { field: 'opening', usual: [0, 300, 350, 500, 1000] },
  { field: 'minimumBank', usual: [0, 300, 350] },
] as const
const USUAL_STREAK = 3

function set(change: Partial<Rules>): void {
  rules.value = { ...rules.value, ...change }
}

function setPenalty(change: Partial<Penalty>): void {
  set({ penalty: { after: USUAL_STREAK, points: 0, floor: 0, ...rules.value.penalty, ...change } })
}

const usualPenalty = computed({
  get: () => {
    const { penalty } = rules.value
    if (!penalty) return 0
    return penalty.after === USUAL_STREAK && penalty.points ? penalty.points : null
  },
  set: (lost) => (lost ? setPenalty({ after: USUAL_STREAK, points: lost }) : set({ penalty: null })),
})
</script>

<template>
  <RuleValue
    v-for="{ field, usual } in AMOUNTS"
    :key="field"
    :model-value="rules[field]"
    :field
    :limit="LIMITS[field]"
    :usual="[...usual]"
    @update:model-value="set({ [field]: $event })"
  />
  <ChoiceChips
    :model-value="rules.hotDice"
    :label="EDITOR.hotDice"
    :options="HOT_DICE_MODES"
    :text="(mode) => EDITOR.hotDiceModes[mode]"
    @update:model-value="set({ hotDice: $event ?? rules.hotDice })"
  />
  <ChoiceChips
    :model-value="rules.ending"
    :label="EDITOR.ending"
    :options="ENDINGS"
    :text="(ending) => EDITOR.endings[ending]"
    @update:model-value="set({ ending: $event ?? rules.ending })"
  />
  <ChoiceChips
    v-model="usualPenalty"
    :label="EDITOR.penalty"
    :options="[0, 500, 1000]"
    :text="(lost) => (lost ? points(lost) : EDITOR.noPenalty)"
  />
  <template v-if="rules.penalty">
    <div class="field-grid">
      <NumberField
        :model-value="rules.penalty.after"
        :label="fieldName('penaltyAfter')"
        :limit="LIMITS.penaltyAfter"
        @update:model-value="setPenalty({ after: $event })"
      />
      <NumberField
        :model-value="rules.penalty.points"
        :label="fieldName('penaltyPoints')"
        :limit="LIMITS.penaltyPoints"
        @update:model-value="setPenalty({ points: $event })"
      />
    </div>
    <AppSwitch
      :model-value="rules.penalty.floor !== null"
      :label="EDITOR.floor"
      @update:model-value="setPenalty({ floor: $event ? 0 : null })"
    />
    <NumberField
      v-if="rules.penalty.floor !== null"
      :model-value="rules.penalty.floor"
      :label="fieldName('penaltyFloor')"
      :limit="LIMITS.penaltyFloor"
      @update:model-value="setPenalty({ floor: $event })"
    />
  </template>
  <AppSwitch
    :model-value="rules.piggyback"
    :label="EDITOR.piggyback"
    :hint="EDITOR.piggybackHint"
    @update:model-value="set({ piggyback: $event })"
  />
</template>
