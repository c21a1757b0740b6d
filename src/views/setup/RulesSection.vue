<script setup lang="ts">
import { computed, onBeforeUnmount, shallowRef, watch, watchEffect } from 'vue'
import AppIcon from '@/components/base/AppIcon.vue'
import MenuItem from '@/components/base/MenuItem.vue'
import RulesPicker from '@/components/setup/RulesPicker.vue'
import { checkRules, frozenRules, type Rules } from '@/domain'
import { forecast, type Forecast } from '@/domain/strategy'
import { useHouseRules } from '@/stores/house-rules'
import { undoBy, useNotices } from '@/stores/notices'
import { warningText } from '@/text/forecast'
import { isolated, withDots } from '@/text/format'
import { RULE_SETS } from '@/text/rule-sets'
import { EDITOR, ruleErrorText } from '@/text/rules-editor'
import { WHICH_RULES } from '@/text/which-rules'
import { useDialog } from '@/composables/dialog'
import RulesDialog from './RulesDialog.vue'
import WhichRulesDialog from './WhichRulesDialog.vue'

/**
 * Picks or edits rules. While someone types they can be unplayable: ask `checkRules` before using
 * them. With `players` it also says how long a game will take. `namesOnly` leaves out what sets each
 * rule set apart, for a screen that goes on to tell the rules in full.
 */
const props = defineProps<{ players?: number; hideTitle?: boolean; namesOnly?: boolean }>()
const rules = defineModel<Rules>({ required: true })

const FORECAST_DELAY_MS = 50

const houseRules = useHouseRules()
const notices = useNotices()
const editor = useDialog('edit-rules')
const questions = useDialog('which-rules')

const errors = computed(() => checkRules(rules.value))
const outlook = shallowRef<Forecast | null>(null)

watchEffect((onCleanup) => {
  const { players } = props
  const playable = errors.value.length === 0 && frozenRules(rules.value)
  if (!players || !playable || editor.isOpen) return void (outlook.value = null)
  // New scoring takes a moment to work out, so the tap that chose it is shown first.
  const timer = setTimeout(() => (outlook.value = forecast(playable, players)), FORECAST_DELAY_MS)
  onCleanup(() => clearTimeout(timer))
})

// The last forecast shows until the next is ready, but fixed rounds are no estimate for other rules.
watch(
  () => rules.value.rounds,
  () => (outlook.value = null),
)

/** The chosen card may be out of sight, so its name is repeated here. */
const caption = computed(() =>
  withDots([
    isolated(houseRules.nameOf(rules.value)),
    outlook.value?.warnings.length === 0 && !rules.value.rounds && EDITOR.about(outlook.value.rounds),
  ]),
)

function edit(edited: Rules): void {
  withdrawUndo()
  rules.value = houseRules.unsavedRules = edited
}

function pick(picked: Rules, savedId: string | null): void {
  const left = rules.value
  withdrawUndo()
  rules.value = picked
  void houseRules.choose(picked, savedId)
  if (houseRules.hasName(left)) return
  houseRules.unsavedRules = left
  notices.tell(
    RULE_SETS.putAside,
    undoBy(() => (rules.value = left)),
  )
}

/** Rules that have no name yet are saved under `name`. */
function found(answered: Rules, name: string | null): void {
  pick(answered, houseRules.savedAs(answered)?.id ?? null)
  if (name) void houseRules.save(houseRules.numbered(name), answered, { chosen: true })
  questions.close()
}

/** That Undo can only put the edits back into this picker. */
function withdrawUndo(): void {
  notices.takeBack(RULE_SETS.putAside)
}
onBeforeUnmount(withdrawUndo)
watch(() => editor.isOpen, withdrawUndo)
</script>

<template>
  <div class="row">
    <h2 class="grow" :class="{ hidden: hideTitle }">{{ EDITOR.rules }}</h2>
    <button class="button" @click="editor.open()"><AppIcon name="settings" /> {{ EDITOR.edit }}</button>
  </div>
  <MenuItem icon="bulb" :label="WHICH_RULES.title" :hint="WHICH_RULES.hint" @click="questions.open()" />
  <p v-for="(error, at) in errors" :key="at" class="error">{{ ruleErrorText(error) }}</p>
  <p v-for="warning in outlook?.warnings" :key="warning.code" class="error">{{ warningText(warning) }}</p>
  <p v-if="players" class="rules-caption clip">{{ caption }}</p>
  <RulesPicker
    :rules
    :saved-id="houseRules.savedAs(rules)?.id"
    :saved="houseRules.saved"
    :unsaved="houseRules.unsavedRules"
    :names-only
    @pick="pick"
  />
  <RulesDialog v-if="editor.isOpen" :model-value="rules" @update:model-value="edit" @close="editor.close" />
  <WhichRulesDialog v-if="questions.isOpen" @found="found" @close="questions.close" />
</template>

<style scoped>
/* It keeps to one line, so that nothing moves under a finger when the forecast arrives. */
.rules-caption {
  font-weight: 600;
}

.hidden {
  visibility: hidden;
}
</style>
