<script setup lang="ts">
import '@/styles/captioned.css'
import { useMediaQuery } from '@vueuse/core'
import { computed } from 'vue'
import AppIcon from '@/components/base/AppIcon.vue'
import AppPage from '@/components/base/AppPage.vue'
import EmptyTable from '@/components/history/EmptyTable.vue'
import type { HistoryPage } from '@/db/history'
import { useHasDeletedGames, useHistory, usePeople } from '@/composables/history'
import { useSideways } from '@/composables/sideways'
import { shownName } from '@/text/format'
import { DELETED, HISTORY } from '@/text/history'
import { HOME } from '@/text/home'
import { PAPER } from '@/text/paper'
import SpreadsheetLinks from '../paper/SpreadsheetLinks.vue'
import BackupPanel from './BackupPanel.vue'
import GameCard from './GameCard.vue'
import ModeChips from './ModeChips.vue'
import { useFilter, useMode } from '@/composables/filter'

const PAGE = 20

const mode = useMode()
const person = useFilter('player')
const shown = useFilter('shown')
const limit = computed(() => Math.max(PAGE, Number.parseInt(shown.value) || 0))
const people = usePeople()
const hasDeleted = useHasDeletedGames()
const page = useHistory(() => ({ mode: mode.value, person: person.value, limit: limit.value }))
const filtered = computed(() => mode.value !== 'all' || person.value !== '')
const [isWide, isSideways] = [useMediaQuery('(width >= 60rem)'), useSideways()]
/** The filters and the backup then stand beside the games. */
const roomy = computed(() => isWide.value || isSideways.value)

const days = computed(() => {
  const byDay = new Map<string, HistoryPage['entries']>()
  for (const game of page.value?.entries ?? []) byDay.set(game.day, [...(byDay.get(game.day) ?? []), game])
  return byDay
})
const canExport = computed(() => days.value.size > 0 || filtered.value)
</script>

<template>
  <AppPage :title="HISTORY.title" wide>
    <template #tools>
      <div class="row captioned history-links">
        <RouterLink class="button" to="/standings"
          ><AppIcon name="star" /> {{ HISTORY.standings }}</RouterLink
        >
        <RouterLink class="button" to="/players"><AppIcon name="people" /> {{ HISTORY.players }}</RouterLink>
      </div>
    </template>
    <div class="stack" :class="{ roomy }">
      <div v-if="roomy || filtered || days.size > 0" class="stack history-side">
        <div v-if="filtered || days.size > 0" class="row history-filters">
          <ModeChips v-model="mode" layout="snug" />
          <select v-model="person" class="input paper" :aria-label="HISTORY.player">
            <option value="">{{ HISTORY.everyone }}</option>
            <option v-for="{ id, name } in people" :key="id" :value="id">{{ shownName({ name }) }}</option>
          </select>
        </div>
        <template v-if="roomy">
          <RouterLink class="button" to="/results/new"><AppIcon name="plus" /> {{ PAPER.add }}</RouterLink>
          <BackupPanel />
          <SpreadsheetLinks :can-export />
        </template>
      </div>
      <div class="stack">
        <section v-for="[day, games] in days" :key="day" class="history-day stack">
          <h2 class="label">{{ HISTORY.day(day) }}</h2>
          <ul class="history-grid">
            <li v-for="game in games" :key="game.id"><GameCard :game /></li>
          </ul>
        </section>
        <EmptyTable
          v-if="page && days.size === 0"
          class="history-empty"
          :title="filtered ? HISTORY.noMatch : HISTORY.empty"
          :hint="filtered ? HISTORY.noMatchHint : HISTORY.emptyHint"
        >
          <RouterLink v-if="!filtered" class="button primary" to="/new/table">{{
            HOME.keepScore
          }}</RouterLink>
        </EmptyTable>
        <button v-if="page?.more" class="button" @click="shown = String(limit + PAGE)">
          {{ HISTORY.more }}
        </button>
        <SpreadsheetLinks v-if="page && !roomy" :can-export />
        <RouterLink v-if="page && hasDeleted" class="button quiet" to="/deleted">
          <AppIcon name="trash" /> {{ DELETED.title }}
        </RouterLink>
      </div>
    </div>
    <template v-if="!roomy" #actions>
      <div class="stack grow history-backup">
        <BackupPanel
          ><RouterLink class="button history-add" to="/results/new"
            ><AppIcon name="plus" /> {{ PAPER.add }}</RouterLink
          ></BackupPanel
        >
      </div>
    </template>
  </AppPage>
</template>

<style scoped>
.history-grid {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
  gap: var(--space-3);
}

.row.history-links,
.row.history-filters {
  gap: var(--space-1);
}

/* Where they go under the title, they fill their row. */
.history-links,
.history-links > * {
  flex: auto;
}

/* Its words take two lines before it takes a row of its own. */
.history-add {
  flex: 1 1 7.5em;
}

.history-links,
.history-filters {
  font-size: var(--text-s);
}

.history-filters > * {
  flex: auto;
}

.history-filters select {
  flex: 1 1 6.75rem;
  width: 0;
  padding-inline: var(--space-2) 0;
  /* The browser's arrow takes no notice of padding. */
  border: solid transparent;
  border-width: 1px 6px 1px 1px;
  border-radius: calc(var(--target) / 2);
  outline-color: white;
  font-weight: 600;
  text-overflow: ellipsis;
}

.row.history-filters :deep(label) {
  padding-inline: var(--space-2);
}

.history-day {
  --gap: var(--space-2);
}

.history-day + .history-day {
  margin-top: var(--space-2);
}

/* A restore can have much to report. The padding leaves room for a focus ring. */
.history-backup {
  max-height: 50dvh;
  margin: -6px;
  padding: 6px;
  font-size: min(var(--text-m), max(14px, 3.9vw));
  overflow-y: auto;
}

.stack.roomy {
  grid-template-columns: minmax(0, 1fr) min(18.5rem, 42%);
  column-gap: min(var(--space-5), 2.5vw);
  align-items: start;
}

.roomy .history-side {
  order: 1;
  padding-top: var(--space-5);
}

.roomy .history-filters {
  padding-bottom: var(--space-3);
  border-bottom: 1px solid var(--line);
}
</style>
