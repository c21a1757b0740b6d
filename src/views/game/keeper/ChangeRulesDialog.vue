<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import AppDialog from '@/components/base/AppDialog.vue'
import { checkRules, copyRules, rulesKey, type Game } from '@/domain'
import { useOpenGame } from '@/stores/open-game'
import { MENU } from '@/text/game'
import RulesSection from '../../setup/RulesSection.vue'

const props = defineProps<{ game: Game }>()
const emit = defineEmits<{ close: [] }>()

const openGame = useOpenGame()
const before = props.game.nextRules ?? props.game.rules
const rules = shallowRef(before)
const ready = computed(
  () => checkRules(rules.value).length === 0 && rulesKey(rules.value) !== rulesKey(before),
)

function save(): void {
  void openGame.change({ type: 'rules', rules: copyRules(rules.value) })
  emit('close')
}
</script>

<template>
  <AppDialog :title="MENU.changeRules" @close="$emit('close')">
    <p class="soft">{{ MENU.changeRulesHint }}</p>
    <RulesSection v-model="rules" :players="game.players.length" />
    <template #actions>
      <button class="button primary" :disabled="!ready" @click="save">{{ MENU.applyRules }}</button>
    </template>
  </AppDialog>
</template>
