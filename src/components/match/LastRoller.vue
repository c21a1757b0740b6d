<script setup lang="ts">
import type { Player } from '@/domain'
import { MATCH } from '@/text/match'

/**
 * Says whose dice lie on the felt between turns. Like those dice, it is only to be looked at.
 * It stays in the page and has no token, since to draw one would slow every bank.
 */
defineProps<{ player: Player | undefined; farkled: boolean }>()
</script>

<template>
  <p class="last-roller soft clip" :class="{ farkled: player && farkled }" aria-hidden="true">
    {{ player && MATCH.lastRoll(player) }}
  </p>
</template>

<style scoped>
.last-roller {
  position: absolute;
  inset: 0 var(--space-3);
  font-size: var(--text-xs);
  line-height: calc(var(--die) + 8px);
  contain: strict;
}

/* The stamp lies on the rail first. */
.farkled {
  animation: after-stamp 1500ms;
}

@keyframes after-stamp {
  0%,
  85% {
    opacity: 0;
  }
}
</style>
