<script setup lang="ts">
import { computed } from 'vue'
import type { Effect, Game } from '@/domain'
import type { Look } from '@/domain/people'
import { CORRECTION, effectText } from '@/text/sheet'
import DottedLine from '../base/DottedLine.vue'
import PlayerToken from '../people/PlayerToken.vue'

/** What a correction would do to `game`, whose players have these `looks`. */
const props = defineProps<{ effects: Effect[]; game: Game; looks: Look[] }>()

/** More lines than this would push the totals out of sight. */
const MOST_BEFORE_TOTALS = 4

/** What becomes of the game comes first, since a long list runs out of sight. */
const FIRST: Effect['kind'][] = [
  'result',
  'end-moves',
  'early-end-dropped',
  'game-reopens',
  'play-off',
  'final-turns',
  'seated',
  'unseated',
]
const isLong = computed(
  () => props.effects.filter(({ kind }) => kind !== 'total').length > MOST_BEFORE_TOTALS,
)
const weight = ({ kind }: Effect): number =>
  FIRST.includes(kind) ? 2 : Number(kind === 'total' && isLong.value)
const ordered = computed(() => props.effects.toSorted((a, b) => weight(b) - weight(a)))

const lookOf = (id: string): Look | undefined =>
  props.looks[props.game.players.findIndex((player) => player.id === id)]
</script>

<template>
  <div aria-live="polite">
    <section v-if="effects.length > 0" class="effects" :aria-label="CORRECTION.effect">
      <h3 class="label">{{ CORRECTION.effect }}</h3>
      <ul>
        <li v-for="(effect, at) in ordered" :key="at" :class="{ major: effect.kind !== 'total' }">
          <PlayerToken v-if="effect.kind === 'total'" :look="lookOf(effect.player.id)" />
          <DottedLine :text="effectText(effect, game)" runs-on />
        </li>
      </ul>
    </section>
  </div>
</template>

<style scoped>
.effects {
  padding: var(--space-2) var(--space-3);
  border-inline-start: 4px solid var(--accent);
  border-radius: var(--space-1);
  background: var(--fill);
}

.effects li {
  --token: 1.25em;
  display: flex;
  gap: var(--space-2);
  align-items: center;
  margin-top: var(--space-1);
  overflow-wrap: anywhere;
}

.effects .major {
  font-weight: 700;
}
</style>
