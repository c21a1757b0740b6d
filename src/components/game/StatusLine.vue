<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { chase, landing, lastEntered, type Log } from '@/domain'
import { FEWEST_LETTERS, GAME } from '@/text/game'
import { landingText } from '@/text/news'
import { useNameRoom } from '../people/use-name-room'

const props = defineProps<{ log: Log }>()
// In a chase the banner says what it takes.
const exact = computed(() => !chase(props.log.game) && landing(props.log.game))

const room = useNameRoom(useTemplateRef('line'))
const last = computed(() => {
  const { game, lines } = props.log
  const turn = lastEntered(lines)
  if (!turn) return null
  // A long name pushes the target out of the line, but not the round. The exact need is bold, and so wider.
  const round = game.current === null ? '' : GAME.round(game)
  const beside = exact.value ? `${landingText(exact.value)}\u2003` : round
  const letters = room((most) => `${GAME.last(turn, game, most)}\u2003${beside}`, FEWEST_LETTERS.inALine)
  return GAME.last(turn, game, letters)
})
</script>

<template>
  <p ref="line" class="status-line">
    <span v-if="last" class="clip status-last" :class="{ shrinks: exact }">{{ last }}</span>
    <strong v-if="exact" class="status-exact">{{ landingText(exact) }}</strong>
    <span v-else-if="log.game.current !== null" class="status-where">
      <span>{{ GAME.round(log.game) }}</span>
      <span>{{ GAME.target(log.game) }}</span>
    </span>
  </p>
</template>

<style scoped>
.status-line {
  display: flex;
  flex: none;
  gap: 0 var(--space-2);
  padding-inline: var(--space-1);
  color: var(--fg-soft);
  font-size: clamp(0.8125rem, 1.6dvh, 1rem);
  line-height: 1.25;
  height: 1.25em;
  contain: strict;
}

.status-last {
  flex: 0 0 auto;
  max-width: 100%;
  color: var(--fg);
}

.status-last.shrinks {
  flex-shrink: 1;
}

.status-exact {
  flex: none;
  margin-inline-start: auto;
  color: var(--fg-accent);
}

/* A part that does not fit wraps out of sight, since half a number would mislead. */
.status-where {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  justify-content: end;
  height: 1.25em;
  overflow: hidden;
  white-space: pre;
}

/* With this ahead of it, the first part can wrap too. */
.status-where::before {
  content: '';
  height: 100%;
}
</style>
