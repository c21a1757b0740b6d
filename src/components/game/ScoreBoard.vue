<script setup lang="ts">
import { computed } from 'vue'
import { frontRunners, playerUp, seated, type Game } from '@/domain'
import { percent, points } from '@/text/format'
import { FINAL_TURNS, GAME } from '@/text/game'
import AppIcon from '../base/AppIcon.vue'

/** Every total, in seat order. `chances` is each seat's chance to win. */
const props = defineProps<{ game: Game; chances?: number[] | null }>()

const MOST_IN_A_ROW = 4
const MOST_CROSSES = 3

const seats = computed(() => {
  const { game, chances } = props
  const ahead = frontRunners(game)
  return seated(game).map((player) => ({
    ...player,
    up: player === playerUp(game),
    leads: ahead.includes(player.id),
    owed: !!game.finalTurns?.owed.includes(player.id),
    offBoard: game.rules.opening > 0 && !player.onBoard,
    chance: chances?.[game.players.indexOf(player)],
  }))
})
const rows = computed(() => Math.ceil(seats.value.length / MOST_IN_A_ROW))
const columns = computed(() => Math.ceil(seats.value.length / rows.value))
</script>

<template>
  <ol
    class="scores"
    :class="{ crowded: rows > 1, tight: columns > 3 }"
    :style="{ '--columns': columns }"
    :aria-label="GAME.scores"
  >
    <li
      v-for="seat in seats"
      :key="seat.id"
      class="score"
      :class="{ paper: seat.up, away: seat.status !== 'playing', owed: seat.owed }"
      :aria-current="seat.up || undefined"
    >
      <span class="score-name">
        <bdi class="clip">{{ seat.name }}</bdi>
        <AppIcon v-if="seat.leads" name="star" class="score-star" />
        <span v-if="seat.streak > 0" class="score-streak" aria-hidden="true">
          {{ seat.streak > (columns > 3 ? 2 : MOST_CROSSES) ? `✕${seat.streak}` : '✕'.repeat(seat.streak) }}
        </span>
      </span>
      <span class="score-line">
        <strong class="score-total">{{ points(seat.total) }}</strong>
        <small v-if="seat.status !== 'playing'">{{ GAME.sittingOut }}</small>
        <small v-else-if="seat.offBoard" aria-hidden="true">{{ GAME.notOnBoardShort }}</small>
      </span>
      <small v-if="seat.chance !== undefined" class="score-chance">
        {{ percent(seat.chance) }} <span class="unseen">{{ GAME.toWin }}</span>
      </small>
      <span class="unseen">
        {{
          [
            seat.up ? GAME.upNow : seat.owed && FINAL_TURNS.owed,
            seat.leads && GAME.leader,
            seat.offBoard && GAME.notOnBoard,
            seat.streak > 0 && GAME.streak(seat.streak),
          ]
            .filter(Boolean)
            .join(', ')
        }}
      </span>
    </li>
  </ol>
</template>

<style>
.scores {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
}

.score {
  position: relative;
  flex: 1 1 calc(100% / var(--columns) - var(--space-1));
  min-width: min(3.6rem, 100%);
  padding: 6px var(--space-3);
  border: 1px solid transparent;
  border-radius: 10px;
  line-height: 1.15;
  transition: background-color var(--quick);
}

.score:not(.paper) {
  background: var(--well);
}

.score.owed {
  border: 1px dashed var(--accent);
}

/* A pointer, so that the player who is up differs in more than colour. */
.score.paper::after {
  content: '';
  position: absolute;
  inset: 8px auto 8px -1px;
  border-inline-start: 4px solid var(--accent);
  border-radius: 0 4px 4px 0;
}

.score.paper {
  border: 1px solid var(--accent);
  box-shadow: 0 2px 8px rgb(0 0 0 / 0.3);
}

.score-name,
.score-line {
  display: flex;
  gap: 3px;
  align-items: center;
}

.score-name {
  font-size: var(--text-s);
  font-weight: 600;
}

.score-star {
  color: var(--fg-accent);
  font-size: 0.7em;
  fill: currentColor;
}

.score-streak {
  margin-inline-start: auto;
  color: var(--fg-danger);
  font-size: var(--text-xs);
  font-weight: 800;
  white-space: nowrap;
}

.score-line {
  flex-wrap: wrap;
  gap: 0 var(--space-1);
  align-items: baseline;
}

.score-total {
  font-size: var(--text-xl);
  white-space: nowrap;
}

.score.away .score-total {
  font-weight: 400;
}

.score small {
  color: var(--fg-soft);
  font-size: 0.6875rem;
  white-space: nowrap;
}

.score-chance {
  display: block;
}

.scores:is(.tight, .crowded) .score {
  padding-inline: 7px 4px;
}

.scores:is(.tight, .crowded) .score-total {
  font-size: 1.125rem;
}

.scores.crowded .score {
  padding-block: 3px;
}

@media (height <= 34rem) {
  .score {
    padding-block: 2px;
  }

  .score-total {
    font-size: 1.125rem;
  }
}

@media (forced-colors: active) {
  .score.paper {
    outline: 3px solid Highlight;
  }
}
</style>
