<script setup lang="ts">
import type { Rules } from '@/domain'
import { howToPlay, RULES } from '@/text/rules'
import NoteList from './NoteList.vue'
import ScoringKey from './ScoringKey.vue'

defineProps<{ rules: Rules }>()
</script>

<template>
  <div class="rules-summary stack">
    <h3>{{ RULES.scores }}</h3>
    <ScoringKey :rules />
    <p class="soft">{{ RULES.oneRoll }}</p>
    <h3>{{ RULES.play }}</h3>
    <NoteList :notes="howToPlay(rules)" />
  </div>
</template>

<style scoped>
.rules-summary h3 {
  margin-top: var(--space-2);
  color: var(--fg-good);
  font-size: var(--text-l);
}
</style>
