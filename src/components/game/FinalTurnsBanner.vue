<script setup lang="ts">
import { computed } from 'vue'
import { chase, type Game } from '@/domain'
import { FINAL_TURNS } from '@/text/game'

const props = defineProps<{ game: Game }>()
const race = computed(() => chase(props.game))
</script>

<template>
  <section class="final-turns-banner" :aria-label="FINAL_TURNS.title">
    <p class="final-turns-head">
      <strong>{{ FINAL_TURNS.title }}</strong>
      <strong v-if="race">{{ FINAL_TURNS.toBeat(race.toBeat) }}</strong>
    </p>
    <p v-if="race" class="final-turns-need">{{ FINAL_TURNS.need(game) }}</p>
    <p class="clip">{{ FINAL_TURNS.who(game) }}</p>
  </section>
</template>

<style scoped>
.final-turns-banner {
  padding: clamp(1px, 1dvh - 5px, 6px) var(--space-2);
  border: 1px solid transparent;
  border-radius: 10px;
  color: var(--on-accent);
  background: var(--accent) linear-gradient(var(--accent-light), var(--accent));
  font-size: var(--text-xs);
  line-height: 1.15;
}

.final-turns-head {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-2);
  justify-content: space-between;
  font-size: var(--text-m);
}

.final-turns-head :first-child {
  letter-spacing: 0.03em;
  text-transform: uppercase;
}

.final-turns-need {
  font-size: 0.8125rem;
  font-weight: 600;
}

.final-turns-need::first-letter {
  text-transform: uppercase;
}
</style>
