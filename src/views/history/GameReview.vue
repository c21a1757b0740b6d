<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import WorkBar from '@/components/data/WorkBar.vue'
import { fallingOut } from '@/components/review/chart-lines'
import ChartCard from '@/components/review/ChartCard.vue'
import HighlightsCard from '@/components/review/HighlightsCard.vue'
import LuckCard from '@/components/review/LuckCard.vue'
import { ticksFor } from '@/components/review/ticks'
import TurnStepper from '@/components/review/TurnStepper.vue'
import { useLooks } from '@/composables/looks'
import { useReview } from '@/composables/review'
import { useSolution } from '@/composables/solver'
import { playedAlone, seated, summaryOf, type Log } from '@/domain'
import {
  farkleCounts,
  lessonsOf,
  mayHaveLessons,
  notableHighlights,
  sharersOf,
  raceOf,
  showsSkill,
} from '@/domain/stats'
import { COACH } from '@/text/coach'
import { percent, points, sentences } from '@/text/format'
import { asSentence } from '@/text/game'
import { earlyEndText } from '@/text/history'
import { luckInReview } from '@/text/result'
import { basisText, leaversText, leftOutText, REVIEW, storyText } from '@/text/review'
import ResultHead from './ResultHead.vue'
import ReviewLessons from './ReviewLessons.vue'

/** The race goes at least this high, so that its rules are round numbers. */
const LEAST_TOP = 500
/** With more names, a chart needs the whole width of an upright tablet. */
const MOST_IN_A_NARROW_CHART = 4
const CHANCE_TICKS = [0, 0.25, 0.5, 0.75, 1]

const { log } = defineProps<{ id: string; log: Log }>()
const alone = computed(() => playedAlone(log.game))
const solver = useSolution(() => (alone.value ? null : log.game.rules))
const { review, progress, isStale } = useReview(
  () => log,
  () => solver.solution.value ?? (alone.value || solver.state.value === 'failed' ? null : undefined),
)

const players = computed(() => log.game.players)
const looks = useLooks(() => players.value)
const summary = computed(() => summaryOf(log))
const story = computed(() => storyText(log))
const detail = computed(() =>
  sentences([
    leaversText(log),
    asSentence(earlyEndText(summary.value)),
    review.value && luckInReview(review.value, log.game),
  ]),
)
const race = computed(() => raceOf(log))
const totals = computed(() => race.value.map((point) => point.totals))
const ticks = computed(() => ticksFor([LEAST_TOP, ...totals.value.flat().map(Number)]))
const highlights = computed(() =>
  notableHighlights(log).map((one) => ({ ...one, sharers: sharersOf(log, one) })),
)
const farkles = computed(() => farkleCounts(log))
const seeksLessons = computed(() => mayHaveLessons(log))
/** An exact solution may yet judge any turn that was played by two. */
const isSolving = computed(
  () =>
    (solver.state.value === 'solving' || isStale.value) &&
    race.value.some(({ game }) => seated(game).length === 2),
)
/** With more players the figures stay estimates. */
const mayTurnExact = computed(() => isSolving.value && players.value.length === 2)
const done = computed(() => (solver.progress.value + progress.value) / 2)

/** Each with its place on the charts. */
const lessons = computed(() =>
  (review.value ? lessonsOf(review.value) : []).map((mistake, rank) => ({
    mistake,
    text: points(rank + 1),
    seat: players.value.findIndex(({ id }) => id === mistake.player.id),
    at: race.value.findIndex(
      ({ turn }) => turn?.player === mistake.player.id && turn.round === mistake.round,
    ),
  })),
)

const hasLessons = computed(() => !!review.value && (lessons.value.length > 0 || showsSkill(review.value)))

/** The point of the race that is being looked at. */
const at = shallowRef(0)
watch(race, ({ length }) => (at.value = length - 1), { immediate: true })
const chart = computed(() => ({
  players: players.value,
  looks: looks.value,
  race: race.value,
  marks: lessons.value,
}))
</script>

<template>
  <ResultHead :summary :title="story" :detail />
  <div
    class="review"
    :class="{
      'charts-only': !seeksLessons && !hasLessons && !alone,
      many: players.length > MOST_IN_A_NARROW_CHART,
    }"
  >
    <div class="review-column">
      <div v-if="!review && seeksLessons" class="card paper review-first">
        <WorkBar :label="REVIEW.working" :done />
      </div>
      <ReviewLessons
        v-else-if="hasLessons"
        :id
        class="review-first"
        :log
        :lessons
        :looks
        :solution="solver.solution.value"
        :is-solving
      />
      <HighlightsCard v-if="highlights.length > 0" :highlights :players :looks />
      <template v-if="review">
        <LuckCard :review :farkles />
        <p class="soft">
          {{ mayTurnExact ? COACH.meanwhile : basisText(review, solver.solution.value !== null) }}
          {{ leftOutText(review.leftOut) }}
        </p>
      </template>
    </div>
    <div class="stack review-first">
      <ChartCard
        v-model="at"
        v-bind="chart"
        :title="REVIEW.race"
        :alt="REVIEW.raceAlt"
        :rows="totals"
        of-totals
        :ticks
        :format="points"
      >
        <TurnStepper v-model="at" :race :game="log.game" />
      </ChartCard>
      <ChartCard
        v-if="review && !alone"
        v-model="at"
        v-bind="chart"
        :title="REVIEW.chances"
        :alt="REVIEW.chancesAlt"
        :rows="review.chances"
        :drawn="fallingOut(review.chances)"
        :ticks="CHANCE_TICKS"
        :format="percent"
      />
      <div v-else-if="!alone && !seeksLessons" class="card paper">
        <WorkBar :label="REVIEW.workingOnChances" :done />
      </div>
    </div>
  </div>
</template>

<style scoped>
.review,
.review-column {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-3);
  align-items: start;
}

@media screen and (width < 48rem) {
  .review-column {
    display: contents;
  }

  .review-first {
    order: -1;
  }
}

@media screen and (width >= 48rem) {
  .review {
    grid-template-columns: minmax(20rem, 2fr) minmax(0, 3fr);
  }
}

/* A game of typed totals has little beside its charts, so they take the width, and side by side where there is more. */
@media screen and (48rem <= width < 60rem) {
  .review:is(.charts-only, .many) {
    grid-template-columns: minmax(0, 1fr);
  }

  .many > .review-column {
    display: contents;
  }

  :is(.charts-only, .many) .review-first {
    order: -1;
  }
}

@media screen and (width >= 60rem) {
  .review.charts-only {
    grid-template: auto 1fr / minmax(0, 1fr) minmax(0, 1fr);
  }

  .charts-only > .stack {
    display: contents;
  }

  .charts-only > .stack > :first-child {
    grid-area: 1 / 1 / 3;
  }

  .charts-only > .review-column {
    grid-area: 2 / 2;
  }
}

/* Chromium lets the cards of a grid run into each other once one has moved to the next page. */
@media print {
  .review,
  .review > * {
    display: block;
  }
}
</style>
