<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import type { Player } from '@/domain'
import type { Look } from '@/domain/people'
import { shownName } from '@/text/format'
import { tableNames } from '@/text/short-names'
import { absenceText } from '@/text/unranked'
import { widthOf } from '@/text/width'
import { useBox } from '../base/use-box'
import { isThin, lineThrough, scaleOf, ticksWithin, type Line, type Rows } from './chart-lines'
import ChartMarks from './ChartMarks.vue'
import ChartNames from './ChartNames.vue'
import { spread } from './spread'

/** A line for each player, named at its end. It is `--chart-height` high, or as high as the names need. */
const { players, looks, rows, ticks, marks, cursor, featured } = defineProps<{
  label: string
  players: readonly Pick<Player, 'name' | 'cpu' | 'place'>[]
  looks: readonly Look[]
  rows: Rows
  /** The values that get a rule, from the lowest to the highest. */
  ticks: number[]
  format: (value: number) => string
  /** What the first and the last point are called. */
  ends?: [string, string]
  /** Points on a player's line that get a numbered flag. */
  marks?: { at: number; seat: number; text: string }[]
  /** The point that is being looked at. */
  cursor?: number
  /** The line that stands out from the rest. */
  featured?: number
}>()
const emit = defineEmits<{ point: [at: number] }>()

/** In rem: from one name to the next, where they crowd. */
const SLOT = { oneLine: 1.2, twoLines: 1.8 }
/** In letters. */
const LONG_NAME = 10

/** With few enough players, a name of several words can take two lines. */
const MOST_IN_TWO_LINES = 5
const isTwoWords = (name: string): boolean => name.includes(' ') && name.length > 9

const inTwoLines = computed(
  () => players.length <= MOST_IN_TWO_LINES && players.some((player) => isTwoWords(shownName(player))),
)
const slot = computed(() => SLOT[inTwoLines.value ? 'twoLines' : 'oneLine'])
const box = useBox(useTemplateRef('plot'))
const scale = computed(() => scaleOf(rows, ticks))
const isSmallPhone = useMediaQuery('(width < 24rem)')
/** The figures keep their own column, unless it and long names would leave the lines too little width. */
const within = computed(() =>
  isSmallPhone.value && players.some((player) => widthOf(shownName(player)) >= LONG_NAME)
    ? ticksWithin(rows, ticks)
    : null,
)

const lines = computed(() => {
  const all = tableNames(players).map((name, seat) => ({
    ...lineThrough(rows.flatMap((_, at) => scale.value.pointOf(at, seat) ?? [])),
    seat,
    name,
    cpu: players[seat]?.cpu,
    look: looks[seat],
    absence: rows.at(-1)?.[seat] === null ? absenceText({ status: 'left', ...players[seat] }) : '',
  }))
  const drawn = all.filter(({ path }) => path)
  const { height, rem } = box.value
  const places = spread(
    drawn.map(({ end }) => end.y),
    100 / Math.max(players.length - 1, 1, height / rem / slot.value),
  )
  return drawn.map((line, at) => ({ ...line, place: places[at] ?? 0 }))
})
/** So that the leader's line lies on top. */
const lowestFirst = computed(() => lines.value.toSorted((a, b) => b.end.y - a.end.y))

/** The one person among CPUs is drawn in full, wherever they are. */
function emphasisOf(line: Line & { seat: number }): string | undefined {
  if (featured !== undefined) return line.seat === featured ? 'featured' : 'faded'
  const standsOut = !players[line.seat]?.cpu && players.filter(({ cpu }) => !cpu).length === 1
  return !standsOut && isThin(line, lines.value) ? 'thin' : undefined
}

const dots = computed(() => {
  const atCursor = cursor === undefined ? [] : players.map((_, seat) => ({ at: cursor, seat, text: '' }))
  return [...atCursor, ...(marks ?? [])].flatMap(({ at, seat, text }) => {
    const point = scale.value.pointOf(at, seat)
    const isOnTop = rows[at]?.every((value) => (value ?? 0) <= (rows[at]?.[seat] ?? 0))
    return point ? { ...point, isOnTop, text, colour: looks[seat]?.colour } : []
  })
})

