<script setup lang="ts">
import { computed } from 'vue'
import AppIcon from '@/components/base/AppIcon.vue'
import PlayerToken from '@/components/people/PlayerToken.vue'
import ShortName from '@/components/people/ShortName.vue'
import { useLooks } from '@/composables/looks'
import { playedAlone } from '@/domain'
import { points } from '@/text/format'
import { bestFirst, HISTORY } from '@/text/history'
import { RIVALS } from '@/text/rivals'
import { STRENGTH_NAMES } from '@/text/scoring'
import { tableNames } from '@/text/short-names'
import { unrankedText } from '@/text/unranked'
import type { Totals } from '../paper/as-totals'

/** The players of a game, best first. Those who did not win, and do not fit in `most` lines, are only named. */
const { summary, most = Infinity } = defineProps<{ summary: Totals; most?: number }>()

const looks = useLooks(() => summary.players)
const isWon = computed(() => summary.current === null && !summary.abandoned && !playedAlone(summary))
const lines = computed(() => {
  const names = tableNames(summary.players)
  return bestFirst(summary).map((player) => {
    const seat = summary.players.indexOf(player)
    return { ...player, short: names[seat], look: looks.value[seat], won: isWon.value && player.rank === 1 }
  })
})
const shown = computed(() =>
  Math.max(lines.value.filter(({ won }) => won).length, lines.value.length > most ? most - 2 : most),
)
</script>

<template>
  <ol class="totals-list">
    <li
      v-for="({ short, look, cpu, rival, total, rank, late, won }, at) in lines.slice(0, shown)"
      :key="at"
      :class="{ won }"
    >
      <PlayerToken :look :cpu />
      <ShortName v-if="short" v-bind="short" />
      <span v-if="rank === null || cpu" class="soft clip" :class="{ strength: rank !== null }">{{
        rank !== null && cpu ? (rival ? RIVALS.rival : STRENGTH_NAMES[cpu]) : unrankedText(!!late)
      }}</span>
      <template v-if="won">
        <AppIcon name="star" /><span class="unseen">{{ HISTORY.winner }}</span>
      </template>
      <span v-if="total !== null" class="totals-list-total">{{ points(total) }}</span>
    </li>
    <li v-if="lines.length > shown" class="soft">{{ HISTORY.others(lines.slice(shown)) }}</li>
  </ol>
</template>

<style scoped>
.totals-list {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1);
}

.totals-list li {
  position: relative;
  display: flex;
  gap: 6px;
  align-items: center;
}

.totals-list li > .soft {
  flex: none;
  font-weight: 400;
}

/* It gives way before the name, since the token shows it too. */
.totals-list li > .strength {
  flex: 1000 1 0;
  max-width: max-content;
}

.totals-list .won {
  font-weight: 700;
}

.totals-list .app-icon {
  flex: none;
  color: var(--fg-accent);
  fill: var(--accent);
  stroke-width: 1.2;
}

/* A dotted leader, as on a printed list. */
.totals-list-total {
  display: flex;
  flex: 1 0 auto;
  gap: var(--space-1);
  align-items: baseline;
  font-size: 1.125rem;
}

.totals-list-total::before {
  content: '';
  flex: 1;
  border-bottom: 2px dotted var(--line);
}
</style>
