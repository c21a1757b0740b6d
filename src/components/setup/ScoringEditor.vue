<script setup lang="ts">
import { computed } from 'vue'
import { ALIKE_COUNTS, FACES, LIMITS, MULTIPLES, multiplesOf, PATTERNS, withMultiples } from '@/domain'
import type { Face, Pattern, Scoring } from '@/domain'
import { EDITOR, fieldName } from '@/text/rules-editor'
import ChoiceChips from '../base/ChoiceChips.vue'
import NumberField from '../base/NumberField.vue'
import RuleValue from './RuleValue.vue'

const scoring = defineModel<Scoring>({ required: true })

const USUAL: Record<Pattern, number[]> = {
  straight: [0, 1500, 2500],
  lowStraight: [0, 500],
  highStraight: [0, 750],
  threePairs: [0, 750, 1500, 2000],
  fourAndPair: [0, 1500],
  twoTriplets: [0, 2500],
  fullHouse: [0, 1500],
  nothing: [0, 500],
}

function set(change: Partial<Scoring>): void {
  scoring.value = { ...scoring.value, ...change }
}

const multiples = computed({
  get: () => multiplesOf(scoring.value.ofAKind),
  set: (way) => way && set({ ofAKind: withMultiples(scoring.value.ofAKind, way) }),
})

const alike = (face: Face, count: number): number => scoring.value.ofAKind[face - 1]?.[count - 1] ?? 0

/** Multiples that are worked out from the triple go on following it. */
function setAlike(face: Face, count: number, points: number): void {
  const table = scoring.value.ofAKind.map((row, at) => (at === face - 1 ? row.with(count - 1, points) : row))
  set({ ofAKind: count === 3 && multiples.value ? withMultiples(table, multiples.value) : table })
}
</script>

<template>
  <p class="soft">{{ EDITOR.zeroIsOff }}</p>
  <RuleValue
    :model-value="alike(1, 3)"
    field="alike-1-3"
    :limit="LIMITS.combination"
    :usual="[300, 1000]"
    @update:model-value="setAlike(1, 3, $event)"
  />
  <ChoiceChips
    v-model="multiples"
    :label="EDITOR.multiples"
    :options="MULTIPLES"
    :text="(way) => EDITOR.multiplesWays[way]"
  />
  <RuleValue
    v-for="pattern in PATTERNS"
    :key="pattern"
    :model-value="scoring[pattern]"
    :field="pattern"
    :limit="LIMITS.combination"
    :usual="USUAL[pattern]"
    @update:model-value="set({ [pattern]: $event })"
  />
  <details>
    <summary>{{ EDITOR.everyValue }}</summary>
    <div class="stack">
      <div v-for="face in FACES" :key="face" class="field-grid alike-row">
        <NumberField
          v-for="count in ALIKE_COUNTS"
          :key="count"
          :model-value="alike(face, count)"
          :label="fieldName(`alike-${face}-${count}`)"
          :limit="LIMITS.combination"
          @update:model-value="setAlike(face, count, $event)"
        />
      </div>
    </div>
  </details>
</template>

<style scoped>
.alike-row {
  --field: 5.75rem;
  padding-top: var(--space-3);
  border-top: 1px solid var(--line);
}
</style>
