<script setup lang="ts">
import AdviceTable from '@/components/coach/AdviceTable.vue'
import type { Coach } from '@/composables/coach'
import { adviceText, riskText } from '@/text/coach'
import { reasonText } from '@/text/coach-reason'
import CoachLine from './CoachLine.vue'
import QuietCoach from './QuietCoach.vue'

/** The coach where the dice are known: the best move, and the risk of the roll that would follow it, unless Roll shows a risk. */
defineProps<{ coach: Coach; hushed?: boolean; rollShowsRisk?: boolean }>()
</script>

<template>
  <QuietCoach v-if="coach.quiet" :coach />
  <CoachLine
    v-else-if="coach.advice"
    :coach
    :basis="coach.advice.basis"
    :text="adviceText(coach.advice, coach.game)"
    :reason="reasonText(coach.advice, coach.game)"
    :note="rollShowsRisk ? undefined : riskText(coach.advice, coach.game)"
    :hushed
  >
    <AdviceTable :advice="coach.advice" :game="coach.game" />
  </CoachLine>
</template>
