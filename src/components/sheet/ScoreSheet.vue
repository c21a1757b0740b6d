<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import {
  isTurn,
  lateNotes,
  playedAlone,
  playerUp,
  roundsOf,
  winners,
  withSettledSeats,
  type Log,
  type Round,
  type TurnId,
} from '@/domain'
import type { Look } from '@/domain/people'
import { points } from '@/text/format'
import { SHEET } from '@/text/sheet'
import { absenceText } from '@/text/unranked'
import { useTableNames } from '../people/use-table-names'
import SheetCell from './SheetCell.vue'
import SheetNote from './SheetNote.vue'
import SheetPlayer from './SheetPlayer.vue'
import { useColumns } from './use-columns'
import { showFocused, useLatestInSight } from './use-in-sight'

/**
 * Every turn with running totals, or only the `latest` so many rounds. Given a height it scrolls,
 * and keeps the latest turn in sight. `looks` is by seat. A `low` one has no totals or notes, and less of a head.
 */
const props = defineProps<{
  log: Log
  looks: Look[]
  editable?: boolean
  latest?: number
  low?: boolean
}>()
defineEmits<{ edit: [turn: TurnId] }>()

const game = computed(() => props.log.game)
const up = computed(() => playerUp(game.value)?.id)
const won = computed(() => (up.value || playedAlone(game.value) ? null : winners(game.value)))
const names = useTableNames(() => game.value.players)
const seats = computed(() => game.value.players.map(({ id, status }) => id + status).join())
const rounds = computed((): Round[] => {
  const { round } = game.value
  const after = round - (props.latest ?? Infinity)
  const played = roundsOf({
    lines: withSettledSeats(
      props.log.lines.filter((line) => line.round > after && (!props.low || isTurn(line))),
    ),
  })
  return up.value && played.at(-1)?.number !== round
    ? [...played, { number: round, turns: {}, notes: [] }]
    : played
})

const columns = useColumns(useTemplateRef('ruler'), () => game.value.players)
const roomy = computed(() => columns.roomy)
useLatestInSight(useTemplateRef('scroller'), columns, props)
</script>

<template>
  <div
    ref="scroller"
    class="sheet"
    :class="{ wide: columns.isWide }"
    :style="`--in-sight: ${columns.inSight}rem`"
    role="group"
    :aria-label="SHEET.title"
    tabindex="0"
    @focusin="showFocused"
  >
    <div ref="ruler" />
    <p v-if="latest && game.round > latest" class="sheet-note">{{ SHEET.earlier }}</p>
    <!-- The roles are spelled out, since some browsers drop a table's own once its `display` is changed. -->
    <table role="table" :style="columns.style">
      <thead v-memo="[names, looks, seats, roomy, low, won]" role="rowgroup">
        <tr role="row">
          <th role="columnheader" scope="col" class="sheet-round">
            <span aria-hidden="true">{{ SHEET.roundShort }}</span>
            <span class="unseen">{{ SHEET.round }}</span>
          </th>
          <th
            v-for="(player, seat) in game.players"
            :key="player.id"
            role="columnheader"
            scope="col"
            :data-colour="looks[seat]?.colour"
          >
            <SheetPlayer
              :name="names[seat]"
              :look="looks[seat]"
              :cpu="player.cpu"
              :roomy
              :low
              :won="!!won?.includes(player)"
            />
            <small v-if="player.status === 'left'">{{ absenceText(player) }}</small>
          </th>
        </tr>
      </thead>
      <!-- A tap changes one round, so the others are not drawn again. -->
      <!-- eslint-disable vue/no-useless-template-attributes -- Vue does take v-memo beside v-for. -->
      <template
        v-for="{ number, turns, notes, early = [] } in rounds"
        :key="number"
        v-memo="[
          names,
          seats,
          roomy,
          editable,
          number === game.round && up,
          ...Object.values(turns),
          ...notes,
        ]"
      >
        <!-- A group of their own, since the first row of a group sets the width of its columns. -->
        <tbody v-if="early.length > 0" role="rowgroup">
          <tr v-for="(note, at) in early" :key="at" role="row">
            <SheetNote :note :players="game.players.length" />
          </tr>
        </tbody>
        <tbody role="rowgroup">
          <tr v-if="(up && number === game.round) || Object.keys(turns).length > 0" role="row">
            <th role="rowheader" scope="row" class="sheet-round">{{ number }}</th>
            <td v-for="{ id, name } in game.players" :key="id" role="cell">
              <SheetCell
                v-if="turns[id]"
                :line="turns[id]"
                :name
                :editable="!!editable"
                :roomy
                @edit="$emit('edit', turns[id].id)"
              />
              <span v-else-if="id === up && number === game.round" class="sheet-up">{{ SHEET.up }}</span>
            </td>
          </tr>
          <tr v-for="(note, at) in lateNotes({ notes, early })" :key="at" role="row">
            <SheetNote :note :players="game.players.length" />
          </tr>
        </tbody>
      </template>
      <!-- eslint-enable vue/no-useless-template-attributes -->
      <tfoot v-if="!low" role="rowgroup">
        <tr role="row">
          <th role="rowheader" scope="row" class="sheet-round">
            <span aria-hidden="true">=</span><span class="unseen">{{ SHEET.total }}</span>
          </th>
          <td v-for="{ id, total } in game.players" :key="id" role="cell">{{ points(total) }}</td>
        </tr>
      </tfoot>
    </table>
  </div>
