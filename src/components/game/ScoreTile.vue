<script setup lang="ts">
import { computed } from 'vue'
import { frontRunners, playerUp, type Game, type Player } from '@/domain'
import { percent, points, shownName, withCommas } from '@/text/format'
import { FINAL_TURNS, GAME } from '@/text/game'
import AppIcon from '../base/AppIcon.vue'
import { MOST_CROSSES } from './layout'

/**
 * One player on the scoreboard. A `small` tile shows as marks what a larger one says in words.
 * It is `crowded` on a board of two rows, and `full` when the final turns' banner needs room too.
 */
const props = defineProps<{
  game: Game
  player: Player
  chance?: number
  small: boolean
  crowded?: boolean
  full?: boolean
}>()

/** A number at the end outlasts the rest, so that Player 1 and Player 2 never look alike. */
const name = computed(() => /^(.*?)( \d{1,2})?$/s.exec(shownName(props.player)) ?? [])
const total = computed(() => points(props.player.total))
const up = computed(() => props.player === playerUp(props.game))
const leads = computed(() => frontRunners(props.game).includes(props.player.id))
const owed = computed(() => !!props.game.finalTurns?.owed.includes(props.player.id))
const away = computed(() => props.player.status === 'sitting-out')
const offBoard = computed(() => props.game.rules.opening > 0 && !props.player.onBoard)

const inWords = computed(() =>
  withCommas([
    up.value ? GAME.upNow : owed.value && FINAL_TURNS.owed,
    away.value && GAME.sittingOut,
    leads.value && GAME.leader,
    offBoard.value && GAME.notOnBoard,
    props.player.streak > 0 && GAME.streak(props.player.streak),
  ]),
)
</script>

<template>
  <li
    class="score"
    :class="{ paper: up, small, crowded, full, away, owed }"
    :aria-current="up || undefined"
    :title="inWords"
    :style="{ '--progress': Math.min(1, Math.max(0, player.total / game.rules.target)) }"
  >
    <span class="score-line">
      <bdi class="score-name"
        ><span class="clip">{{ name[1] }}</span
        >{{ name[2] }}</bdi
      >
    </span>
    <span class="score-line score-figures">
      <strong
        class="score-total"
        :style="{ '--width': total.length + (small && (away || offBoard) ? 1.5 : 0) }"
        >{{ total }}</strong
      >
      <template v-if="away || offBoard">
        <AppIcon v-if="small" :name="away ? 'pause' : 'lock'" />
        <small v-else aria-hidden="true">{{ away ? GAME.sittingOut : GAME.notOnBoardShort }}</small>
      </template>
    </span>
    <span v-if="chance !== undefined" class="score-line score-chance">
      {{ percent(chance) }} <span :class="{ unseen: small }">{{ GAME.toWin }}</span>
    </span>
    <span class="score-badges" aria-hidden="true">
      <span v-if="player.streak > 0" class="score-streak">
        {{ player.streak > MOST_CROSSES ? `✕${player.streak}` : '✕'.repeat(player.streak) }}
      </span>
      <span v-if="leads" class="score-star"><AppIcon name="star" /></span>
    </span>
    <span class="unseen">{{ inWords }}</span>
  </li>
</template>

<style scoped>
.score {
  container-type: inline-size;
  position: relative;
  padding: 6px var(--space-2) 6px var(--space-3);
  border: 1px solid transparent;
  border-radius: 10px;
  line-height: 1.15;
}

.score:not(.paper) {
  background: var(--well);
}

.score.owed {
  border: 1px dashed var(--accent);
}

.score.paper {
  border: 1px solid var(--accent);
  box-shadow: 0 2px 8px rgb(0 0 0 / 0.3);
}

/* How far along the way to the target. */
.score::before {
  content: '';
  position: absolute;
  bottom: 0;
  left: var(--space-2);
  right: var(--space-2);
  border-top: 2px solid var(--fg-accent);
  scale: var(--progress) 1;
  transform-origin: left;
}

/* A pointer, so that the player who is up differs in more than colour. */
.score.paper::after {
  content: '';
  position: absolute;
  top: calc(50% - 6px);
  left: -1px;
  width: 7px;
  height: 12px;
  background: var(--fg-accent);
  clip-path: polygon(0 0, 100% 50%, 0 100%);
}

:root[data-theme='dark'] .score.paper {
  outline: 1px solid var(--accent);
  background: var(--paper-shade);
}

.score-line {
  display: flex;
  gap: 0 var(--space-1);
  align-items: baseline;
  color: var(--fg-soft);
  font-size: 0.6875rem;
  white-space: nowrap;
}

.score-name {
  display: flex;
  min-width: 0;
  white-space: pre;
  color: var(--fg);
  font-size: var(--text-s);
  font-weight: 600;
}

.score-figures {
  flex-wrap: wrap;
}

.score-total {
  color: var(--fg);
  font-size: min(var(--largest, var(--text-xl)), 150cqw / var(--width));
}

.score.away .score-total {
  font-weight: 400;
}

.score small {
  font-size: inherit;
}

.score-badges {
  position: absolute;
  top: -6px;
  right: -1px;
  display: flex;
  gap: 2px;
}

.score-badges > * {
  display: grid;
  place-items: center;
  min-width: 1.35em;
  padding-inline: 2px;
  border-radius: 1em;
  font-size: var(--text-xs);
  font-weight: 800;
  line-height: 1.35;
}

.score-streak {
  color: var(--on-farkle);
  background: var(--farkle);
}

.score-star {
  color: var(--on-accent);
  background: var(--accent);
}

.score-star .app-icon {
  font-size: 0.7em;
  fill: currentColor;
}

.score.small {
  --largest: 1.375rem;
  padding: 3px 2px 2px var(--space-2);
}

.score.small .score-line {
  flex-wrap: nowrap;
  column-gap: 1px;
}

.score.small .score-name {
  font-size: 0.8125rem;
}

.score.small .score-total {
  letter-spacing: -0.02em;
}

.score.small .score-badges {
  top: -8px;
}

.score.small .score-badges > * {
  font-size: 0.625rem;
}

@media (height < 46rem) {
  .score.crowded {
    --largest: 1.125rem;
  }
}

/* Where there is no room for a third line, the chance covers the end of the name. */
@media (height < 48rem) {
  .score.crowded.full {
    --largest: 0.95rem;
  }

  .score.full .score-chance {
    position: absolute;
    top: 1px;
    right: 1px;
    padding-inline: 2px;
    border-radius: var(--space-2);
    color: var(--ivory);
    background: var(--felt-deep);
  }

  .score.full .score-chance + .score-badges {
    top: auto;
    bottom: -3px;
  }
}

@media (height <= 34rem) {
  .score,
  .score.small {
    --largest: 1.125rem;
    padding-block: 2px;
  }
}

@media (forced-colors: active) {
  :root[data-theme] .score.paper {
    outline: 3px solid Highlight;
  }
}
</style>
