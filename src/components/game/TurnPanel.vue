<script setup lang="ts">
import type { Player, Turn } from '@/domain'
import { points } from '@/text/format'
import { GAME } from '@/text/game'
import { readingName } from '@/text/scoring'
import DiceRow from '../dice/DiceRow.vue'

/** Whose turn it is, what they have kept and what is at risk, above the dice in the slot. */
defineProps<{ player: Player; turn: Turn; atRisk: number }>()

const KEEPS_SHOWN = 4
</script>

<template>
  <section class="turn">
    <header class="turn-head">
      <div class="grow">
        <h1 class="clip" tabindex="-1" data-focus="heading">{{ GAME.turn(player) }}</h1>
        <p class="turn-kept">
          <span v-if="turn.takenOver !== null">{{ GAME.takenOver(turn.takenOver) }}</span>
          <span v-if="turn.keeps.length > KEEPS_SHOWN" aria-hidden="true">…</span>
          <span v-for="(keep, at) in turn.keeps.slice(-KEEPS_SHOWN)" :key="at">
            <DiceRow :dice="keep.dice" :label="`${GAME.kept} ${readingName(keep)}`" />
            {{ points(keep.points) }}
          </span>
        </p>
      </div>
      <p class="turn-points" :class="{ none: atRisk === 0 }">
        <span class="unseen">{{ GAME.turnPoints }}</span> {{ points(atRisk) }}
      </p>
    </header>
    <slot />
  </section>
</template>

<style scoped>
.turn {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 2px;
  justify-content: space-between;
  padding: clamp(4px, 1dvh, 16px) var(--space-2) 2px;
  border: 1px solid transparent;
  border-radius: var(--radius-large);
  background: var(--well);
  box-shadow: inset 0 2px 8px rgb(0 0 0 / 0.25);
}

.turn-head {
  display: flex;
  gap: var(--space-2);
  align-items: start;
  padding-inline: var(--space-1);
}

.turn h1 {
  font-size: clamp(1.125rem, 3.3dvh, 1.75rem);
}

.turn-kept {
  --die: clamp(1rem, 8dvh - 36px, 1.75rem);
  --depth: 1px;
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-2);
  min-height: calc(var(--die) + 5px);
  color: var(--fg-soft);
  font-size: clamp(var(--text-xs), 2dvh, var(--text-m));
  line-height: calc(var(--die) + 5px);
}

.turn-points {
  color: var(--fg-accent);
  font-size: clamp(1.75rem, 6.2dvh, 3.5rem);
  font-weight: 800;
  line-height: 1.05;
}

.turn-points.none {
  color: var(--fg-soft);
  font-weight: 400;
}
</style>
