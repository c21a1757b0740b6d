<script setup lang="ts">
import { computed } from 'vue'
import { frontRunners, playerUp, rankOf, seated, type Game } from '@/domain'
import { points, shownName } from '@/text/format'
import { GAME } from '@/text/game'
import AppIcon from '../base/AppIcon.vue'
import { MOST_CROSSES } from '../game/layout'

/** Every total: in seat order during the game, and by rank after it. An abandoned game ranks nobody. */
const { game } = defineProps<{ game: Game }>()

const rows = computed(() => {
  const over = game.current === null
  const ahead = frontRunners(game)
  const players = over ? seated(game).sort((a, b) => b.total - a.total) : seated(game)
  return players.map((player) => ({
    ...player,
    name: shownName(player),
    up: player === playerUp(game),
    rank: over && !game.abandoned ? rankOf(game, player) : null,
    streak: over ? 0 : player.streak,
    leads: !over && ahead.includes(player.id),
  }))
})
</script>

<template>
  <ol class="big-scores" :style="{ '--rows': rows.length }" :aria-label="GAME.scores">
    <li
      v-for="{ id, name, total, status, streak, up, rank, leads } in rows"
      :key="id"
      :class="{ lit: up || rank === 1 }"
      :aria-current="up || undefined"
    >
      <span class="big-mark" :aria-hidden="!rank">{{ rank ?? (up ? '▶' : '') }}</span>
      <bdi class="clip">{{ name }}</bdi>
      <span v-if="leads" role="img" :aria-label="GAME.leader"><AppIcon name="star" /></span>
      <small v-if="!rank && status === 'sitting-out'">{{ GAME.sittingOut }}</small>
      <small v-else-if="!rank && streak > 0" role="img" :aria-label="GAME.streak(streak)">
        {{ '✕'.repeat(Math.min(streak, MOST_CROSSES)) }}
      </small>
      <b>{{ points(total) }}</b>
    </li>
  </ol>
</template>

<style scoped>
.big-scores {
  container-type: size;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
}

.big-scores li {
  display: flex;
  gap: 0.3em;
  align-items: center;
  height: min(88cqh / var(--rows), 22cqw);
  margin-block: min(5cqh / var(--rows), 1cqw);
  padding-inline: 0.4em;
  border: 1px solid transparent;
  border-radius: 0.3em;
  background: var(--well);
  font-size: min(58cqh / var(--rows), 8cqw);
  font-weight: 600;
  white-space: nowrap;
}

/* Ivory in both themes, to be seen from across the room. */
.big-scores .lit {
  --fg-accent: var(--accent-edge);
  --fg-danger: var(--pip-one);
  color: var(--pip);
  background: var(--ivory);
}

.big-mark {
  flex: 0 0 1em;
  font-size: 0.6em;
}

.big-scores .app-icon {
  display: block;
  color: var(--fg-accent);
  fill: currentColor;
  font-size: 0.55em;
}

.big-scores small {
  color: var(--fg-danger);
  font-size: 0.5em;
}

.big-scores b {
  margin-inline-start: auto;
  padding-inline-start: 0.3em;
  font-size: 1.15em;
}
</style>
