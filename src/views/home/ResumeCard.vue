<script setup lang="ts">
import { computed } from 'vue'
import HomeIcon from '@/components/base/HomeIcon.vue'
import { gamePath } from '@/components/paths'
import type { Summary } from '@/domain'
import { names, points, shownName } from '@/text/format'
import { HOME, HOME_LINES } from '@/text/home'
import LateTokens from './LateTokens.vue'

/** A game in progress. The `first` shows its race, and the others take two lines. So does the first, on a short phone that is `packed`. */
const { summary } = defineProps<{
  id: string
  summary: Summary
  digital: boolean
  first: boolean
  packed: boolean
}>()

const MOST_SHOWN = 4
/** One line has room for so many names with their totals. Of a larger table it has the names, or else the leader. */
const MOST_IN_A_LINE = 2

const round = computed(() => HOME_LINES.round(summary))
const up = computed(() => HOME_LINES.up(summary))

/** Everyone in seat order or, at a larger table, the leaders. */
const shown = computed(() => {
  const all = summary.players.map((player, seat) => ({ ...player, seat })).filter(({ rank }) => rank !== null)
  const isLarge = all.length > MOST_SHOWN
  const seats = isLarge ? all.sort((a, b) => b.total - a.total).slice(0, MOST_SHOWN - 1) : all
  return {
    seats,
    more: all.length - seats.length,
    behind: all.length - 1,
    inLine: isLarge ? seats.slice(0, 1) : seats,
  }
})
</script>

<template>
  <RouterLink class="resume paper" :class="{ first, packed }" :to="gamePath(id)">
    <span class="resume-head">
      <HomeIcon :name="digital ? 'cpu' : 'pencil'" />
      <span class="grow">
        <span class="resume-title">
          <strong>{{ HOME.resume }}</strong> <small>{{ round }}</small> <small v-if="up">· {{ up }}</small>
        </span>
        <span class="resume-players" :class="{ soft: !first }">
          <span v-if="shown.inLine.length > MOST_IN_A_LINE" class="clip">{{ names(shown.inLine) }}</span>
          <template v-for="(player, seat) in shown.inLine" v-else :key="seat">
            <bdi class="clip">{{ shownName(player) }}</bdi> <b>{{ points(player.total) }}</b>
          </template>
          <span v-if="shown.more" class="resume-others">{{ HOME_LINES.morePlayers(shown.behind) }}</span>
        </span>
      </span>
      <HomeIcon name="next" />
    </span>
    <span v-if="first" class="resume-race">
      <span v-for="player in shown.seats" :key="player.seat" class="resume-seat">
        <LateTokens :players="summary.players" :seats="[player.seat]" />
        <bdi class="clip grow">{{ shownName(player) }}</bdi>
        <strong>{{ points(player.total) }}</strong>
      </span>
      <span v-if="shown.more" class="soft">{{ HOME_LINES.morePlayers(shown.more) }}</span>
    </span>
  </RouterLink>
</template>

<style scoped>
.resume {
  display: block;
  overflow: hidden;
  border: 1px solid transparent;
  border-radius: var(--radius);
  outline-color: white;
  box-shadow: var(--shadow);
  text-decoration: none;
}

.resume.first {
  border: 0;
}

.resume-head,
.resume-seat {
  display: flex;
  gap: var(--space-3);
  align-items: center;
}

.resume-head {
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
}

/* A part that does not fit wraps out of sight, and is not cut in the middle of a name. */
.resume-title,
.resume-others {
  display: block;
  height: 1lh;
  overflow: hidden;
}

.resume-title small {
  font-size: var(--text-s);
  white-space: nowrap;
}

.resume-players {
  display: flex;
  gap: var(--space-1);
}

/* A short name stays whole, and a long one has what is left. */
.resume-players bdi {
  flex: 1000;
  max-width: max-content;
}

.resume-others {
  flex: 1 4.5em;
}

.resume-players b:not(:last-child) {
  margin-inline-end: var(--space-2);
}

.first .resume-head {
  color: var(--on-accent);
  background: var(--accent) linear-gradient(var(--accent-light), var(--accent));
  line-height: 1.2;
}

.first .resume-title {
  height: auto;
}

.first strong {
  display: block;
  font-size: var(--text-l);
}

.first small {
  white-space: normal;
}

.first .resume-players {
  display: none;
}

.resume-race {
  --token: 1.375em;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  padding: var(--space-2) var(--space-4);
}

.resume-seat strong {
  font-size: var(--text-l);
  line-height: 1.3;
}

.resume-race > .soft {
  padding-inline-start: calc(var(--token) + var(--space-3));
}

@media (width < 35rem) and (height < 44rem) {
  .first.packed .resume-title {
    height: calc(var(--text-l) * 1.2);
  }

  .first.packed strong {
    display: inline;
  }

  .first.packed small {
    white-space: nowrap;
  }

  .first.packed .resume-players {
    display: flex;
    font-size: var(--text-s);
  }

  .packed .resume-race {
    display: none;
  }
}
</style>
