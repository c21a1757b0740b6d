<script setup lang="ts">
import { computed, useId } from 'vue'
import AppIcon from '@/components/base/AppIcon.vue'
import AppSwitch from '@/components/base/AppSwitch.vue'
import DottedLine from '@/components/base/DottedLine.vue'
import PagedList from '@/components/paper/PagedList.vue'
import type { Preview } from '@/composables/import'
import { dayOf } from '@/domain/days'
import { inPlaces, type NameMatch, type PaperPlayer } from '@/domain/paper'
import { nameKey, type Person } from '@/domain/people'
import { points, shownName, withDots } from '@/text/format'
import { HISTORY } from '@/text/history'
import { dayText, IMPORT } from '@/text/paper'

const { preview } = defineProps<{ preview: Preview }>()
const emit = defineEmits<{ match: [key: string, person: string] }>()
const replaces = defineModel<boolean>('replaces', { required: true })

const RESULTS_A_PAGE = 200
const PROBLEMS_A_PAGE = 10

const id = useId()
const results = computed(() => preview.plan.results)
const problems = computed(() => [...preview.sheet.problems, ...preview.plan.problems])
const mended = computed(() =>
  results.value.flatMap((result) => (result.mends ? IMPORT.mend(result, result.mends) : [])),
)

const about = computed(() => {
  const days = results.value.map(({ day }) => day).sort()
  const [first, last] = [days[0], days.at(-1)]
  const count = results.value.filter(({ isNew }) => !isNew).length
  return withDots([first && last && IMPORT.span(first, last), count > 0 && IMPORT.known({ count })])
})

const remarks = computed(() => {
  const today = dayOf(Date.now())
  const future = results.value.flatMap(({ day, line }) => (day > today ? line : []))
  return IMPORT.remarks({ ...preview.sheet, future })
})

/** A name may also be a misspelling of another that is new. */
const newcomersFor = (own: NameMatch): Person[] =>
  preview.names
    .filter((name) => name === own || [...preview.matches.values()].includes(name.newcomer))
    .map(({ newcomer }) => newcomer)

const nameOf = (player: PaperPlayer): string =>
  shownName((player.person && preview.matches.get(nameKey(player.name))) || player)
</script>

<template>
  <div class="import-head" role="status">
    <h2>{{ IMPORT.found({ count: results.length }) }}</h2>
    <p class="soft"><DottedLine :text="about" /></p>
  </div>
  <section v-if="problems.length > 0" class="card paper stack import-problems">
    <div>
      <h3>{{ IMPORT.problems({ count: problems.length }) }}</h3>
      <p class="soft">{{ IMPORT.problemsHint }}</p>
    </div>
    <PagedList v-slot="{ item }" :items="problems" :size="PROBLEMS_A_PAGE">{{
      IMPORT.problem(item)
    }}</PagedList>
  </section>
  <section v-if="mended.length > 0" class="card paper stack">
    <h3>{{ IMPORT.alike({ count: mended.length }) }}</h3>
    <PagedList v-slot="{ item }" :items="mended" :size="PROBLEMS_A_PAGE">{{ item }}</PagedList>
    <AppSwitch v-model="replaces" :label="IMPORT.replace" :hint="IMPORT.replaceHint" />
  </section>
  <section v-if="preview.names.length > 0" class="card paper stack">
    <h3>{{ IMPORT.who }}</h3>
    <div class="import-names">
      <template v-for="(name, at) in preview.names" :key="name.key">
        <label :for="id + at" dir="auto">{{ shownName(name) }}</label>
        <select
          :id="id + at"
          class="input"
          :value="preview.matches.get(name.key)?.id ?? ''"
          @change="emit('match', name.key, ($event.target as HTMLSelectElement).value)"
        >
          <option v-if="!name.likeliest" value="">{{ IMPORT.guest }}</option>
          <option v-for="person in preview.people" :key="person.id" :value="person.id">
            {{ shownName(person) }}
          </option>
          <option v-for="person in newcomersFor(name)" :key="person.id" :value="person.id">
            {{ IMPORT.newPlayer(person) }}
          </option>
        </select>
      </template>
    </div>
  </section>
  <div v-if="results.length + remarks.length > 0" class="card paper stack import-results">
    <div v-if="remarks.length > 0">
      <p v-for="remark in remarks" :key="remark" class="soft">{{ remark }}</p>
    </div>
    <PagedList v-slot="{ item }" :items="results" :size="RESULTS_A_PAGE">
      <p class="soft clip">{{ withDots([dayText(item.day), !item.isNew && IMPORT.isKnown, item.note]) }}</p>
      <p class="import-players" :class="{ soft: !item.isNew }">
        <span v-for="(player, seat) in inPlaces(item.players)" :key="seat" :class="{ won: player.won }">
          <AppIcon v-if="player.won" name="star" />
          <bdi>{{ nameOf(player) }}</bdi> {{ player.total === null ? '' : points(player.total) }}
          <span v-if="player.won" class="unseen">{{ HISTORY.winner }}</span>
        </span>
      </p>
    </PagedList>
  </div>
</template>

<style scoped>
.import-head {
  padding: var(--space-2) var(--space-1) 0;
}

.import-head h2 {
  font-size: var(--text-xl);
}

.import-problems h3 {
  color: var(--fg-danger);
}

.import-names {
  display: grid;
  grid-template-columns: fit-content(30%) minmax(0, 1fr);
  gap: var(--space-2);
  align-items: center;
  font-weight: 600;
  line-height: 1.2;
  overflow-wrap: anywhere;
}

.import-names select {
  padding-inline: var(--space-2) 0;
  font-weight: 400;
  text-overflow: ellipsis;
}

.import-players {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-4);
  overflow-wrap: anywhere;
}

.won {
  font-weight: 700;
}

.won svg {
  width: 1em;
  height: 1em;
  margin-inline-end: var(--space-1);
  color: var(--fg-accent);
  fill: var(--accent);
  vertical-align: -0.125em;
}
</style>
