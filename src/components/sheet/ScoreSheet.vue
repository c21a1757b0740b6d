<script setup lang="ts">
import { computed, onBeforeUnmount, onMounted, ref, useTemplateRef, watch } from 'vue'
import { playerUp, roundsOf, type Log, type Round, type TurnId } from '@/domain'
import { points, shownName } from '@/text/format'
import { noteText, SHEET } from '@/text/sheet'
import SheetCell from './SheetCell.vue'

/**
 * Every turn with running totals, or only the `latest` so many rounds. Given a height it scrolls,
 * and keeps the turn in play in sight.
 */
const props = defineProps<{ log: Log; editable?: boolean; latest?: number }>()
defineEmits<{ edit: [turn: TurnId] }>()

const ROOMY_COLUMN_PX = 150

const game = computed(() => props.log.game)
const up = computed(() => playerUp(game.value)?.id)
const seats = computed(() => game.value.players.map(({ id }) => id).join())
const rounds = computed((): Round[] => {
  const { round } = game.value
  const after = round - (props.latest ?? Infinity)
  const played = roundsOf({ lines: props.log.lines.filter((line) => line.round > after) })
  return up.value && played.at(-1)?.number !== round
    ? [...played, { number: round, turns: {}, notes: [] }]
    : played
})

const scroller = useTemplateRef('scroller')
const width = ref(0)
const roomy = computed(() => width.value / game.value.players.length >= ROOMY_COLUMN_PX)
// A frame later, since the new layout resizes the very box that is being observed.
const sizes = new ResizeObserver(([box]) =>
  requestAnimationFrame(() => (width.value = box?.contentRect.width ?? 0)),
)
onMounted(() => scroller.value && sizes.observe(scroller.value))
onBeforeUnmount(() => sizes.disconnect())

function showLatest(): void {
  const sheet = scroller.value
  const column = sheet?.querySelector('.sheet-up')?.closest('td')
  const left = sheet && column ? column.offsetLeft + column.offsetWidth - sheet.clientWidth : 0
  sheet?.scrollTo({ top: sheet.scrollHeight, left })
}

// In the next frame, which lays the page out anyway.
watch([() => game.value.round, up, width], () => requestAnimationFrame(showLatest))
</script>

<template>
  <div ref="scroller" class="sheet" role="group" :aria-label="SHEET.title" tabindex="0">
    <p v-if="latest && game.round > latest" class="sheet-note">{{ SHEET.earlier }}</p>
    <table :style="{ '--players': game.players.length }">
      <thead>
        <tr>
          <th scope="col" class="sheet-round">
            <span aria-hidden="true">{{ SHEET.roundShort }}</span>
            <span class="unseen">{{ SHEET.round }}</span>
          </th>
          <th v-for="player in game.players" :key="player.id" scope="col">
            <bdi class="clip">{{ shownName(player) }}</bdi>
            <small v-if="player.status === 'left'">{{ SHEET.left }}</small>
          </th>
        </tr>
      </thead>
      <!-- A tap changes one round, so the others are not drawn again. -->
      <tbody
        v-for="{ number, turns, notes } in rounds"
        :key="number"
        v-memo="[seats, roomy, editable, number === game.round && up, ...Object.values(turns), ...notes]"
      >
        <tr>
          <th scope="row" class="sheet-round">{{ number }}</th>
          <td v-for="{ id } in game.players" :key="id">
            <SheetCell
              v-if="turns[id]"
              :line="turns[id]"
              :editable="!!editable"
              :roomy
              @edit="$emit('edit', turns[id].id)"
            />
            <span v-else-if="id === up && number === game.round" class="sheet-up">{{ SHEET.up }}</span>
          </td>
        </tr>
        <tr v-for="(note, at) in notes" :key="at">
          <td class="sheet-note" :colspan="game.players.length + 1">{{ noteText(note) }}</td>
        </tr>
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" class="sheet-round">
            <span class="unseen">{{ SHEET.total }}</span>
          </th>
          <td v-for="{ id, total } in game.players" :key="id">{{ points(total) }}</td>
        </tr>
      </tfoot>
    </table>
  </div>
</template>

<style scoped>
.sheet {
  position: relative;
  display: flex;
  flex: auto;
  flex-direction: column;
  min-height: 0;
  overflow: auto;
  outline-offset: -3px;
  scroll-padding: 3rem 0 3rem 2rem;
}

/* Room that the table has not yet filled is ruled, like the rest of the page. */
.sheet::after {
  content: '';
  flex: 1;
  background: linear-gradient(transparent 44px, var(--line) 0) 0 0 / 100% 45px;
  opacity: 0.5;
}

.sheet table {
  flex: none;
  width: 100%;
  border-spacing: 0;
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

/* No width of their own, so that the players share the table evenly and a long name is cut short. */
.sheet thead th + th {
  width: calc(100% / var(--players));
  min-width: 4.4rem;
  max-width: 0;
  padding: var(--space-2);
  font-family: var(--font-display);
}

.sheet thead th {
  border-bottom: 2px solid var(--fg);
}

.sheet thead small {
  color: var(--fg-soft);
  font: var(--text-xs) var(--font);
}

.sheet tfoot :is(th, td) {
  padding: var(--space-2);
  border-top: 3px double var(--fg);
  border-bottom: 0;
  font-size: 1.125rem;
  font-weight: 800;
}

.sheet tr .sheet-round {
  position: sticky;
  z-index: 1;
  left: 0;
  min-width: 2rem;
  color: var(--fg-soft);
  background: var(--paper);
  font-size: var(--text-xs);
  font-weight: 400;
  text-align: center;
  vertical-align: middle;
}

.sheet-up {
  display: block;
  padding: var(--space-3) var(--space-2);
  color: var(--fg-accent);
  font-size: var(--text-s);
  font-weight: 600;
}

.sheet :is(td, p).sheet-note {
  padding: var(--space-1) var(--space-2);
  color: var(--fg-soft);
  background: var(--fill);
  font-size: var(--text-s);
  font-style: italic;
  text-align: start;
  overflow-wrap: anywhere;
}
</style>
