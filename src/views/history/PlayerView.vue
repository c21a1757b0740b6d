<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import AppPage from '@/components/base/AppPage.vue'
import MenuItem from '@/components/base/MenuItem.vue'
import WorkBar from '@/components/data/WorkBar.vue'
import CareerCards from '@/components/history/CareerCards.vue'
import RenameDialog from '@/components/history/RenameDialog.vue'
import { useLookOf } from '@/composables/looks'
import type { Person } from '@/domain/people'
import { useNotices } from '@/stores/notices'
import { merge, remove, rename, useStatistics } from '@/composables/people'
import { named } from '@/text/format'
import { PLAYERS } from '@/text/history-players'
import { useDialog } from '@/composables/dialog'
import PersonLook from '../looks/PersonLook.vue'
import DecisionsCard from '../training/DecisionsCard.vue'
import MergeDialog from './MergeDialog.vue'
import ModeChips from './ModeChips.vue'
import { useMode } from '@/composables/filter'

const { id } = defineProps<{ id: string }>()
const router = useRouter()
const notices = useNotices()
const renaming = useDialog('rename')
const merging = useDialog('merge')
const mode = useMode()
const lookOf = useLookOf()
const { statistics, progress } = useStatistics(() => mode.value)

/** After a merge this page shows the person who remains, and after an undo the first one again. */
const person = computed(() => statistics.value?.people.find((one) => one.id === statistics.value?.whoIs(id)))
const others = computed(() => statistics.value?.people.filter((one) => one !== person.value) ?? [])
const career = computed(() => person.value && statistics.value?.careers.get(person.value.id))

const renameTo = (who: Person, name: string): Promise<void> =>
  notices.attempt(() => rename(who, name).then(renaming.close))
const mergeInto = (who: Person, into: Person): Promise<void> =>
  notices.attempt(() => merge(who, into).then(merging.close))
const removePerson = (who: Person): Promise<void> =>
  notices.attempt(() => remove(who).then(() => router.replace('/players')))
</script>

<template>
  <AppPage :title="person ? named(person) : PLAYERS.title" back="/players" wide>
    <WorkBar v-if="!statistics" :label="PLAYERS.counting" :done="progress" />
    <p v-else-if="!person" class="card paper">{{ PLAYERS.missing }}</p>
    <template v-else>
      <header class="player-head">
        <PersonLook :person />
        <h2 class="grow">{{ PLAYERS.headline(career) }}</h2>
        <ModeChips v-model="mode" layout="spread" />
      </header>
      <div class="player-cards">
        <CareerCards
          v-if="career"
          :career
          :people="others.map((other) => ({ ...other, look: lookOf(other) }))"
        />
        <DecisionsCard :person="person.id" />
        <div class="card paper player-menu">
          <MenuItem
            icon="history"
            :label="PLAYERS.games"
            :to="`/history?player=${encodeURIComponent(person.id)}`"
          />
          <MenuItem icon="pencil" :label="PLAYERS.rename" @click="renaming.open()" />
          <MenuItem v-if="others.length > 0" icon="people" :label="PLAYERS.merge" @click="merging.open()" />
          <MenuItem
            icon="trash"
            :label="PLAYERS.remove"
            :hint="PLAYERS.removeHint"
            @click="removePerson(person)"
          />
        </div>
      </div>

      <RenameDialog
        v-if="renaming.isOpen"
        :name="person.name"
        :taken="others.map(({ name }) => name)"
        @rename="renameTo(person, $event)"
        @close="renaming.close"
      />
      <MergeDialog
        v-if="merging.isOpen"
        :key="person.id"
        :person
        :others
        :careers="statistics.careers"
        @merge="mergeInto(person, $event)"
        @close="merging.close"
      />
    </template>
  </AppPage>
</template>

<style scoped>
.player-head {
  --look-button: 4.5rem;
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-3);
  align-items: center;
}

.player-head h2 {
  flex: 99 1 12rem;
  font-size: var(--text-xl);
}

.player-head > :last-child {
  flex: 1 1 17rem;
}

.player-cards {
  display: grid;
  grid-template: auto auto 1fr / repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
  gap: var(--space-3);
  align-items: start;
}

.card.player-menu {
  padding-block: var(--space-1);
}

/* A grid that runs over several pages leaves gaps on them. */
@media print {
  .player-cards {
    display: block;
  }

  .player-menu {
    display: none;
  }
}
</style>
