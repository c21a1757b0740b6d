<script setup lang="ts">
import { computed } from 'vue'
import AppIcon from '@/components/base/AppIcon.vue'
import RulesPicker from '@/components/setup/RulesPicker.vue'
import { checkRules, frozenRules, type Rules } from '@/domain'
import { forecast } from '@/domain/strategy'
import { useHouseRules } from '@/stores/house-rules'
import { warningText } from '@/text/forecast'
import { EDITOR, ruleErrorText } from '@/text/setup'
import { useDialog } from '../use-dialog'
import RulesDialog from './RulesDialog.vue'

/**
 * Picks or edits rules. While someone types they can be unplayable: ask `checkRules` before using
 * them. With `players` it also says how long a game will take.
 */
const props = defineProps<{ players?: number }>()
const rules = defineModel<Rules>({ required: true })

const houseRules = useHouseRules()
const editor = useDialog('edit-rules')

const errors = computed(() => checkRules(rules.value))
const outlook = computed(() =>
  props.players && errors.value.length === 0 && !editor.isOpen
    ? forecast(frozenRules(rules.value), props.players)
    : null,
)
</script>

<template>
  <div class="row">
    <h2 class="grow">{{ EDITOR.rules }}</h2>
    <button class="button" @click="editor.open()"><AppIcon name="settings" /> {{ EDITOR.edit }}</button>
  </div>
  <RulesPicker v-model="rules" :saved="houseRules.saved" :name="houseRules.nameOf(rules)" />
  <p v-for="(error, at) in errors" :key="at" class="error">{{ ruleErrorText(error) }}</p>
  <template v-if="outlook">
    <p v-for="warning in outlook.warnings" :key="warning.code" class="error">{{ warningText(warning) }}</p>
    <p v-if="outlook.warnings.length === 0" class="soft">{{ EDITOR.about(outlook.rounds) }}</p>
  </template>
  <RulesDialog v-if="editor.isOpen" v-model="rules" @close="editor.close" />
</template>
