<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { longestStreak, monthAfter, monthOf, personalBest, streakOn, type DailyAttempt } from '@/domain/daily'
import type { Day } from '@/domain/days'
import { CALENDAR, DAILY } from '@/text/daily'
import { points } from '@/text/format'
import AppIcon from '../base/AppIcon.vue'
import { dailyPath } from '../paths'
import { firstWeekday, weeksOf } from './weeks'

/** The streak, the personal best and a month of results. The `chosen` date is the one whose result is shown. */
const { counted, today, chosen } = defineProps<{ counted: Map<Day, DailyAttempt>; today: Day; chosen: Day }>()

const month = shallowRef(monthOf(chosen))
watch(
  () => chosen,
  (day) => (month.value = monthOf(day)),
)

const played = computed(() => new Map([...counted].filter(([, { lastEntry }]) => lastEntry)))
/** A clock that was set back leaves results in later months. */
const months = computed(() => [today, ...played.value.keys()].map(monthOf))
const hasEarlier = computed(() => months.value.some((other) => other < month.value))
const hasLater = computed(() => months.value.some((other) => other > month.value))
const weeks = computed(() =>
  weeksOf(month.value, firstWeekday()).map((week) =>
    week.map((day) => ({
      day,
      date: Number(day.slice(-2)),
      inMonth: monthOf(day) === month.value,
      attempt: played.value.get(day),
    })),
  ),
)
const best = computed(() => personalBest(counted))
const figures = computed(() => [
  { label: CALENDAR.streak, value: streakOn(counted, today) },
  { label: CALENDAR.longest, value: longestStreak(counted) },
  { label: DAILY.best, value: best.value?.total ?? 0 },
])
</script>

<template>
  <section class="card paper calendar" :aria-label="DAILY.calendar">
    <dl v-if="best" class="calendar-figures">
      <div v-for="{ label, value } in figures" :key="label">
        <dt class="soft">{{ label }}</dt>
        <dd>{{ points(value) }}</dd>
      </div>
    </dl>
    <header>
      <button
        class="button quiet icon"
        :aria-label="CALENDAR.earlier"
        :aria-disabled="!hasEarlier"
        data-repeats
        @click="hasEarlier && (month = monthAfter(month, -1))"
      >
        <AppIcon name="back" />
      </button>
      <h2 class="grow" aria-live="polite">{{ CALENDAR.month(month) }}</h2>
      <button
        class="button quiet icon"
        :aria-label="CALENDAR.later"
        :aria-disabled="!hasLater"
        data-repeats
        @click="hasLater && (month = monthAfter(month, 1))"
      >
        <AppIcon name="next" />
      </button>
    </header>
    <table>
      <thead>
        <tr>
          <th
            v-for="{ day } in weeks[0]"
            :key="day"
            class="label"
            scope="col"
            :abbr="CALENDAR.weekday(day, 'long')"
          >
            {{ CALENDAR.weekday(day, 'narrow') }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(week, at) in weeks" :key="at">
          <td v-for="{ day, date, inMonth, attempt } in week" :key="day" :class="{ today: day === today }">
            <RouterLink
              v-if="attempt && inMonth"
              class="day"
              :class="{ done: !attempt.round, best: attempt === best }"
              :to="dailyPath(attempt.id)"
              replace
              :aria-current="day === chosen"
            >
              <span class="unseen">{{ CALENDAR.attempt(attempt) }}</span>
              <span aria-hidden="true">{{ date }}</span>
              <b aria-hidden="true">{{ attempt.round ? '…' : points(attempt.total) }}</b>
            </RouterLink>
            <span v-else-if="inMonth" class="day" :aria-current="day === today ? 'date' : undefined">{{
              date
            }}</span>
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.card.calendar {
  container-type: inline-size;
  padding: var(--space-2) var(--space-1);
  text-align: center;
}

.calendar-figures {
  display: flex;
  gap: var(--space-4);
  margin: 0 var(--space-3) var(--space-1);
  padding-block: var(--space-1) var(--space-3);
  border-bottom: 1px solid var(--line);
  line-height: 1.15;
}

.calendar-figures div {
  display: flex;
  flex: 1 1 auto;
  flex-direction: column-reverse;
  justify-content: start;
}

.calendar-figures dd {
  font-size: var(--text-xl);
  font-weight: 700;
}

header {
  display: flex;
  align-items: center;
}

table {
  width: 100%;
  border-spacing: 2px;
  table-layout: fixed;
}

td {
  padding: 0;
}

.day {
  position: relative;
  display: grid;
  align-content: start;
  min-height: var(--target);
  padding-top: 3px;
  border: 1px solid transparent;
  border-radius: 9px;
  color: var(--fg-soft);
  font-size: min(var(--text-s), 4.4cqi);
  line-height: 1.25;
  text-decoration: none;
  white-space: nowrap;
}

.day b {
  font-size: min(var(--text-s), 3.4cqi);
  letter-spacing: -0.03em;
}

a.day {
  border: 1px dashed var(--fg-soft);
  color: var(--fg);
}

a.day.done {
  border: 1px solid transparent;
  color: var(--paper);
  background: var(--fg-good);
}

a.day.best {
  color: var(--on-accent);
  background: var(--accent);
}

.best::after {
  content: '★';
  position: absolute;
  inset: 0 2px auto auto;
  font-size: 0.7em;
}

.today .day {
  font-weight: 800;
}

.day[aria-current='true'],
.day[aria-current='date'] {
  box-shadow:
    0 0 0 1px var(--paper),
    0 0 0 2.5px var(--fg);
}
</style>
