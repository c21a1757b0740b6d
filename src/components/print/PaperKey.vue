<script setup lang="ts">
import type { Rules } from '@/domain'
import { howToPlay, RULES } from '@/text/rules'
import { STRATEGY_CARD } from '@/text/strategy-card'
import NoteList from '../rules/NoteList.vue'
import ScoringKey from '../rules/ScoringKey.vue'
import StrategyCard from '../rules/StrategyCard.vue'

/** The rules as they are printed: the same parts as on the rules screen, set tight. */
defineProps<{ rules: Rules; strategy: boolean }>()
</script>

<template>
  <div class="paper-key">
    <h3>{{ RULES.scores }}</h3>
    <ScoringKey :rules />
    <h3>{{ RULES.play }}</h3>
    <NoteList :notes="howToPlay(rules)" />
    <template v-if="strategy">
      <h3>{{ STRATEGY_CARD.title }}</h3>
      <StrategyCard :rules />
    </template>
  </div>
</template>

<style>
.paper-key {
  font-size: 0.82em;
  break-inside: avoid;
}

.paper-key h3 {
  margin-block: 0.55em 0.2em;
  font-size: 1.15em;
}

.paper-key :is(.scoring-key, .soft) {
  font-size: inherit;
}

.paper-key .key-lines {
  columns: 3;
}

.paper-key :is(.key-lines li, .key-grid th, .key-grid td) {
  padding-block: 0.12em;
  border-bottom: var(--light);
}

.paper-key .note-list {
  display: block;
  columns: 2;
  column-gap: 2em;
}

.paper-key .note-list div {
  padding-bottom: 0.2em;
  break-inside: avoid;
}

.paper-key :is(dt, dd) {
  display: inline;
}

.paper-key dt::after {
  content: '. ';
}

.paper-key .strategy-card {
  gap: 0.2em;
}

.paper-key .by-dice {
  display: flex;
  flex-wrap: wrap;
  gap: 0 1.5em;
  justify-content: space-between;
}

.paper-key .by-dice li {
  gap: 0.25em;
  padding: 0;
}

.paper-key .by-dice li > * {
  min-width: 0;
}

.paper-sheet.large .paper-key {
  font-size: 1em;
  line-height: 1.45;
}

.paper-sheet.large .key-lines {
  columns: 2;
  column-gap: 1.2em;
}

.paper-sheet.large .key-lines .die {
  --die: 0.9em;
}

.paper-sheet.large .by-dice {
  display: grid;
  grid-template-columns: repeat(3, auto);
}

.paper-sheet.large .note-list {
  columns: auto;
}
</style>
