<script setup lang="ts">
import { computed } from 'vue'
import AdviceTable from '@/components/coach/AdviceTable.vue'
import { diceAfter, farkleChance } from '@/domain'
import type { Coach } from '@/stores/coach'
import { adviceText, COACH } from '@/text/coach'
import CoachLine from './CoachLine.vue'

/** The coach where the dice are known: the best move, and the risk of the roll that would follow it. */
const props = defineProps<{ coach: Coach; hushed?: boolean }>()

const risk = computed(() => {
  const { game, advice } = props.coach
  const best = advice?.options[0]?.move
  const left = diceAfter(game.turn.diceInHand, best?.type === 'keep' ? best.dice.length : 0)
  const dice = best?.type === 'take-over' && game.offer ? game.offer.diceInHand : left
  return COACH.risk(dice, farkleChance(dice, game.rules))
})
</script>

<template>
  <CoachLine
    v-if="coach.advice"
    :coach
    :basis="coach.advice.basis"
    :text="adviceText(coach.advice, coach.game)"
    :note="risk"
    :hushed
  >
    <AdviceTable :advice="coach.advice" :rules="coach.game.rules" />
  </CoachLine>
</template>
