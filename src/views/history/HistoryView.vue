<script setup lang="ts">
import { computed } from 'vue'
import AppIcon from '@/components/base/AppIcon.vue'
import AppPage from '@/components/base/AppPage.vue'
import GameCard from '@/components/history/GameCard.vue'
import type { ListedGame } from '@/db/history'
import { useHasDeletedGames, useHistory, usePeople } from '@/composables/history'
import { shownName } from '@/text/format'
import { DELETED, HISTORY } from '@/text/history'
import BackupPanel from './BackupPanel.vue'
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

const days = computed(() => {
  const byDay = new Map<string, ListedGame[]>()
  for (const game of page.value?.games ?? []) {
    const day = HISTORY.day(game.startedAt)
    byDay.set(day, [...(byDay.get(day) ?? []), game])
  }
  return byDay
})
</script>

<template>
  <AppPage :title="HISTORY.title" wide>
    <template #tools>
      <RouterLink class="button" to="/players"><AppIcon name="people" /> {{ HISTORY.players }}</RouterLink>
    </template>
    <div class="history-grid history-tools">
      <BackupPanel />
      <template v-if="filtered || days.size > 0">
        <ModeChips v-model="mode" layout="spread" />
        <select v-model="person" class="input paper" :aria-label="HISTORY.player">
          <option value="">{{ HISTORY.everyone }}</option>
          <option v-for="{ id, name } in people" :key="id" :value="id">{{ shownName({ name }) }}</option>
        </select>
      </template>
    </div>
    <section v-for="[day, games] in days" :key="day" class="history-day stack">
      <h2 class="label">{{ day }}</h2>
      <ul class="history-grid">
        <li v-for="game in games" :key="game.id"><GameCard v-bind="game" /></li>
      </ul>
    </section>
    <div v-if="page && days.size === 0" class="history-empty stack">
      <h2>{{ filtered ? HISTORY.noMatch : HISTORY.empty }}</h2>
      <p class="soft">{{ filtered ? HISTORY.noMatchHint : HISTORY.emptyHint }}</p>
    </div>
    <button v-if="page?.more" class="button" @click="shown = String(limit + PAGE)">{{ HISTORY.more }}</button>
    <RouterLink v-if="page && hasDeleted" class="button quiet" to="/deleted">
      <AppIcon name="trash" /> {{ DELETED.title }}
    </RouterLink>
  </AppPage>
</template>

<style scoped>
.history-grid {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
  gap: var(--space-3);
}

.history-tools {
  align-items: start;
}

.history-tools select {
  outline-color: white;
  text-overflow: ellipsis;
}

.history-day {
  --gap: var(--space-2);
  margin-top: var(--space-2);
}

.history-empty {
  padding: var(--space-6) var(--space-4);
  text-align: center;
}
</style>
