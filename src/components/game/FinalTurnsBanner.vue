<script setup lang="ts">
import { chase, type Game } from '@/domain'
import { FINAL_TURNS } from '@/text/game'

defineProps<{ game: Game }>()
</script>

<template>
  <section class="final-turns" :aria-label="FINAL_TURNS.title">
    <p>
      <strong class="final-turns-title">{{ FINAL_TURNS.title }}</strong>
      <span>{{ FINAL_TURNS.who(game) }}</span>
    </p>
    <p v-if="chase(game)">
      <strong>{{ FINAL_TURNS.toBeat(chase(game)?.toBeat ?? 0) }}</strong>
      <span>{{ FINAL_TURNS.need(game) }}</span>
    </p>
  </section>
</template>

<style>
.final-turns {
  padding: 3px var(--space-2);
  border: 1px solid transparent;
  border-radius: 10px;
  color: var(--on-accent);
  background: var(--accent) linear-gradient(var(--accent-light), var(--accent));
  font-size: 0.8125rem;
  line-height: 1.2;
}

.final-turns strong {
  margin-inline-end: var(--space-2);
  font-size: var(--text-s);
}

.final-turns-title {
  letter-spacing: 0.03em;
  text-transform: uppercase;
}
</style>
