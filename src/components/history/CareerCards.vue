<script setup lang="ts">
import { computed } from 'vue'
import { STRENGTHS } from '@/domain'
import type { Career, Meetings } from '@/domain/stats'
import { points, shownName } from '@/text/format'
import { careerFigures, PLAYERS } from '@/text/history-players'
import { STRENGTH_NAMES } from '@/text/scoring'
import FigureTable from '../base/FigureTable.vue'

const props = defineProps<{ career: Career; people: { id: string; name: string }[] }>()

const HEADINGS = [PLAYERS.opponent, PLAYERS.meetings.ahead, PLAYERS.meetings.level, PLAYERS.meetings.behind]

const row = (name: string, met: Meetings | undefined): { name: string; cells: string[] }[] =>
  met ? [{ name, cells: [met.ahead, met.level, met.behind].map(points) }] : []

const tables = computed(() => {
  const { againstPeople, againstCpus } = props.career
  return [
    {
      title: PLAYERS.headToHead,
      rows: props.people.flatMap(({ id, name }) => row(shownName({ name }), againstPeople.get(id))),
    },
    { title: PLAYERS.cpus, rows: STRENGTHS.flatMap((cpu) => row(STRENGTH_NAMES[cpu], againstCpus.get(cpu))) },
  ].filter(({ rows }) => rows.length > 0)
})
</script>

<template>
  <dl class="card paper career-figures">
    <div v-for="{ label, value } in careerFigures(career)" :key="label">
      <dt class="soft">{{ label }}</dt>
      <dd>{{ value }}</dd>
    </div>
  </dl>
  <section v-for="{ title, rows } in tables" :key="title" class="card paper">
    <h2>{{ title }}</h2>
    <FigureTable :label="title" :headings="HEADINGS" :rows />
  </section>
</template>

<style scoped>
.career-figures {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(5rem, 28%), 1fr));
  gap: var(--space-4) var(--space-2);
  text-align: center;
}

.career-figures div {
  display: flex;
  flex-direction: column-reverse;
  justify-content: start;
  line-height: 1.2;
}

.career-figures dd {
  font-size: min(var(--text-xl), 5.6vw);
  font-weight: 700;
  white-space: nowrap;
}
</style>
