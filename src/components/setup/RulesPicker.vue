<script setup lang="ts">
import { computed } from 'vue'
import { PRESET_IDS, PRESETS, rulesKey, type Rules } from '@/domain'
import { ownTraits, presetTraits, RULE_SETS } from '@/text/rule-sets'
import { EDITOR } from '@/text/rules-editor'
import ChoiceChips from '../base/ChoiceChips.vue'

interface Choice {
  /** Only saved rules have one. */
  id?: string
  name: string
  rules: Rules
}

/**
 * The saved house rules, any edits that were left unsaved and the presets, a tap each. Rules can
 * equal each other, so `savedId` says which saved rules the chosen `rules` go by, if any.
 */
const props = defineProps<{
  rules: Rules
  savedId?: string
  saved: Choice[]
  unsaved: Rules | null
  namesOnly?: boolean
}>()
const emit = defineEmits<{ pick: [rules: Rules, savedId: string | null] }>()

const choices = computed((): (Choice & { traits: string[] })[] => {
  const presets = PRESET_IDS.map((id) => ({
    name: RULE_SETS.presets[id].name,
    rules: PRESETS[id],
    traits: presetTraits(id),
  }))
  const own = [...props.saved]
  const offer = (name: string, rules: Rules): void => {
    if (![...own, ...presets].some((choice) => rulesKey(choice.rules) === rulesKey(rules)))
      own.push({ name, rules })
  }
  offer(RULE_SETS.custom, props.rules)
  if (props.unsaved) offer(RULE_SETS.unsaved, props.unsaved)
  return [...own.map((choice) => ({ ...choice, traits: ownTraits(choice.rules) })), ...presets]
})

const chosen = computed({
  get: () =>
    choices.value.findIndex(
      ({ id, rules }) => id === props.savedId && rulesKey(rules) === rulesKey(props.rules),
    ),
  set: (at) => {
    const choice = choices.value[at]
    if (choice) emit('pick', choice.rules, choice.id ?? null)
  },
})
</script>

<template>
  <ChoiceChips
    v-model="chosen"
    class="rule-sets"
    :label="EDITOR.ruleSet"
    :options="[...choices.keys()]"
    :text="(at) => choices[at]?.name ?? ''"
    :layout="namesOnly ? undefined : 'cards'"
    hide-label
  >
    <template v-if="!namesOnly" #default="{ option }">
      <span v-for="trait in choices[option]?.traits" :key="trait" class="trait">{{ trait }}</span>
    </template>
  </ChoiceChips>
</template>

<style scoped>
/* No more than three cards to a row, so that each trait keeps to one line. */
.rule-sets {
  --card: max(8.25rem, 28%);
}

.trait {
  display: block;
}
</style>
