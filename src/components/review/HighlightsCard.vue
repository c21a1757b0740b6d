<script setup lang="ts">
import type { Player } from '@/domain'
import type { Look } from '@/domain/people'
import type { Highlight } from '@/domain/stats'
import { points } from '@/text/format'
import { REVIEW } from '@/text/review'
import PlayerToken from '../people/PlayerToken.vue'

/** Each highlight's `sharers` are all who reached it. */
defineProps<{ highlights: (Highlight & { sharers: Highlight[] })[]; players: Player[]; looks: Look[] }>()
</script>

<template>
  <section class="card paper">
    <h2>{{ REVIEW.highlights }}</h2>
    <ul class="highlights">
      <li v-for="highlight in highlights" :key="highlight.kind" class="row">
        <p class="grow">
          <strong>{{ REVIEW.highlightNames[highlight.kind] }}</strong>
          <span v-for="one in highlight.sharers" :key="one.player.id" class="soft holder">
            <PlayerToken
              :look="looks[players.findIndex(({ id }) => id === one.player.id)]"
              :cpu="one.player.cpu"
            />
            {{ REVIEW.highlight(one) }}
          </span>
        </p>
        <b>{{ points(highlight.points) }}</b>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.highlights li {
  --token: 1.5rem;
  padding-top: var(--space-2);
}

.highlights li + li {
  margin-top: var(--space-2);
  border-top: 1px solid var(--line);
}

.highlights .grow {
  flex-basis: 7rem;
}

.holder {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  margin-top: var(--space-1);
  line-height: 1.2;
  text-wrap: balance;
}

.highlights b {
  color: var(--fg-accent);
  font-size: var(--text-xl);
}
</style>
