<script setup lang="ts">
import { computed } from 'vue'
import AppIcon from '@/components/base/AppIcon.vue'
import DottedLine from '@/components/base/DottedLine.vue'
import TopTokens from '@/components/book/TopTokens.vue'
import EmptyTable from '@/components/history/EmptyTable.vue'
import { useBook } from '@/composables/book'
import { useDialog } from '@/composables/dialog'
import { championsOf, contested, scoresIn, stageOf, standingsOf } from '@/domain/book'
import { BOOK, datesText, SEASONS } from '@/text/book'
import { withDots } from '@/text/format'
import BookPage from './BookPage.vue'
import SeasonDialog from './SeasonDialog.vue'

const { book, progress, withHolder } = useBook()
const adding = useDialog('new')
const editing = useDialog('edit')
const edited = computed(() => book.value?.seasons.find(({ id }) => id === editing.subject))

const seasons = computed(() => {
  const all = contested(book.value?.scores ?? [])
  return (book.value?.seasons ?? []).map((season) => {
    const scores = scoresIn(all, { ...season, byEvenings: true })
    const stage = stageOf(season, Date.now())
    const top = championsOf(standingsOf(scores)).map(withHolder)
    const idle = stage === 'to-come' ? SEASONS.toCome : BOOK.noneThen
    const dates = datesText(season)
    return {
      season,
      top,
      isOver: stage === 'over',
      headline: scores.length > 0 ? BOOK.top(top, stage === 'over') : idle,
      dates: withDots([dates !== season.name && dates, scores.length > 0 && BOOK.games(scores.length)]),
    }
  })
})
</script>

<template>
  <BookPage :title="BOOK.seasons" :progress="book ? null : progress">
    <EmptyTable v-if="seasons.length === 0" :title="SEASONS.empty" :hint="SEASONS.emptyHint" />
    <ul v-else class="seasons">
      <li v-for="{ season, top, isOver, headline, dates } in seasons" :key="season.id" class="paper">
        <RouterLink class="grow" :to="{ path: '/standings', query: { season: season.id } }">
          <bdi>{{ season.name }}</bdi> <DottedLine class="soft" :text="dates" />
          <span class="season-top"><TopTokens :holders="top" :crowned="isOver" /> {{ headline }}</span>
        </RouterLink>
        <button
          class="button quiet icon"
          :aria-label="SEASONS.editOne(season)"
          @click="editing.open(season.id)"
        >
          <AppIcon name="pencil" />
        </button>
      </li>
    </ul>
    <SeasonDialog v-if="adding.isOpen" @close="adding.close" />
    <SeasonDialog v-else-if="edited" :key="edited.id" :season="edited" @close="editing.close" />
    <template #actions>
      <button class="button primary large grow" @click="adding.open()">
        <AppIcon name="plus" /> {{ SEASONS.add }}
      </button>
    </template>
  </BookPage>
</template>

<style scoped>
.seasons {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
  gap: var(--space-3);
}

.seasons li {
  display: flex;
  align-items: start;
  padding: var(--space-1);
  border: 1px solid transparent;
  border-radius: var(--radius);
  box-shadow: var(--shadow);
}

.seasons a {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  padding: var(--space-2) 0 var(--space-2) var(--space-3);
  text-decoration: none;
}

.seasons bdi {
  font: 700 var(--text-l) / 1.2 var(--font-display);
}

.season-top {
  --token: 2.25rem;
  display: flex;
  gap: var(--space-3);
  align-items: center;
  padding-top: var(--space-2);
  font-weight: 600;
  overflow-wrap: anywhere;
}
</style>
