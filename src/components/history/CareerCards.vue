<script setup lang="ts">
import { computed } from 'vue'
import { RIVAL_IDS, STRENGTHS } from '@/domain'
import type { Look } from '@/domain/people'
import type { Career } from '@/domain/stats'
import { shownName } from '@/text/format'
import { rivalName } from '@/text/rivals'
import { careerFigures, PLAYERS } from '@/text/history-players'
import { STRENGTH_NAMES } from '@/text/scoring'
import MeetingsCard from './MeetingsCard.vue'

const { career, people } = defineProps<{
  career: Career
  people: { id: string; name: string; look: Look | undefined }[]
}>()

const againstPeople = computed(() =>
  people.flatMap((person) => {
    const met = career.againstPeople.get(person.id)
    return met ? { name: shownName(person), look: person.look, met } : []
  }),
)
const againstCpus = computed(() => [
  ...STRENGTHS.flatMap((cpu) => {
    const met = career.againstCpus.get(cpu)
    return met ? { name: STRENGTH_NAMES[cpu], met } : []
  }),
  ...RIVAL_IDS.flatMap((rival) => {
    const met = career.againstRivals.get(rival)
    return met ? { name: rivalName(rival), met } : []
  }),
])
</script>

<template>
  <dl class="card paper career-figures">
    <div v-for="{ label, value } in careerFigures(career)" :key="label">
      <dt class="soft">{{ label }}</dt>
      <dd>{{ value }}</dd>
    </div>
  </dl>
  <div v-if="againstPeople.length + againstCpus.length > 0" class="stack career-meetings">
    <MeetingsCard :title="PLAYERS.headToHead" :rows="againstPeople">
      <p class="soft">{{ PLAYERS.meetingsHint }}</p>
    </MeetingsCard>
    <MeetingsCard :title="PLAYERS.cpus" :rows="againstCpus">
      <p class="soft">{{ PLAYERS.cpusHint }}</p>
    </MeetingsCard>
  </div>
</template>

<style scoped>
.career-meetings {
  grid-row: span 3;
}

.career-figures {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-4) var(--space-2);
  text-align: center;
}

.career-figures div {
  display: flex;
  flex: 1 1 max(5rem, 28%);
  flex-direction: column-reverse;
  justify-content: start;
  line-height: 1.2;
}

.career-figures dd {
  font-size: min(2rem, 7vw);
  font-weight: 800;
  white-space: nowrap;
}
</style>
