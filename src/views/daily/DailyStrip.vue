<script setup lang="ts">
import { computed } from 'vue'
import { gamePath } from '@/components/paths'
import { useDailiesAround } from '@/composables/daily'
import { useToday } from '@/composables/today'
import { dayOfDaily } from '@/domain/daily'
import { daysAfter } from '@/domain/days'
import { DAILY } from '@/text/daily'

/** Which date's game this is, and the way to the calendar. In the first round it offers one that midnight cut short. */
const { id, isFirstRound } = defineProps<{ id: string; isFirstRound: boolean }>()

const today = useToday()
const day = computed(() => dayOfDaily(id) ?? today.value)
const counted = useDailiesAround(() => day.value)
const isOutdone = computed(() => (counted.value?.get(day.value)?.id ?? id) !== id)
const cutShort = computed(() => {
  const attempt = counted.value?.get(daysAfter(day.value, -1))
  return isFirstRound && attempt?.round && attempt.lastEntry ? attempt : null
})
</script>

<template>
  <div class="daily-strip">
    <p class="grow soft">
      <strong>{{ DAILY.heading(day) }}</strong> {{ isOutdone ? DAILY.notCounted : DAILY.inShort }}
    </p>
    <RouterLink class="chip" to="/daily">{{ DAILY.calendar }}</RouterLink>
  </div>
  <RouterLink v-if="cutShort" class="chip" :to="gamePath(cutShort.id)">{{
    DAILY.finish(cutShort.day)
  }}</RouterLink>
</template>

<style scoped>
.daily-strip {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  padding: 0 0 var(--space-1) var(--space-1);
  line-height: 1.2;
}

strong {
  display: block;
  color: var(--fg-accent);
  font: 700 var(--text-m) / 1.3 var(--font-display);
}

/* On a phone's side larger type would take the sheet's room. */
@media (height <= 34rem) {
  .daily-strip {
    --text-m: 16px;
    --text-s: 14px;
  }
}
</style>
