<script setup lang="ts">
import { computed } from 'vue'
import AppIcon from '@/components/base/AppIcon.vue'
import DottedLine from '@/components/base/DottedLine.vue'
import { RECORD_ICONS } from '@/components/book/record-icons'
import { useBook } from '@/composables/book'
import { recordsFallenIn } from '@/domain/book'
import { RECORDS } from '@/text/book'
import { names, withDots } from '@/text/format'

const { game } = defineProps<{ game: string }>()

const { book, holdersOf } = useBook()
const fallen = computed(() => recordsFallenIn(book.value?.scores ?? [], game))
</script>

<template>
  <div role="status">
    <section v-if="fallen.length > 0" class="new-records paper">
      <RouterLink to="/records">
        <h2>{{ RECORDS.fallen(fallen.length) }}</h2>
        <AppIcon name="next" />
      </RouterLink>
      <ul>
        <li v-for="{ now, before } in fallen" :key="now.kind">
          <AppIcon :name="RECORD_ICONS[now.kind]" />
          <p class="grow">
            <strong>{{ withDots([RECORDS.kinds[now.kind], RECORDS.figure(now)]) }}</strong>
            <small class="soft"
              ><DottedLine :text="withDots([names(holdersOf(now)), RECORDS.was(before, holdersOf(before))])"
            /></small>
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

.new-records small {
  display: block;
}
</style>
