<script setup lang="ts">
import type { Mistake } from '@/domain/stats'
import { choiceText, mistakeCost, mistakeTitle, REVIEW, situation } from '@/text/review'
import DiceRow from '../dice/DiceRow.vue'

defineProps<{ mistake: Mistake }>()
</script>

<template>
  <li class="mistake stack">
    <div>
      <div class="row">
        <h3 class="grow">{{ mistakeTitle(mistake) }}</h3>
        <span class="error">{{ mistakeCost(mistake) }}</span>
      </div>
      <p class="soft">{{ situation(mistake) }}</p>
    </div>
    <DiceRow v-if="mistake.game.turn.roll" :dice="mistake.game.turn.roll" />
    <dl>
      <dt class="label">{{ REVIEW.played }}</dt>
      <dd>{{ choiceText(mistake.chosen, mistake.game) }}</dd>
      <dt class="label">{{ REVIEW.better }}</dt>
      <dd>{{ choiceText(mistake.better, mistake.game) }}</dd>
    </dl>
    <slot />
  </li>
</template>

<style scoped>
.mistake {
  --gap: var(--space-2);
  --die: 32px;
  padding-top: var(--space-3);
  border-top: 1px solid var(--line);
}

.mistake dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0 var(--space-3);
  align-items: baseline;
}

.mistake dd:last-child {
  color: var(--fg-good);
  font-weight: 700;
}
</style>
