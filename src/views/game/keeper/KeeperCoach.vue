<script setup lang="ts">
import type { Coach } from '@/composables/coach'
import CoachPanel from '../CoachPanel.vue'
import TypedCoach from './TypedCoach.vue'
import type { Entering } from './use-entering'

/** The coach that suits the way in which the turn is being entered. Dice that make no keep get no advice. */
defineProps<{ coach: Coach; entering: Entering }>()
</script>

<template>
  <TypedCoach v-if="entering.keypad && !coach.quiet" :coach :points="entering.atRisk" />
  <CoachPanel
    v-else
    :coach
    :hushed="entering.reading.state !== 'empty' && entering.reading.state !== 'scores'"
  />
</template>
