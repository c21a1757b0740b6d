<script setup lang="ts">
import { computed } from 'vue'
import type { Look, Person } from '@/domain/people'
import { trendOf } from '@/domain/training'
import { day, percentage, points, timeOfDay, withDots } from '@/text/format'
import { REVIEW } from '@/text/review'
import { costInWords, DECISIONS } from '@/text/training'
import FigureTable from '../base/FigureTable.vue'
import FoldOut from '../base/FoldOut.vue'
import LineChart from '../review/LineChart.vue'
import { ticksFor } from '../review/ticks'

/** What a person's choices cost, game by game and oldest first: in points, or of the chance to win. */
const { games, inPoints } = defineProps<{
  games: { at: number; cost: number; estimated: boolean }[]
  inPoints: boolean
  person: Person
  look: Look | undefined
}>()

/** The chart goes at least this high, so that its rules are whole numbers. */
const LEAST_TOP = 6

const trend = computed(() => trendOf(games.map(({ cost }) => cost)))
const quality = computed(() => DECISIONS.quality(trend.value, inPoints))
const isEstimate = computed(() => games.some(({ estimated }) => estimated))
const heights = computed(() => games.map(({ cost }) => (inPoints ? cost : cost * 100)))
const ticks = computed(() => ticksFor([LEAST_TOP, ...heights.value]))
const format = (value: number): string =>
  inPoints ? points(value) : percentage(value, Number.isInteger(value) ? 0 : 1)
/** Games of one day are told apart by their times. */
const ends = computed((): [string, string] => {
  const [first, last] = [games[0]?.at ?? 0, games.at(-1)?.at ?? 0]
  const when = day(first) === day(last) ? timeOfDay : day
  return [when(first), when(last)]
})
const rows = computed(() =>
  games.toReversed().map(({ at, cost }) => ({
    name: withDots([day(at), timeOfDay(at)]),
    cells: [costInWords(cost, inPoints)],
  })),
)
</script>

<template>
  <div>
    <h3 v-if="quality">{{ quality }}</h3>
    <p :class="{ soft: quality }">
      {{ DECISIONS.headline(trend, inPoints, isEstimate) }} {{ DECISIONS.before(trend, inPoints) }}
    </p>
  </div>
  <template v-if="games.length > 1">
    <LineChart
      class="cost-chart"
      :label="DECISIONS.chart"
      :players="[person]"
      :looks="look ? [look] : []"
      :rows="heights.map((height) => [height])"
      :ticks
      :format
      :ends
    />
    <FoldOut :title="REVIEW.asTable">
      <FigureTable :label="DECISIONS.title" :headings="[DECISIONS.game, DECISIONS.cost]" :rows />
    </FoldOut>
  </template>
</template>

<style scoped>
.cost-chart {
  --chart-height: 7rem;
}
</style>
