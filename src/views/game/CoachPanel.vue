<script setup lang="ts">
import { computed } from 'vue'
import AppDialog from '@/components/base/AppDialog.vue'
import AppIcon from '@/components/base/AppIcon.vue'
import AdviceTable from '@/components/coach/AdviceTable.vue'
import SolverStatus from '@/components/coach/SolverStatus.vue'
import { DICE, farkleChance } from '@/domain'
import type { Coach } from '@/stores/coach'
import { adviceText, COACH } from '@/text/coach'
import { useDialog } from '../use-dialog'

/** One sentence of advice, which opens on every choice. While `hushed` it gives nothing away. */
const props = defineProps<{ coach: Coach; hushed?: boolean }>()

const details = useDialog('coach')

/** The dice of the roll that would follow the advised move. */
const nextRoll = computed(() => {
  const { game, advice } = props.coach
  const best = advice?.options[0]?.move
  if (best?.type === 'take-over' && game.offer) return game.offer.diceInHand
  return game.turn.diceInHand - (best?.type === 'keep' ? best.dice.length : 0) || DICE
})
const risk = computed(() => farkleChance(nextRoll.value, props.coach.game.rules))
const solving = computed(() =>
  props.coach.solver === 'solving' ? COACH.solver('solving', props.coach.progress) : null,
)
</script>

<template>
  <template v-if="coach.advice">
    <button class="coach" :class="{ hushed }" @click="details.open()">
      <AppIcon name="bulb" />
      <span class="grow">
        <span class="unseen">{{ COACH.title }}</span>
        {{ adviceText(coach.advice, coach.game) }}
        <small>{{
          [solving ?? COACH.risk(nextRoll, risk), COACH.basis[coach.advice.basis]].join(' · ')
        }}</small>
      </span>
    </button>
    <AppDialog v-if="details.isOpen" :title="COACH.title" @close="details.close">
      <p>
        <strong>{{ adviceText(coach.advice, coach.game) }}</strong> {{ COACH.risk(nextRoll, risk) }}.
      </p>
      <AdviceTable :advice="coach.advice" :rules="coach.game.rules" />
      <p class="soft">{{ COACH.explained[coach.advice.basis] }}</p>
      <SolverStatus
        :state="coach.solver"
        :progress="coach.progress"
        @cancel="coach.cancel"
        @restart="coach.restart"
      />
    </AppDialog>
  </template>
</template>

<style>
.coach {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  min-height: var(--target);
  padding: 2px var(--space-1);
  border-top: 1px solid var(--line);
  font-size: 0.8125rem;
  line-height: 1.15;
  text-align: start;
}

.coach.hushed {
  visibility: hidden;
}

.coach .app-icon {
  color: var(--fg-accent);
}

.coach small {
  color: var(--fg-soft);
  font-size: var(--text-xs);
}
</style>
