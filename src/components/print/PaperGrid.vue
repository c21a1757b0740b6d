<script setup lang="ts">
import { computed } from 'vue'
import { isTurn, playedAlone, playerUp, rankOf, winners, type Log, type Round, type Rules } from '@/domain'
import { points } from '@/text/format'
import { PAPER, paperNote, rowNotes } from '@/text/print'
import { columnWidth, hasTwoColumns, MOST_CLOSE_ROWS, type Seat, type Size } from './layout'
import { nameLayout } from './name-width'
import PaperSeat from './PaperSeat.vue'
import PaperTurn from './PaperTurn.vue'

/** The ruled part of a page, for the seats with these `numbers`. Without a log it is blank. */
const { seats, numbers, rules, rows, size, log } = defineProps<{
  seats: Seat[]
  numbers: number[]
  rules: Rules
  rows: Round[]
  size: Size
  log: Log | null
}>()

const paired = computed(() => hasTwoColumns(numbers.length, size))
const span = computed(() => (paired.value ? 2 : 1))
const width = computed(() => columnWidth(numbers.length, size))
const over = computed(() => (log?.game.current === null ? log.game : null))
const ranked = computed(() =>
  over.value && !over.value.abandoned && !playedAlone(over.value) ? over.value : null,
)
// A narrow column has room for the tick only if the rules give it a use.
const hasTick = computed(() => !over.value && (paired.value || rules.opening > 0))

const columns = computed(() =>
  numbers.map((number) => {
    const player = log?.game.players[number]
    const turns = log?.lines.filter(isTurn).filter((line) => line.player === player?.id) ?? []
    return {
      number,
      seat: seats[number] ?? { name: '' },
      player,
      farkles: turns.filter(({ outcome, status }) => outcome.kind === 'farkle' && status === 'counted')
        .length,
      up: !!log && player === playerUp(log.game),
      won: !!player && !!ranked.value && winners(ranked.value).includes(player),
    }
  }),
)
const names = computed(() =>
  nameLayout(
    columns.value.map(({ seat }) => seat.name),
    width.value,
  ),
)
const notes = computed(() => {
  const players = columns.value.flatMap(({ player }) => player?.id ?? [])
  return rows.map((row) => rowNotes(row, players))
})
</script>

<template>
  <table
    class="paper-grid"
    :class="{ close: over && rows.length <= MOST_CLOSE_ROWS }"
    :style="{ '--column': width, '--figure': width / span, '--rows': rows.length }"
  >
    <colgroup>
      <col class="paper-rounds" />
    </colgroup>
    <thead>
      <tr>
        <th :rowspan="span" scope="col">{{ PAPER.round }}</th>
        <PaperSeat
          v-for="{ number, seat, player, won } in columns"
          :key="number"
          v-bind="names"
          :colspan="span"
          :seat
          :won
          :has-tick
          :on-board="!!player?.onBoard"
        />
      </tr>
      <tr v-if="paired" class="paper-columns">
        <template v-for="number in numbers" :key="number">
          <th scope="col" class="paper-turn">{{ PAPER.turn }}</th>
          <th scope="col">{{ PAPER.total }}</th>
        </template>
      </tr>
    </thead>
    <tbody>
      <template v-for="(row, at) in rows" :key="row.number">
        <tr v-if="row.playOff && !rows[at - 1]?.playOff" class="paper-notes paper-play-off">
          <td :colspan="1 + span * numbers.length">
            {{ log?.game.playOff ? PAPER.playOff : PAPER.playOffIfLevel }}
          </td>
        </tr>
        <tr v-if="row.early?.length" class="paper-notes paper-early">
          <td :colspan="1 + span * numbers.length">
            <bdi v-for="(note, line) in row.early" :key="line">{{ paperNote(note) }}</bdi>
          </td>
        </tr>
        <tr v-if="!over || Object.keys(row.turns).length > 0" class="paper-round">
          <th scope="row">{{ row.number }}</th>
          <PaperTurn
            v-for="{ number, player, up } in columns"
            :key="number"
            :line="player && row.turns[player.id]"
            :up="up && row.number === log?.game.round"
            :paired
          />
        </tr>
        <tr v-if="notes[at]?.length" class="paper-notes">
          <td :colspan="1 + span * numbers.length">
            <bdi v-for="(note, line) in notes[at]" :key="line">{{ note }}</bdi>
          </td>
        </tr>
      </template>
      <!-- Not a tfoot, which would repeat on every page. -->
      <tr class="paper-foot">
        <td />
        <td v-for="{ number, player, farkles, won } in columns" :key="number" :colspan="span">
          <template v-if="over && player">
            <b :class="{ won }" :style="{ '--letters': points(player.total).length }">{{
              points(player.total)
            }}</b>
            <small v-if="ranked">{{ PAPER.place(rankOf(ranked, player), player) }}</small>
          </template>
          <small>{{ PAPER.farkles }} {{ over ? farkles : farkles || '' }}</small>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.paper-grid {
  width: 100%;
  border: var(--heavy);
  border-collapse: collapse;
  table-layout: fixed;
}

/* A finished game needs no room for a pencil, so its rows close up to leave the key on the page. */
.paper-grid.close {
  --row: clamp(1.3em, 40em / var(--rows), 1.9em);
}

.paper-rounds {
  width: 2em;
}

.paper-grid tr {
  break-inside: avoid;
}

.paper-grid th,
.paper-grid td {
  padding: 0 0.2em;
  border: var(--light);
  text-align: center;
}

.paper-grid .paper-turn,
.paper-grid .paper-seat,
.paper-grid .paper-foot td {
  border-left: var(--heavy);
}

.paper-grid thead tr:last-child th,
.paper-grid thead th:first-child {
  border-bottom: var(--heavy);
}

.paper-foot small {
  display: block;
  padding-block: 0.1em;
  font-size: 0.7em;
  font-weight: 400;
}

.paper-grid .paper-columns th {
  padding-block: 0.2em;
  font-size: 0.75em;
}

.paper-round {
  height: var(--row);
}

.paper-grid .paper-round th {
  padding: 0;
  white-space: nowrap;
  font-size: 0.85em;
  font-weight: 400;
}

.paper-notes {
  height: 0.1em;
}

.paper-grid .paper-notes td {
  padding: 0.2em 0.6em;
  font-size: 0.8em;
  font-style: italic;
  text-align: start;
}

.paper-grid .paper-play-off td {
  border-top: var(--heavy);
  font-style: normal;
  font-weight: 700;
}

.paper-play-off,
.paper-early {
  break-after: avoid;
}

/* The totals never begin a page, nor does a note that follows its round. */
.paper-foot,
.paper-notes:not(.paper-play-off, .paper-early) {
  break-before: avoid;
}

.paper-notes bdi {
  display: inline-block;
  margin-inline-end: 1em;
  overflow-wrap: anywhere;
}

.paper-notes bdi:not(:last-child)::after {
  content: ';';
}

.paper-foot {
  height: 1.6em;
}

.paper-grid .paper-foot td {
  padding: 0.2em 0.4em;
  border-top: var(--heavy);
  text-align: start;
}

.paper-grid .paper-foot td:has(b) {
  padding-inline: 0;
  text-align: center;
}

.paper-foot b {
  display: inline-block;
  margin-block: 0.15em;
  padding: 0.2em 0.25em;
  border: calc(0.55 * var(--mm)) solid transparent;
  border-radius: 1em;
  font-size: min(1.3em, 1.2 * var(--column) * var(--mm) / max(var(--letters), 6));
}

/* The winner's total is ringed, as it would be by hand. */
.paper-foot .won {
  border-color: currentColor;
}
</style>
