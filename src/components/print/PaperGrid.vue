<script setup lang="ts">
import { computed } from 'vue'
import { isTurn, playerUp, rankOf, type Log } from '@/domain'
import { points } from '@/text/format'
import { PAPER } from '@/text/print'
import { noteText } from '@/text/sheet'
import { rowsFor } from './layout'
import PaperTurn from './PaperTurn.vue'

/** The ruled part of a page, for some of the seats. Without a log it is blank. */
const { names, seats, log } = defineProps<{ names: string[]; seats: number[]; log: Log | null }>()

const rows = computed(() => rowsFor(log))
const columns = computed(() =>
  seats.map((seat) => {
    const player = log?.game.players[seat]
    const turns = log?.lines.filter(isTurn).filter((line) => line.player === player?.id) ?? []
    const farkles = turns.filter(
      ({ outcome, status }) => outcome.kind === 'farkle' && status === 'counted',
    ).length
    return { seat, player, farkles, up: !!log && player === playerUp(log.game) }
  }),
)
const over = computed(() => (log?.game.current === null ? log.game : null))
</script>

<template>
  <table class="paper-grid" :style="{ '--seats': seats.length }">
    <colgroup>
      <col class="paper-rounds" />
    </colgroup>
    <thead>
      <tr>
        <th rowspan="2" scope="col">{{ PAPER.round }}</th>
        <th v-for="{ seat, player } in columns" :key="seat" colspan="2" scope="col" class="paper-player">
          <bdi v-if="names[seat]" :style="{ '--letters': names[seat].length }">{{ names[seat] }}</bdi>
          <small v-else class="paper-no-name">{{ PAPER.name }}</small>
          <small>
            <i class="paper-tick">{{ player?.onBoard ? '✓' : '' }}</i> {{ PAPER.onBoard }}
          </small>
        </th>
      </tr>
      <tr class="paper-columns">
        <template v-for="seat in seats" :key="seat">
          <th scope="col" class="paper-turn">{{ PAPER.turn }}</th>
          <th scope="col">{{ PAPER.total }}</th>
        </template>
      </tr>
    </thead>
    <tbody>
      <template v-for="{ number, turns, notes } in rows" :key="number">
        <tr class="paper-round">
          <th scope="row">{{ number }}</th>
          <PaperTurn
            v-for="{ seat, player, up } in columns"
            :key="seat"
            :line="player && turns[player.id]"
            :up="up && number === log?.game.round"
          />
        </tr>
        <tr v-if="notes.length > 0" class="paper-notes">
          <td :colspan="1 + 2 * seats.length">
            <bdi v-for="(note, at) in notes" :key="at">{{ noteText(note) }}</bdi>
          </td>
        </tr>
      </template>
      <!-- Not a tfoot, which would repeat on every page. -->
      <tr class="paper-foot">
        <td />
        <td v-for="{ seat, player, farkles } in columns" :key="seat" colspan="2">
          <template v-if="over && player">
            <b>{{ points(player.total) }}</b>
            <small v-if="!over.abandoned">{{ PAPER.place(rankOf(over, player)) }}</small>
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
.paper-grid .paper-player,
.paper-grid .paper-foot td {
  border-left: var(--heavy);
}

.paper-grid .paper-player {
  position: relative;
  height: 3.5em;
  vertical-align: bottom;
}

.paper-player bdi {
  display: block;
  padding-top: 0.3em;
  font-size: min(1.25em, 230 * var(--mm) / var(--seats) / clamp(8, var(--letters), 14));
  line-height: 1.15;
  overflow-wrap: anywhere;
}

.paper-grid small {
  display: block;
  padding-block: 0.2em;
  font-size: 0.7em;
  font-weight: 400;
}

.paper-no-name {
  position: absolute;
  top: 0;
  left: 0.5em;
}

.paper-tick {
  display: inline-block;
  width: 1.2em;
  height: 1.2em;
  border: var(--light);
  border-color: currentColor;
  font-style: normal;
  line-height: 1;
  vertical-align: middle;
}

.paper-grid .paper-columns th {
  padding-block: 0.2em;
  border-bottom: var(--heavy);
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

.paper-notes bdi {
  display: block;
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
  text-align: center;
}

.paper-foot b {
  font-size: 1.15em;
}
</style>
