<script setup lang="ts">
import { computed } from 'vue'
import AppPage from '@/components/base/AppPage.vue'
import MenuItem from '@/components/base/MenuItem.vue'
import WorkBar from '@/components/data/WorkBar.vue'
import { useStatistics } from '@/composables/people'
import { named } from '@/text/format'
import { PLAYERS } from '@/text/history-players'
import ModeChips from './ModeChips.vue'
import { useMode } from '@/composables/filter'

const mode = useMode()
const { statistics, progress } = useStatistics(() => mode.value)

/** Those who play most come first. */
const players = computed(() =>
  (statistics.value?.people ?? [])
    .map((person) => ({ person, career: statistics.value?.careers.get(person.id) }))
    .sort((a, b) => (b.career?.games ?? 0) - (a.career?.games ?? 0)),
)
</script>

<template>
  <AppPage :title="PLAYERS.title" back="/history">
    <ModeChips v-model="mode" />
    <WorkBar v-if="!statistics" :label="PLAYERS.counting" :done="progress" />
    <p v-else-if="players.length === 0" class="card paper">{{ PLAYERS.empty }}</p>
    <div v-else class="card paper players-list">
      <MenuItem
        v-for="{ person, career } in players"
        :key="person.id"
        icon="people"
        :label="named(person)"
        :hint="PLAYERS.record(career)"
        :to="`/players/${encodeURIComponent(person.id)}${mode === 'all' ? '' : `?mode=${mode}`}`"
      />
    </div>
    <p class="soft">
      {{ PLAYERS.scope }} {{ statistics?.damaged ? PLAYERS.damaged(statistics.damaged) : '' }}
    </p>
  </AppPage>
</template>

<style scoped>
.card.players-list {
  padding-block: var(--space-1);
}

.players-list .menu-item {
  padding-block: var(--space-2);
}
</style>
