<script setup lang="ts">
import type { Player } from '@/domain'
import type { Look } from '@/domain/people'
import { MATCH } from '@/text/match'
import PlayerToken from '../people/PlayerToken.vue'

/** Says whose dice lie on the felt between turns. Like those dice, it is only to be looked at. */
defineProps<{ player: Player; look: Look | undefined }>()
</script>

<template>
  <p class="last-roller soft" aria-hidden="true">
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
</style>
