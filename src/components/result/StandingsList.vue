<script setup lang="ts">
import { computed } from 'vue'
import type { Look } from '@/domain/people'
import type { Award, Placing } from '@/domain/stats'
import { cpuText } from '@/text/board'
import { points, shownName } from '@/text/format'
import { awardText, RESULT } from '@/text/result'
import { widestWord, widthOf } from '@/text/width'
import { absenceText } from '@/text/unranked'
import PlayerToken from '../people/PlayerToken.vue'
import { MOST_IN_A_COLUMN } from './columns'

/** `looks`, `awards` and `wins` go by seat. */
const props = defineProps<{
  placings: Placing[]
  looks: Look[]
  awards: (Award | undefined)[]
  wins: number[] | null
  today: boolean
}>()

const half = computed(() => Math.ceil(props.placings.length / 2))
const rows = computed(() =>
  props.placings.map(({ player, seat, rank }) => {
    const award = props.awards[seat]
    return {
      player,
      rank,
      look: props.looks[seat],
      won: props.wins?.[seat],
      award: award && awardText(award),
    }
  }),
)
</script>

<template>
  <ol
    class="card paper standings"
    :class="{ long: rows.length > MOST_IN_A_COLUMN }"
    :style="{ '--half': half }"
    :aria-label="RESULT.standings"
  >
    <li
      v-for="({ player, rank, look, won, award }, at) in rows"
      :key="player.id"
      :class="{ halfway: at === half }"
      :data-colour="look?.colour"
    >
      <span class="standing-rank">{{ rank ?? '–' }}</span>
      <PlayerToken :look :cpu="player.cpu" />
      <span class="standing-name">
        <bdi :style="{ '--letters': widthOf(shownName(player)), '--word': widestWord(shownName(player)) }">{{
          shownName(player)
        }}</bdi>
        <small v-if="player.status === 'left'" class="soft">{{ absenceText(player) }}</small>
        <small v-if="player.cpu && !player.rival" class="soft standing-cpu">{{ cpuText(player) }}</small>
        <small v-if="won" class="standing-wins">{{ RESULT.wins(won, today) }}</small>
      </span>
      <strong>{{ points(player.total) }}</strong>
      <p v-if="award" class="standing-award">
        <b>{{ award.title }}</b> <span>{{ award.reason }}</span>
      </p>
    </li>
  </ol>
</template>

<style scoped>
.card.standings {
  padding: 0 var(--space-3);
}

li {
  --token: min(1.875rem, 9cqi);
  display: grid;
  grid-template-columns: 1.4em auto minmax(0, 1fr) auto;
  gap: 0 var(--space-2);
  align-items: center;
  padding-block: clamp(6px, 1.1dvh, 12px);
}

li + li {
  border-top: 1px solid var(--line);
}

/* A long list runs down two columns where the result has a tablet's whole width. */
@container (width >= 672px) {
  .card.standings.long {
    display: grid;
    grid: repeat(var(--half), auto) / auto-flow minmax(0, 1fr);
    column-gap: var(--space-5);
  }

  .long li {
    align-content: start;
    padding-block: clamp(6px, 0.75dvh, 12px);
  }

  .long li.halfway {
    border-top: 0;
  }
}

.standing-rank {
  color: var(--fg-soft);
  font-family: var(--font-display);
  font-weight: 700;
  text-align: center;
  white-space: nowrap;
}

/* The name has the whole line, and what follows it moves down if it must. */
.standing-name {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-2);
  align-items: baseline;
}

bdi {
  min-width: 0;
  /* It shrinks further to keep a word whole. */
  font-size: min(
    clamp(var(--text-s), 80cqi / var(--letters), 1.125rem),
    max(13px, (100cqi - 10.5rem) * 1.45 / var(--word))
  );
  font-weight: 700;
  line-height: 1.15;
}

.standing-cpu {
  font-size: var(--text-xs);
}

.standing-wins {
  color: var(--fg-accent);
  font-size: var(--text-xs);
  font-weight: 600;
}

strong {
  font-size: clamp(var(--text-m), 5.6cqi, var(--text-l));
}

.standing-award {
  grid-column: 3 / -1;
  color: var(--fg-soft);
  font-size: var(--text-s);
  line-height: 1.25;
}

.standing-award b {
  display: block;
  color: var(--who-ink);
  font-family: var(--font-display);
  font-size: var(--text-m);
  font-style: italic;
}

@media print {
  li {
    padding-block: var(--space-2);
  }
}
</style>
