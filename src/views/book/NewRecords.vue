<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { computed } from 'vue'
import AppIcon from '@/components/base/AppIcon.vue'
import DottedLine from '@/components/base/DottedLine.vue'
import { RECORD_ICONS } from '@/components/book/record-icons'
import { useBook } from '@/composables/book'
import { recordsFallenIn, type BookRecord } from '@/domain/book'
import { RECORDS } from '@/text/book'
import { names, withDots } from '@/text/format'

const { game } = defineProps<{ game: string }>()

const { book, holdersOf } = useBook()
const fallen = computed(() => recordsFallenIn(book.value?.scores ?? [], game))
const isShortScreen = useMediaQuery('(height < 44rem)')

function whoAndBefore(now: BookRecord, before: BookRecord): string {
  const [holders, earlier] = [names(holdersOf(now)), holdersOf(before)]
  return withDots([
    holders,
    holders === names(earlier) ? RECORDS.wasOwn(before) : RECORDS.was(before, earlier),
  ])
}
</script>

<template>
  <div role="status">
    <section v-if="fallen.length > 0" class="new-records paper">
      <RouterLink to="/records">
        <h2>{{ RECORDS.fallen(fallen.length) }}</h2>
        <AppIcon name="next" />
      </RouterLink>
      <!-- In full, several would push the standings off the screen. -->
      <p v-if="fallen.length > (isShortScreen ? 1 : 2)" class="in-short">
        <DottedLine :text="withDots(fallen.map(({ now }) => RECORDS.kinds[now.kind]))" />
      </p>
      <ul v-else>
        <li v-for="{ now, before } in fallen" :key="now.kind">
          <AppIcon :name="RECORD_ICONS[now.kind]" />
          <p class="grow">
            <strong><DottedLine :text="withDots([RECORDS.kinds[now.kind], RECORDS.figure(now)])" /></strong>
            <small class="soft"><DottedLine :text="whoAndBefore(now, before)" runs-on /></small>
          </p>
        </li>
      </ul>
    </section>
  </div>
</template>

<style scoped>
.new-records {
  margin-bottom: var(--space-3);
  padding: 0 var(--space-3) var(--space-2);
  border: 2px solid var(--accent);
  border-radius: var(--radius-large);
  box-shadow: var(--shadow);
}

.new-records a {
  display: flex;
  align-items: center;
  justify-content: space-between;
  min-height: var(--target);
  color: var(--fg-accent);
  text-decoration: none;
}

.new-records li svg {
  color: var(--fg-accent);
}

.new-records li {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  padding-bottom: var(--space-1);
  line-height: 1.25;
}

.in-short {
  margin-top: calc(-1 * var(--space-2));
  font-size: var(--text-s);
  line-height: 1.25;
}

.new-records small {
  display: block;
}
</style>