</template>

<style scoped src="./sheet-wide.css" />
<style scoped>
.sheet {
  position: relative;
  display: flex;
  flex: auto;
  flex-direction: column;
  min-height: 0;
  background: var(--rounds-below);
  outline-offset: -3px;
  /* The columns are sized by the width, so that must not change with their height. With a gutter in
     place of the scroll bar, Chromium stops that much short of the last column. */
  overflow: hidden scroll;
  scrollbar-color: var(--fg-soft) transparent;
  scrollbar-width: thin;
  scroll-padding: 4.25rem 0 3rem 2rem;
}

/* Room that the table has not yet filled is ruled, like the rest of the page. */
.sheet::after {
  content: '';
  position: sticky;
  left: 0;
  flex: 1;
  background: linear-gradient(transparent 44px, var(--line) 0) 0 0 / 100% 45px;
  opacity: 0.5;
}

.sheet table {
  display: block;
  flex: none;
  border-spacing: 0;
}

/* Each round is laid out as a table of its own, so a new turn leaves the others as they are. */
.sheet table > * {
  display: table;
  width: 100%;
  table-layout: fixed;
  contain: layout style;
}

.sheet :is(th, td) {
  padding: 0;
  border-bottom: 1px solid var(--line);
  text-align: end;
  vertical-align: top;
}

.sheet :is(th, td) + :is(th, td) {
  border-inline-start: 1px solid var(--line);
}

.sheet :is(thead, tfoot) {
  position: sticky;
  z-index: 2;
  top: 0;
  bottom: 0;
  background: var(--paper);
}

.sheet thead {
  box-shadow: var(--rounds-above, none);
}

.sheet thead th {
  border-bottom: 3px solid var(--who-line, var(--line));
}

.sheet thead th + th {
  padding: var(--space-1) var(--cell-padding) var(--space-1) 2px;
  /* Between two rules, a white line shows on paper too. */
  box-shadow:
    0 1px var(--line),
    inset 0 -1px var(--line);
}

.sheet thead small {
  color: var(--fg-soft);
  font: var(--text-xs) var(--font);
}

.sheet tfoot :is(th, td) {
  padding: var(--space-2) var(--cell-padding);
  border-top: 3px double var(--fg);
  border-bottom: 0;
  background: var(--paper-shade);
  font-weight: 800;
}

.sheet tr .sheet-round {
  width: 1.5rem;
  color: var(--fg-soft);
  background: var(--paper);
  font-size: var(--text-xs);
  font-weight: 400;
  text-align: center;
  vertical-align: middle;
}

.sheet-up {
  display: grid;
  align-content: center;
  min-height: var(--target);
  padding-inline: var(--cell-padding);
  line-height: 1.2;
  color: var(--fg-accent);
  font-size: 0.875em;
  font-weight: 600;
}

.sheet :is(td, p).sheet-note {
  padding: 2px var(--space-2);
  color: var(--fg-soft);
  background: var(--fill);
  font-size: clamp(var(--text-xs), 0.85em, var(--text-s));
  line-height: 1.25;
  font-style: italic;
  text-align: start;
  overflow-wrap: anywhere;
}

/* On paper nothing scrolls, and the columns are those of the page. */
@media print {
  .sheet,
  .sheet.wide {
    display: block;
    overflow: visible;
    background: none;
    mask: none;
  }

  .sheet table {
    --cell-padding: 1mm !important;
    --column: calc(165mm / var(--players)) !important;
    --smallest-name: 6px;
    width: auto !important;
    padding: 0 !important;
    font-size: 9pt !important;
  }

  .sheet :is(thead, tfoot, tr .sheet-round) {
    position: static;
  }

  .sheet tbody {
    break-inside: avoid;
  }
}
</style>
