<script setup lang="ts">
import type { Player } from '@/domain'
import type { Look } from '@/domain/people'
import { MATCH } from '@/text/match'
import PlayerToken from '../people/PlayerToken.vue'

/** Says whose dice lie on the felt between turns. Like those dice, it is only to be looked at. */
defineProps<{ player: Player; look: Look | undefined; farkled: boolean }>()
</script>

<template>
  <p class="last-roller soft" :class="{ farkled }" aria-hidden="true">
    <PlayerToken :look :cpu="player.cpu" /> <span class="clip">{{ MATCH.lastRoll(player) }}</span>
  </p>
</template>

<style scoped>
.last-roller {
  --token: 1.3em;
  position: absolute;
  inset: 0 var(--space-3);
  display: flex;
  gap: 0.4em;
  align-items: center;
  font-size: var(--text-xs);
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
