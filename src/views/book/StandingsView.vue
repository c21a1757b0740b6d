<script setup lang="ts">
import { computed } from 'vue'
import DottedLine from '@/components/base/DottedLine.vue'
import MenuItem from '@/components/base/MenuItem.vue'
import EmptyBook from '@/components/book/EmptyBook.vue'
import FormDots from '@/components/book/FormDots.vue'
import { standingsPicture, type Heading } from '@/components/book/standings-picture'
import StandingsTable from '@/components/book/StandingsTable.vue'
import TopTokens from '@/components/book/TopTokens.vue'
import { csvOf } from '@/components/history/sheet-csv'
import { useBook } from '@/composables/book'
import { useFilter } from '@/composables/filter'
import { championsOf, COLUMNS, contested, isBackwards, scoresIn, sortedBy } from '@/domain/book'
import { dateOf, stageOf, standingsOf, type Column } from '@/domain/book'
import { fileName } from '@/text/backup'
import { BOOK, datesText, STANDINGS, standingsRows } from '@/text/book'
import { sentences, withDots } from '@/text/format'
import { RESULT, SHARING } from '@/text/result'
import { widthOf } from '@/text/width'
import { saveCsv, usePictureSharing } from '../history/use-sharing'
import BookPage from './BookPage.vue'
import PeriodPicker from './PeriodPicker.vue'
import { usePeriod } from './use-period'

const { book, progress, withHolder } = useBook()
const period = usePeriod(() => book.value?.seasons ?? [])
const all = computed(() => contested(book.value?.scores ?? []))
const scores = computed(() => scoresIn(all.value, period.value))
const ranked = computed(() => standingsOf(scores.value))
const lines = computed(() => ranked.value.map(withHolder))

/** A column's name, after a minus if its worst comes first. */
const sort = useFilter('sort')
const sorted = computed(() => COLUMNS.find((column) => column === sort.value.replace('-', '')) ?? 'rating')
const reversed = computed(() => sort.value.startsWith('-'))
const shown = computed(() => {
  const best = sortedBy(lines.value, sorted.value)
  return reversed.value ? best.reverse() : best
})

function sortBy(column: Column): void {
  sort.value = column === sorted.value && !reversed.value ? `-${column}` : column
}

/** A line may end between two dates, and not within one. */
const unbroken = (dates: string): string => dates.replace(/(?<!–) /g, '\u00a0')

const heading = computed((): Heading => {
  const top = championsOf(lines.value)
  const crowned = period.value.kind === 'all' || stageOf(period.value, Date.now()) === 'over'
  const [from, to] = [scores.value[0], scores.value.at(-1)].map((score) => score && dateOf(score))
  const dates = period.value.kind === 'all' ? { from, to } : period.value
  return {
    title: period.value.title,
    dates: withDots([BOOK.games(scores.value.length), !isBackwards(dates) && unbroken(datesText(dates))]),
    headline: scores.value.length > 0 ? BOOK.top(top, crowned) : BOOK.noneThen,
    top,
    crowned,
  }
})

const named = (extension: string): string => fileName('standings', Date.now(), extension)
const asPicture = usePictureSharing({
  draw: () => standingsPicture(heading.value, lines.value),
  name: () => named('png'),
  sources: [heading],
})
// Safari prints only from inside the tap, so nothing may be awaited first.
const print = (): void => window.print()
</script>

<template>
  <BookPage class="standings-page" :title="BOOK.standings" :progress="book ? null : progress" preview>
    <EmptyBook v-if="all.length === 0 && period.kind === 'all'" />
    <template v-else>
      <div class="stack">
        <header class="champion">
          <TopTokens :holders="heading.top" :crowned="heading.crowned" />
          <div class="grow">
            <bdi class="champion-of">{{ heading.title }}</bdi>
            <h2 :style="{ '--letters': widthOf(heading.headline) }">{{ heading.headline }}</h2>
            <p class="soft"><DottedLine :text="heading.dates" /></p>
          </div>
        </header>
        <PeriodPicker class="on-screen" :period :latest="book?.seasons[0]" />
      </div>
      <div class="stack">
        <section v-if="lines.length > 0" class="card paper standings-card">
          <StandingsTable :lines="shown" :sorted :reversed @sort="sortBy" />
          <footer class="soft">
            <p>{{ sentences([BOOK.whatCounts, STANDINGS.how]) }}</p>
            <p class="row" aria-hidden="true">
              <span v-for="(name, finish) in STANDINGS.finishes" :key="finish">
                <FormDots :form="[finish]" /> {{ name }}
              </span>
            </p>
          </footer>
        </section>
        <div class="card paper standings-menu on-screen">
          <template v-if="lines.length > 0">
            <MenuItem icon="print" :label="RESULT.print" @click="print" />
            <MenuItem icon="screen" :label="SHARING.picture" @click="asPicture" />
            <MenuItem
              icon="download"
              :label="SHARING.csv"
              @click="saveCsv(csvOf(standingsRows(shown)), named('csv'))"
            />
          </template>
          <MenuItem icon="plus" :label="BOOK.addResult" to="/results/new" />
          <MenuItem icon="sheet" :label="BOOK.import" to="/import" />
        </div>
      </div>
    </template>
  </BookPage>
</template>

<style scoped>
.champion {
  --token: 60px;
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2) var(--space-3);
  align-items: center;
  min-height: 5.25rem;
  padding-inline: var(--space-1);
}

.champion > div {
  flex-basis: 12.5rem;
}

.champion h2 {
  font-size: clamp(1.0625rem, 50rem / var(--letters), var(--text-xl));
  text-wrap: balance;
}

.champion p {
  text-wrap: balance;
}

.champion-of {
  color: var(--fg-accent);
  font-weight: 700;
}

.card.standings-card {
  container: standings / inline-size;
  padding: var(--space-2) clamp(var(--space-1), 3vw - 6px, var(--space-4));
}

.standings-card footer {
  padding: var(--space-3) var(--space-2) var(--space-1);
  border-top: 1px solid var(--line);
}

.standings-card footer .row {
  column-gap: var(--space-4);
  padding-top: var(--space-1);
}

.card.standings-menu {
  padding-block: var(--space-1);
}

@media screen and (width >= 52rem) and (height > 34rem) {
  .standings-page {
    --choices: 17rem;
  }

  .champion {
    --token: 7rem;
    flex-direction: column;
    padding-bottom: var(--space-3);
    text-align: center;
  }

  .champion > div {
    flex-basis: auto;
    max-width: 100%;
  }

  .champion h2 {
    font-size: clamp(var(--text-l), 60rem / var(--letters), 2rem);
  }
}

@media print {
  :global(body:has(.standings-page)) {
    min-height: 0;
  }

  .champion {
    --token: 5.5rem;
    padding-block: var(--space-4);
  }

  .champion h2 {
    font-size: 2rem;
  }

  .stack {
    display: block;
  }

  .stack > .on-screen {
    display: none;
  }
}
</style>
