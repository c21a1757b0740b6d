<script setup lang="ts">
import { nextTick, shallowRef, useTemplateRef } from 'vue'
import type { Look } from '@/domain/people'
import type { Mistake } from '@/domain/stats'
import { choiceText, costNote, mistakeCost, mistakeTitle, question, REVIEW, situation } from '@/text/review'
import { PUZZLES } from '@/text/training'
import DottedLine from '../base/DottedLine.vue'
import DiceRow from '../dice/DiceRow.vue'

/** A lesson, under the `mark` that it has on the charts. Of two moves, the one played gives the answer away too. */
defineProps<{ mistake: Mistake; mark: string; look: Look | undefined; hidesAnswer?: boolean }>()

const revealed = shallowRef(false)
const moves = useTemplateRef('moves')

function reveal(): void {
  revealed.value = true
  void nextTick(() => moves.value?.focus())
}
</script>

<template>
  <li class="mistake stack">
    <div class="mistake-head">
      <span class="mistake-mark" :data-colour="look?.colour">{{ mark }}</span>
      <div class="grow">
        <h3>{{ mistakeTitle(mistake) }}</h3>
        <p class="soft"><DottedLine :text="situation(mistake)" /></p>
      </div>
    </div>
    <DiceRow v-if="mistake.game.turn.roll" :dice="mistake.game.turn.roll" />
    <dl v-if="!hidesAnswer || revealed" ref="moves" tabindex="-1">
      <dt class="label">{{ REVIEW.played }}</dt>
      <dd>{{ choiceText(mistake.chosen, mistake.game) }}</dd>
      <dt class="label">{{ REVIEW.better }}</dt>
      <dd>{{ choiceText(mistake.better, mistake.game) }}</dd>
    </dl>
    <p v-if="hidesAnswer && !revealed" class="mistake-question">
      {{ question(mistake) ?? PUZZLES.question }}
    </p>
    <p class="error">{{ mistakeCost(mistake) }} {{ costNote(mistake) }}</p>
    <div v-if="hidesAnswer" class="row">
      <slot />
      <button v-if="!revealed" class="button quiet" @click="reveal">{{ PUZZLES.reveal }}</button>
    </div>
  </li>
</template>

<style scoped>
h3 {
  text-wrap: balance;
}

.mistake {
  --gap: var(--space-2);
  --die: 36px;
  --dice-gap: 5px;
  padding-top: var(--space-3);
  border-top: 1px solid var(--line);
}

.mistake-head {
  display: flex;
  gap: var(--space-3);
  align-items: center;
}

.mistake-mark {
  display: grid;
  flex: none;
  place-content: center;
  width: 2rem;
  height: 2rem;
  border: 3px solid var(--who-ink);
  border-radius: 50%;
  font-weight: 800;
}

.mistake-question {
  font-weight: 600;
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

.mistake > .row {
  gap: 0 var(--space-4);
}

.mistake .button.quiet {
  margin-inline: calc(-1 * var(--space-2));
  padding-inline: var(--space-2);
  font-size: var(--text-s);
  text-decoration: underline;
}
</style>
