<script setup lang="ts">
import { computed } from 'vue'
import AppIcon from '@/components/base/AppIcon.vue'
import WorkBar from '@/components/data/WorkBar.vue'
import CostChart from '@/components/training/CostChart.vue'
import { useLookOf } from '@/composables/looks'
import { useDecisions, useTrainingGames } from '@/composables/training/decisions'
import { personWithId } from '@/domain/people'
import { habitsIn } from '@/domain/training'
import { sentences } from '@/text/format'
import { DECISIONS, PUZZLES } from '@/text/training'

/** What a person's choices have cost in their recent games, and any habit that they show. */
const props = defineProps<{ person: string }>()

const lookOf = useLookOf()
const training = useTrainingGames()
const { judged, progress, isRead, failed } = useDecisions(
  () => training.value,
  () => props.person,
)

const who = computed(() => personWithId(training.value?.people ?? [], props.person))
/** A daily has no name on it, and half a game would flatter the figures. */
const own = computed(() => judged.value.filter(({ person, game }) => person && game.shelf === 'finished'))
const habits = computed(() => habitsIn(own.value.map(({ slips }) => slips)).map(DECISIONS.habit))
const notes = computed(() =>
  sentences([
    own.value.some(({ cost, inPoints }) => !inPoints && cost > 1) && DECISIONS.summed,
    own.value.some(({ game }) => game.ladder) && DECISIONS.withLadder,
    habits.value.length === 0 && DECISIONS.noHabit,
  ]),
)
const charts = computed(() =>
  [false, true].flatMap((inPoints) => {
    const games = own.value.filter((seat) => seat.inPoints === inPoints).toReversed()
    return games.length > 0
      ? {
          inPoints,
          games: games.map(({ game, cost, estimated }) => ({ at: game.startedAt, cost, estimated })),
        }
      : []
  }),
)
</script>

<template>
  <section v-if="who && isRead" class="card paper stack decisions">
    <h2>{{ DECISIONS.title }}</h2>
    <WorkBar v-if="progress !== null" :label="PUZZLES.looking" :done="progress" />
    <p v-else-if="own.length === 0">{{ failed ? PUZZLES.missing.unsolved : DECISIONS.empty }}</p>
    <template v-else>
      <div v-for="{ name, detail } in habits" :key="name" class="habit">
        <AppIcon name="bulb" />
        <div>
          <h3>{{ name }}</h3>
          <p>{{ detail }}</p>
        </div>
      </div>
      <CostChart
        v-for="chart in charts"
        :key="+chart.inPoints"
        v-bind="chart"
        :person="who"
        :look="lookOf(who)"
      />
      <p v-if="notes" class="soft">{{ notes }}</p>
      <RouterLink class="button" :to="{ path: '/puzzles', query: { player: person } }">{{
        PUZZLES.title
      }}</RouterLink>
    </template>
  </section>
</template>

<style scoped>
.habit {
  display: flex;
  gap: var(--space-2);
  padding: var(--space-3);
  border-radius: var(--radius);
  background: var(--fill);
}

.habit .app-icon {
  flex: none;
  color: var(--fg-accent);
}

.habit p {
  font-size: var(--text-s);
}
</style>
