<script setup lang="ts">
import { computed } from 'vue'
import { PRESET_IDS, presetOf, PRESETS, rulesKey, type Rules } from '@/domain'
import { RULE_SETS } from '@/text/rule-sets'
import { EDITOR } from '@/text/rules-editor'
import ChoiceChips from '../base/ChoiceChips.vue'

/** The presets and the saved house rules, a tap each. `name` is what the chosen rules are called. */
const props = defineProps<{ saved: { name: string; rules: Rules }[]; name: string }>()
const rules = defineModel<Rules>({ required: true })

const choices = computed(() => {
  const presets = PRESET_IDS.map((id) => ({ name: RULE_SETS.presets[id].name, rules: PRESETS[id] }))
  const known = [...presets, ...props.saved]
  const listed = known.some((choice) => rulesKey(choice.rules) === rulesKey(rules.value))
  return listed ? known : [...known, { name: props.name, rules: rules.value }]
})

const chosen = computed({
  get: () => choices.value.findIndex((choice) => rulesKey(choice.rules) === rulesKey(rules.value)),
  set: (at) => (rules.value = choices.value[at]?.rules ?? rules.value),
})
const preset = computed(() => presetOf(rules.value))
</script>

<template>
  <ChoiceChips
    v-model="chosen"
    :label="EDITOR.ruleSet"
    :options="[...choices.keys()]"
    :text="(at) => choices[at]?.name ?? ''"
    hide-label
  />
  <p v-if="preset" class="soft">{{ RULE_SETS.presets[preset].about }}</p>
</template>
