<script setup lang="ts">
import { computed } from 'vue'
import type { Player } from '@/domain'
import type { Look } from '@/domain/people'
import type { RacePoint } from '@/domain/stats'
import { shownName, withDots } from '@/text/format'
import { REVIEW, turnName } from '@/text/review'
import { widthOf } from '@/text/width'
import { absenceText } from '@/text/unranked'
import FoldOut from '../base/FoldOut.vue'
import FigureTable from '../base/FigureTable.vue'
import PlayerToken from '../people/PlayerToken.vue'
import LineChart from './LineChart.vue'

/** A figure for each player after each turn: as a chart, at the turn that is being looked at, and as a table. */
const props = defineProps<{
  title: string
  alt: string
  players: Player[]
  looks: Look[]
  race: RacePoint[]
  rows: (number | null)[][]
  /** What the lines show, if not the `rows` as they are. */
  drawn?: (number | null)[][]
  /** The figures are totals, which those who leave keep. */
  ofTotals?: boolean
  ticks: number[]
  format: (value: number) => string
  marks: { at: number; seat: number; text: string }[]
}>()
const at = defineModel<number>({ required: true })

const names = computed(() => props.players.map(shownName))
/** The widest name, with room for the words beside a leaver's total. */
const letters = computed(() =>
  Math.max(
    ...props.players.map((player) =>
      widthOf(shownName(player) + (props.ofTotals ? absenceText(player) : '')),
    ),
  ),
)
const table = computed(() =>
  props.race.map((point, row) => ({
    name: turnName(point, props.players),
    cells: props.players.map(({ id }, seat) => {
      const value = props.rows[row]?.[seat] ?? null
      if (value !== null) return props.format(value)
      const gone = point.game.players.find((player) => player.id === id)
      return gone ? withDots([absenceText(gone), props.ofTotals && props.format(gone.total)]) : '–'
    }),
  })),
)
/** Whoever played the turn, once someone has stepped back from the end. */
const mover = computed(() => {
  const seat = props.players.findIndex(({ id }) => id === props.race[at.value]?.turn?.player)
  return seat >= 0 && at.value < props.race.length - 1 ? seat : undefined
})
</script>

<template>
  <section class="card paper stack chart-card">
    <h2>{{ title }}</h2>
    <LineChart
      class="chart-wide"
      :label="alt"
      :players
      :looks
      :rows="drawn ?? rows"
      :ticks
      :format
      :marks
      :cursor="at"
      :featured="mover"
      :ends="[REVIEW.start, REVIEW.round(race.at(-1)?.turn?.round ?? 1)]"
      @point="at = $event"
    />
    <slot />
    <ul class="chart-figures" :style="{ '--letters': letters }">
      <li v-for="(figure, seat) in table[at]?.cells" :key="seat">
        <PlayerToken :look="looks[seat]" :cpu="players[seat]?.cpu" />
        <bdi class="clip grow">{{ names[seat] }}</bdi> <strong>{{ figure }}</strong>
      </li>
    </ul>
    <FoldOut :title="REVIEW.asTable">
      <FigureTable :label="title" :headings="[REVIEW.turn, ...names]" :rows="table" />
    </FoldOut>
  </section>
</template>

<style scoped>
.card.chart-card {
  --gap: var(--space-2);
  --name-width: max-content;
  --chart-height: clamp(10rem, 28dvh, 20rem);
  padding-bottom: var(--space-1);
  break-inside: avoid;
}

/* On a phone the lines take some of the card's margin. */
@media screen and (width < 30rem) {
  .chart-wide {
    --lead: 10px;
    margin-inline: calc(-1 * var(--space-2));
  }
}

.chart-figures {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--letters) * 0.55em + 5.5em), 1fr));
  gap: var(--space-1) var(--space-5);
  font-size: var(--text-s);
}

/* A rule joins each name to its figure, which may stand nearer to the next name. */
.chart-figures li {
  border-bottom: 1px solid var(--line);
  display: flex;
  gap: var(--space-1);
  align-items: center;
}
</style>
