<script setup lang="ts">
import { computed } from 'vue'
import AppIcon from '@/components/base/AppIcon.vue'
import DottedLine from '@/components/base/DottedLine.vue'
import EmptyBook from '@/components/book/EmptyBook.vue'
import { RECORD_ICONS } from '@/components/book/record-icons'
import { pastGamePath } from '@/components/paths'
import PlayerToken from '@/components/people/PlayerToken.vue'
import { useBook } from '@/composables/book'
import { RECORD_KINDS, recordsOf, type Score } from '@/domain/book'
import { BOOK, RECORDS } from '@/text/book'
import { shownName } from '@/text/format'
import BookPage from './BookPage.vue'

const { book, progress, holdersOf } = useBook()
const records = computed(() => recordsOf(book.value?.scores ?? []))
const held = computed(() => RECORD_KINDS.flatMap((kind) => records.value[kind] ?? []))
const open = computed(() => RECORD_KINDS.filter((kind) => !records.value[kind]))

const pathOf = ({ id, isPaper }: Score): string =>
  isPaper ? `/results/${encodeURIComponent(id)}` : pastGamePath(id)
</script>

<template>
  <BookPage :title="BOOK.records" :progress="book ? null : progress">
    <EmptyBook v-if="held.length === 0" />
    <ul v-else class="records">
      <li v-for="record in held" :key="record.kind">
        <RouterLink class="record paper" :to="pathOf(record.score)">
          <span class="medal"><AppIcon :name="RECORD_ICONS[record.kind]" /></span>
          <span class="grow">
            <span class="label">{{ RECORDS.kinds[record.kind] }}</span>
            <strong>{{ RECORDS.figure(record) }}</strong>
            <span v-for="holder in holdersOf(record)" :key="holder.name" class="record-holder">
              <PlayerToken :look="holder.look" /> <bdi translate="no">{{ shownName(holder) }}</bdi>
            </span>
            <DottedLine class="soft" :text="RECORDS.when(record)" />
          </span>
          <AppIcon name="next" class="soft" />
        </RouterLink>
      </li>
      <li v-for="kind in open" :key="kind" class="record open">
        <span class="medal"><AppIcon :name="RECORD_ICONS[kind]" /></span>
        <span class="grow">
          <span class="label">{{ RECORDS.kinds[kind] }}</span> <span>{{ RECORDS.open }}</span>
        </span>
      </li>
    </ul>
    <p v-if="held.length > 0" class="soft">{{ BOOK.whatCounts }}</p>
  </BookPage>
</template>

<style scoped>
.records {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 23rem), 1fr));
  gap: var(--space-3);
}

.record {
  display: flex;
  gap: var(--space-4);
  align-items: center;
  height: 100%;
  padding: clamp(var(--space-3), 2vw, var(--space-5)) var(--space-4);
  border: 1px solid transparent;
  border-radius: var(--radius);
  outline-color: white;
  box-shadow: var(--shadow);
  text-decoration: none;
}

.record.open {
  border: 1px dashed var(--fg-soft);
  box-shadow: none;
}

.record > .grow {
  display: flex;
  flex-wrap: wrap;
  column-gap: var(--space-2);
  align-items: center;
}

.record :is(.label, strong) {
  width: 100%;
}

.record strong {
  font: 700 var(--text-xl) / 1.25 var(--font-display);
}

.record-holder {
  --token: 1.25em;
  min-width: 0;
  font-weight: 600;
}

.medal {
  display: grid;
  flex: none;
  place-items: center;
  width: 52px;
  height: 52px;
  border: 4px double var(--accent-edge);
  border-radius: 50%;
  color: var(--on-accent);
  background: linear-gradient(var(--accent-light), var(--accent));
  font-size: 19px;
}

.open .medal {
  border-color: var(--line);
  color: var(--fg-soft);
  background: none;
}
</style>
