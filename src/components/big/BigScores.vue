<script setup lang="ts">
import { computed } from 'vue'
import {
  frontRunners,
  isOffBoard,
  playedAlone,
  playerUp,
  rankOf,
  seated,
  shareOfGame,
  type Game,
} from '@/domain'
import type { Look } from '@/domain/people'
import { streakText } from '@/text/board'
import { points } from '@/text/format'
import { GAME } from '@/text/game'
import { tableNames } from '@/text/short-names'
import { widthOf } from '@/text/width'
import AppIcon from '../base/AppIcon.vue'
import PlayerToken from '../people/PlayerToken.vue'
import ShortName from '../people/ShortName.vue'

/** Every total: in seat order during the game, and by rank after it. An abandoned game ranks nobody. */
const { game, looks, columns = 1 } = defineProps<{ game: Game; looks: Look[]; columns?: number }>()

/** More rows than this are too low for a remark under the name. */
const MOST_IN_TWO_LINES = 6

const rows = computed(() => {
  const { rules } = game
  const over = game.current === null
  const ahead = frontRunners(game)
  const players = seated(game)
  if (over) players.sort((a, b) => (rankOf(game, a) ?? 0) - (rankOf(game, b) ?? 0))
  const names = tableNames(players)
  return players.map((player, at) => ({
    ...player,
    name: names[at],
    look: looks[game.players.indexOf(player)],
    up: player === playerUp(game),
    rank: over && !game.abandoned && !playedAlone(game) ? rankOf(game, player) : null,
    streak: over || !rules.penalty ? 0 : player.streak,
    offBoard: !over && isOffBoard(player, rules),
    leads: !over && ahead.includes(player.id),
    run: `${100 * shareOfGame(game, player)}%`,
  }))
})
const isLong = computed(() => rows.value.length / columns > MOST_IN_TWO_LINES)
</script>

<template>
  <ol
    class="big-scores"
    :style="{ '--rows': Math.ceil(rows.length / columns), '--columns': columns }"
    :aria-label="GAME.scores"
  >
    <li
      v-for="{ id, name, look, cpu, total, status, streak, up, rank, leads, offBoard, run } in rows"
      :key="id"
      :class="{
        lit: up || rank === 1,
        leads,
        'off-board': offBoard,
        remarked: isLong && (streak > 0 || status === 'sitting-out'),
      }"
      :data-colour="look?.colour"
      :aria-current="up || undefined"
    >
      <span v-if="rank" class="big-rank">{{ rank }}</span>
      <PlayerToken :look :cpu />
      <div class="big-who">
        <span class="big-name">
          <ShortName
            v-if="name"
            v-bind="name"
            :narrow="streak === 0 && status === 'playing'"
            :style="{ '--letters': widthOf(name.name) }"
          />
          <span v-if="leads" role="img" :aria-label="GAME.leader"><AppIcon name="star" /></span>
          <span v-else-if="offBoard" class="big-lock" role="img" :aria-label="GAME.notOnBoard"
            ><AppIcon name="lock"
          /></span>
        </span>
        <small v-if="!rank && status === 'sitting-out'">{{ GAME.sittingOut }}</small>
        <small v-else-if="streak > 0" class="big-streak">
          {{ streakText(streak) }}
        </small>
      </div>
      <b>{{ points(total) }}</b>
      <span v-if="rows.length > 1" class="big-lane"><span :style="{ width: run }" /></span>
    </li>
  </ol>
</template>

<style scoped>
.big-scores {
  container-type: size;
  display: grid;
  grid: repeat(var(--rows), auto) / auto-flow minmax(0, 1fr);
  column-gap: 1vw;
  align-content: center;
}

.big-scores li {
  --token: 1.2em;
  position: relative;
  display: flex;
  gap: 0.3em;
  align-items: center;
  height: min(90cqh / var(--rows), 22cqw);
  margin-block: min(5cqh / var(--rows), 1cqw);
  padding: 0 0.4em 0.25em;
  border: 1px solid transparent;
  border-radius: 0.3em;
  background: var(--well);
  font-size: min(52cqh / var(--rows), 8cqw / var(--columns));
  font-weight: 600;
  line-height: 1.2;
  white-space: nowrap;
}

/* Ivory in both themes, to be seen from across the room. */
.big-scores .lit {
  --fg-accent: var(--accent-edge);
  --fg-danger: var(--pip-one);
  --fill: var(--ivory-shade);
  color: var(--pip);
  background: var(--ivory);
}

.big-scores .lit > svg {
  --who-ink: var(--who-deep);
}

/* The name is sized by the room that the total leaves it, and a remark that does not fit beside it goes below. */
.big-who {
  container-type: inline-size;
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  column-gap: 0.3em;
  align-items: center;
}

.big-name {
  --star: 0em;
  display: flex;
  gap: 0.2em;
  align-items: center;
  min-width: 0;
  margin-block: -0.1em;
}

:is(.leads, .off-board) .big-name {
  --star: 0.9em;
}

.remarked .big-who {
  flex-wrap: nowrap;
}

.remarked .big-name {
  --remark: 3em;
}

.big-name bdi {
  font-size: clamp(0.55em, (100cqw - var(--star) - var(--remark, 0em)) * 1.3 / var(--letters), 1em);
  line-height: 1.1;
}

.big-rank {
  flex: 0 0 1.2em;
  font-size: 0.7em;
  text-align: center;
}

.big-scores .app-icon {
  display: block;
  color: var(--fg-accent);
  fill: currentColor;
  font-size: 0.55em;
}

.big-scores .big-lock .app-icon {
  color: inherit;
  fill: none;
}

.big-scores small {
  font-size: max(0.5em, min(0.8em, 11px));
  line-height: 1;
}

.big-streak {
  color: var(--fg-danger);
}

.big-scores b {
  font-size: 1.2em;
  line-height: 1;
}

.big-lane {
  position: absolute;
  inset: auto 0.4em 0.12em;
  height: 0.14em;
  border-radius: 1em;
  background: var(--fill);
}

.big-lane span {
  display: block;
  height: 100%;
  border-radius: inherit;
  background: var(--who-bright);
  transition: width 400ms ease-out;
}

.lit .big-lane span {
  background: var(--who-deep);
}

@media (forced-colors: active) {
  .big-scores .lit {
    border: 4px double Highlight;
  }
}
</style>