function point({ currentTarget, clientX }: PointerEvent): void {
  const { left, width } = (currentTarget as Element).getBoundingClientRect()
  const share = Math.max(0, Math.min(1, (clientX - left) / width))
  emit('point', Math.round(share * (rows.length - 1)))
}
</script>

<template>
  <div
    class="chart"
    :class="{ within }"
    role="img"
    :aria-label="label"
    :style="{ '--slots': players.length, '--slot': `${slot}rem` }"
  >
    <div class="chart-ticks">
      <span v-for="tick in within ?? ticks" :key="tick" :style="{ top: `${scale.yOf(tick)}%` }">{{
        format(tick)
      }}</span>
    </div>
    <div ref="plot" class="chart-plot" @pointerup="point" @pointermove="$event.buttons && point($event)">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path v-for="tick in ticks" :key="tick" class="chart-rule" :d="`M0 ${scale.yOf(tick)}H100`" />
        <path v-if="cursor !== undefined" class="chart-cursor" :d="`M${scale.xOf(cursor)} 0V100`" />
        <g
          v-for="line in lowestFirst"
          :key="line.seat"
          class="chart-line"
          :data-colour="line.look?.colour"
          :class="emphasisOf(line)"
        >
          <polyline class="chart-edge" :points="line.path" />
          <polyline :points="line.path" />
          <path v-if="line.absence" class="chart-lead" :d="`M${line.end.x} ${line.end.y}H100`" />
        </g>
      </svg>
      <ChartMarks :dots :plot="box" />
    </div>
    <ChartNames :lines :in-two-lines />
    <div v-if="ends" class="chart-ends">
      <span v-for="end in ends" :key="end">{{ end }}</span>
    </div>
  </div>
</template>

<style scoped>
.chart {
  display: grid;
  grid-template-rows: max(var(--chart-height, 12rem), (var(--slots) - 1) * var(--slot));
  grid-template-columns: auto minmax(0, 1fr) var(--lead, var(--space-4)) fit-content(36%);
  padding-block: calc(var(--slot) / 2);
  color: var(--fg-soft);
  font-size: var(--text-xs);
  user-select: none;
  -webkit-user-select: none;
  print-color-adjust: exact;
}

.chart:has(.chart-ends) {
  padding-bottom: 0;
}

/* Figures share one cell, so that the widest sets the column, and each moves down to its own height. */
.chart-ticks {
  display: grid;
  grid-template: 100% / minmax(0, auto);
  align-items: start;
  padding-right: var(--space-2);
  text-align: end;
}

.chart-ticks > span {
  position: relative;
  grid-area: 1 / 1;
  translate: 0 -50%;
}

.chart.within {
  padding-top: max(1.6em, var(--slot) / 2);
}

.within .chart-ticks {
  width: 0;
  padding: 0;
}

.within .chart-ticks > span {
  width: max-content;
  line-height: 1.2;
  translate: 0 -100%;
}

.chart-plot {
  position: relative;
  touch-action: pan-y pinch-zoom;
}

.chart-plot > svg {
  display: block;
  width: 100%;
  height: 100%;
  overflow: visible;
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.chart-plot > svg * {
  stroke: var(--who-ink);
  vector-effect: non-scaling-stroke;
}

/* From a line that stops early, on towards its name. */
.chart-lead {
  stroke-dasharray: 0 3;
  stroke-width: 1.25;
}

.chart .chart-plot .chart-rule {
  stroke: var(--line);
}

.chart .chart-plot .chart-cursor {
  stroke: var(--fg-soft);
  stroke-width: 1.5;
}

/* A line has its player's own colour, and an edge in their ink, without which a pale one would be lost on paper. */
.chart-line {
  --width: 2.25px;
  transition: opacity var(--quick);
}

.chart-line.featured {
  --width: 3.25px;
}

.chart-line.thin {
  --width: 0.25px;
  opacity: 0.6;
}

.chart .chart-edge {
  stroke-width: calc(var(--width) + 1.25px);
}

.chart .chart-edge + polyline {
  stroke: var(--who-line);
  stroke-width: var(--width);
}

.chart-plot .faded {
  opacity: 0.5;
}

.chart-ends {
  display: flex;
  grid-column: 2;
  gap: var(--space-2);
  justify-content: space-between;
  padding-top: var(--space-2);
  text-align: end;
}
</style>
