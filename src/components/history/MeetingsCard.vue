<script setup lang="ts">
import type { Look } from '@/domain/people'
import type { Meetings } from '@/domain/stats'
import { PLAYERS } from '@/text/history-players'
import DottedLine from '../base/DottedLine.vue'
import PlayerToken from '../people/PlayerToken.vue'

/** How a player has done against each of some opponents, in words and as a bar. */
defineProps<{ title: string; rows: { name: string; look?: Look | undefined; met: Meetings }[] }>()
</script>

<template>
  <section v-if="rows.length > 0" class="card paper stack">
    <h2>{{ title }}</h2>
    <ul class="stack">
      <li v-for="({ name, look, met }, at) in rows" :key="at" class="row meeting">
        <PlayerToken v-if="look" :look />
        <bdi class="grow">{{ name }}</bdi>
        <DottedLine :text="PLAYERS.meetings(met)" />
        <span class="meeting-bar">
          <span
            v-for="(count, result) in met"
            v-show="count"
            :key="result"
            :class="result"
            :style="{ flex: count }"
          />
        </span>
      </li>
    </ul>
    <slot />
  </section>
</template>

<style scoped>
.meeting {
  row-gap: var(--space-1);
}

.meeting bdi {
  flex-basis: min-content;
  font-weight: 700;
}

.meeting-bar {
  display: flex;
  gap: 2px;
  width: 100%;
  height: var(--space-2);
}

.meeting-bar span {
  border-radius: var(--space-1);
  background: var(--line);
}

.meeting-bar .ahead {
  background: var(--fg-good);
}

.meeting-bar .level {
  background: var(--accent);
}
</style>
