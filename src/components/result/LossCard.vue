<script setup lang="ts">
import type { LuckOfLoss, Mistake } from '@/domain/stats'
import { LOSS } from '@/text/result'
import { choiceText, mistakeCost } from '@/text/review'
import AppIcon from '../base/AppIcon.vue'
import DottedLine from '../base/DottedLine.vue'
import DiceRow from '../dice/DiceRow.vue'

/** `luck` is undefined while the game is being judged. With `sound`, choices were made and none was costly. */
defineProps<{ luck: LuckOfLoss | undefined; lesson: Mistake | null; sound: boolean }>()
</script>

<template>
  <section class="card paper loss" :aria-label="LOSS.title" :aria-busy="!luck">
    <div class="loss-part">
      <AppIcon name="die" />
      <template v-if="luck">
        <h2>{{ LOSS.luck(luck) }}</h2>
        <p class="soft">{{ LOSS.rolls(luck) }}</p>
      </template>
      <p v-else class="soft">{{ LOSS.working }}</p>
    </div>
    <div v-if="lesson" class="loss-part">
      <AppIcon name="bulb" />
      <h2>{{ LOSS.lesson(lesson) }}</h2>
      <p class="soft"><DottedLine :text="LOSS.position(lesson)" /></p>
      <DiceRow v-if="lesson.game.turn.roll" :dice="lesson.game.turn.roll" />
      <dl>
        <dt class="label">{{ LOSS.played }}</dt>
        <dd>{{ choiceText(lesson.chosen, lesson.game) }}</dd>
        <dt class="label">{{ LOSS.better }}</dt>
        <dd>{{ choiceText(lesson.better, lesson.game) }}</dd>
      </dl>
      <p class="soft">{{ mistakeCost(lesson) }}</p>
    </div>
    <div v-else-if="sound" class="loss-part">
      <AppIcon name="check" />
      <h2>{{ LOSS.sound }}</h2>
      <p class="soft">{{ LOSS.soundWhy }}</p>
    </div>
  </section>
</template>

<style scoped>
.card.loss {
  margin-top: var(--space-2);
  padding: 0 var(--space-3);
}

.loss-part {
  --die: 1.875rem;
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 2px var(--space-2);
  align-items: center;
  padding-block: clamp(8px, 1.4dvh, 16px);
}

.loss-part + .loss-part {
  border-top: 1px solid var(--line);
}

.loss-part > :first-child {
  color: var(--fg-accent);
}

.loss-part > :not(:first-child) {
  grid-column: 2;
}

h2 {
  font-size: 1.125rem;
}

p {
  line-height: 1.25;
}

dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 2px var(--space-2);
  align-items: baseline;
  padding-block: 2px;
  line-height: 1.2;
}

dd:last-child {
  color: var(--fg-good);
  font-weight: 700;
}

@media print {
  .loss-part {
    padding-block: var(--space-3);
  }
}
</style>
