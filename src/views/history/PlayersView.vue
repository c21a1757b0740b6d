<script setup lang="ts">
import { computed } from 'vue'
import AppIcon from '@/components/base/AppIcon.vue'
import DottedLine from '@/components/base/DottedLine.vue'
import { playerPath } from '@/components/book/holder'
import TopTokens from '@/components/book/TopTokens.vue'
import EmptyTable from '@/components/history/EmptyTable.vue'
import { useLookOf } from '@/composables/looks'
import { useStatistics } from '@/composables/people'
import { championsOf } from '@/domain/book'
import { BOOK, STANDINGS } from '@/text/book'
import { named, sentences, withDots } from '@/text/format'
import { PLAYERS } from '@/text/history-players'
import BookPage from '../book/BookPage.vue'
import ModeChips from './ModeChips.vue'
import { useMode } from '@/composables/filter'

const mode = useMode()
const lookOf = useLookOf()
const { statistics, progress, ranking } = useStatistics(() => mode.value)

/** By rank, and then those who have none by how much they play. */
const players = computed(() => {
  const people = statistics.value?.people ?? []
  const lines = new Map(ranking.value.lines.map((line) => [line.person, line]))
  const last = people.length + 1
  return people
    .map((person) => {
      const [line, career] = [lines.get(person.id), statistics.value?.careers.get(person.id)]
      // The rank would look wrong beside a count that has digital games in it too.
      const isMixed = ranking.value.isOfBook && line && career && line.games < career.games - career.alone
      const rating = line && PLAYERS.rating({ rating: Math.round(line.rating) })
      return { person, career, line, rankedBy: withDots([rating, isMixed && PLAYERS.withRealDice(line)]) }
    })
    .sort(
      (a, b) =>
        (a.line?.rank ?? last) - (b.line?.rank ?? last) || (b.career?.games ?? 0) - (a.career?.games ?? 0),
    )
})
const champions = computed(() => {
  const top = ranking.value.isOfBook ? championsOf(ranking.value.lines) : []
  return players.value.flatMap(({ person, line }) => (line && top.includes(line) ? person : []))
})
</script>

<template>
  <BookPage :title="PLAYERS.title" :progress="statistics ? null : progress">
    <EmptyTable v-if="players.length === 0" :title="PLAYERS.emptyTitle" :hint="PLAYERS.empty" />
    <template v-else>
      <header class="row players-head">
        <h2 v-if="champions.length > 0">{{ BOOK.top(champions, true) }}</h2>
        <ModeChips v-model="mode" />
      </header>
      <ol class="players-list">
        <li v-for="{ person, line, career, rankedBy } in players" :key="person.id" class="paper">
          <span class="players-rank soft">{{ line?.rank }}</span>
          <RouterLink class="grow" :to="playerPath(person.id) + (mode === 'all' ? '' : `?mode=${mode}`)">
            <TopTokens :holders="[{ look: lookOf(person) }]" :crowned="champions.includes(person)" />
            <span class="grow">
              <strong>{{ named(person) }}</strong>
              <DottedLine class="soft" :text="PLAYERS.record(career)" />
              <small v-if="rankedBy" class="soft"><DottedLine :text="rankedBy" /></small>
            </span>
            <AppIcon name="next" class="soft" />
          </RouterLink>
        </li>
      </ol>
    </template>
    <p v-if="ranking.lines.length > 0" class="soft players-note">
      {{ sentences([champions.length > 0 && BOOK.rankedByDice, STANDINGS.how]) }}
    </p>
    <p v-if="players.length > 0 || statistics?.damaged" class="soft players-note">
      {{ sentences([PLAYERS.scope, statistics?.damaged && PLAYERS.damaged(statistics.damaged)]) }}
    </p>
  </BookPage>
</template>

<style scoped>
.players-head {
  justify-content: space-between;
  row-gap: var(--space-3);
}

.players-head h2 {
  min-width: 0;
}

.players-list {
  --token: clamp(2.5rem, 7vw, 3.5rem);
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
  gap: clamp(var(--space-2), 2vw, var(--space-4));
}

.players-list li {
  display: flex;
  align-items: center;
  border: 1px solid transparent;
  border-radius: var(--radius);
  box-shadow: var(--shadow);
}

.players-rank {
  flex: none;
  width: 1.75rem;
  font-weight: 700;
  text-align: center;
}

.players-list a {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  height: 100%;
  padding: clamp(var(--space-3), 2vw, var(--space-5)) var(--space-3);
  padding-inline-start: 0;
  outline-offset: -3px;
  text-decoration: none;
}

.players-list strong {
  display: block;
  font: 700 1.125rem / 1.2 var(--font-display);
}

.players-list small {
  display: block;
}

.players-note {
  font-size: var(--text-s);
}
</style>
