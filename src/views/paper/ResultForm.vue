<script setup lang="ts">
import { computed, nextTick, shallowRef, useTemplateRef } from 'vue'
import AppIcon from '@/components/base/AppIcon.vue'
import TextField from '@/components/base/TextField.vue'
import NoteField from '@/components/paper/NoteField.vue'
import { useRegulars } from '@/composables/regulars'
import { MAX_NAME_LENGTH, MAX_PLAYERS, MIN_PLAYERS } from '@/domain'
import { dayOf } from '@/domain/days'
import type { GameResult } from '@/domain/paper'
import { isListed, nameKey, type Person } from '@/domain/people'
import { useNotices } from '@/stores/notices'
import { shownName, type Named } from '@/text/format'
import { unreadNumber } from '@/text/number-field'
import { PAPER } from '@/text/paper'
import { SETUP, storedName } from '@/text/setup'
import { emptySeat, isBadTotal, useResultForm, type SeatFields } from './use-result-form'

const { before } = defineProps<{ before?: GameResult }>()
const emit = defineEmits<{ save: [result: Omit<GameResult, 'id'>] }>()

const MOST_OFFERED = 8

// Beside this form, the last result's Undo would be taken for one of this result.
useNotices().takeBack(PAPER.saved)

const people = useRegulars()
const { fields, players, need, result } = useResultForm(before, () => people.value ?? [])
const form = useTemplateRef('form')
const today = dayOf(Date.now())
/** What is wrong is said only once Save has been pressed. */
const tried = shallowRef(false)

const freeSeat = computed(() => fields.seats.find(({ name }) => !name))
const hasRoom = computed(() => fields.seats.length < MAX_PLAYERS)
const offered = computed(() =>
  (people.value ?? [])
    .filter((one) => isListed(one) && !players.value.some((player) => player?.person === one.id))
    .slice(0, freeSeat.value || hasRoom.value ? MOST_OFFERED : 0),
)
const unmet = computed(() =>
  tried.value && need.value && need.value !== 'date' && !fields.seats.some(isBadTotal)
    ? PAPER.needs[need.value]
    : null,
)
const isOverruled = computed(() => {
  const all = result.value.players
  return all.some(
    ({ won, total }) => won && total !== null && all.some((other) => (other.total ?? total) > total),
  )
})
const notes = computed(() => [
  ...fields.seats.flatMap(({ name }, seat) => {
    const playsAs = players.value[seat]?.name
    return playsAs && name && nameKey(storedName(name)) !== nameKey(playsAs)
      ? SETUP.playsAs(seat, playsAs)
      : []
  }),
  ...(unmet.value ? [] : [isOverruled.value ? PAPER.picked : PAPER.hint]),
])

const whoIsAt = (seat: number): Named => players.value[seat] ?? { name: SETUP.numbered(seat) }

function seatAgain({ name }: Person): void {
  if (freeSeat.value) freeSeat.value.name = name
  else fields.seats.push({ ...emptySeat(), name })
}

async function focus(selector: string): Promise<void> {
  await nextTick()
  form.value?.querySelector<HTMLElement>(selector)?.focus()
}

function add(): void {
  fields.seats.push(emptySeat())
  void focus('li:last-child input')
}

function remove(seat: SeatFields): void {
  fields.seats = fields.seats.filter((other) => other !== seat)
  void focus('ol')
}

function save(): void {
  tried.value = true
  if (need.value || fields.seats.some(isBadTotal)) void focus('[aria-invalid=true], [role=alert][tabindex]')
  else if (people.value) emit('save', result.value)
}
</script>

<template>
  <form ref="form" class="stack" novalidate @submit.prevent="save">
    <TextField
      v-model="fields.day"
      type="date"
      :label="PAPER.date"
      :max="today"
      :error="tried && need === 'date' ? PAPER.needs.date : null"
    />
    <ol class="stack result-seats" tabindex="-1">
      <li v-for="(seat, at) in fields.seats" :key="at">
        <button
          type="button"
          class="button quiet icon result-star"
          :aria-label="PAPER.won(whoIsAt(at))"
          :aria-pressed="!!players[at]?.won"
          @click="seat.picked = !seat.picked"
        >
          <AppIcon name="star" />
        </button>
        <TextField
          v-model="seat.name"
          :label="SETUP.seat(at)"
          :placeholder="shownName({ name: SETUP.numbered(at) })"
          :maxlength="MAX_NAME_LENGTH"
          hide-label
          autocapitalize="words"
        />
        <input
          v-model="seat.total"
          class="input result-total"
          inputmode="numeric"
          autocomplete="off"
          :placeholder="PAPER.total"
          :aria-label="PAPER.totalOf(at)"
          :aria-invalid="tried && isBadTotal(seat)"
        />
        <button
          v-if="fields.seats.length > MIN_PLAYERS"
          type="button"
          class="button quiet icon"
          :aria-label="SETUP.remove(whoIsAt(at))"
          @click="remove(seat)"
        >
          <AppIcon name="close" />
        </button>
        <p v-if="tried && isBadTotal(seat)" class="error" role="alert">{{ unreadNumber(seat.total) }}</p>
      </li>
    </ol>
    <div class="row">
      <button
        v-for="person in offered"
        :key="person.id"
        type="button"
        class="chip result-person"
        :aria-label="SETUP.seatAgain(person)"
        @click="seatAgain(person)"
      >
        <AppIcon name="plus" /> <bdi class="clip">{{ shownName(person) }}</bdi>
      </button>
      <button type="button" class="chip" :disabled="!hasRoom" data-repeats @click="add">
        <AppIcon name="people" /> {{ SETUP.addPlayer }}
      </button>
    </div>
    <p v-if="unmet" class="error" role="alert" tabindex="-1">
      {{ unmet }}
    </p>
    <p v-for="note in notes" :key="note" class="soft">{{ note }}</p>
    <NoteField v-model="fields.note" />
  </form>
</template>

<style scoped>
.stack.result-seats {
  container-type: inline-size;
  gap: var(--space-2);
  margin-inline-start: calc(-1 * var(--space-2));
}

.result-seats li {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) min(5.25rem, 30%);
  gap: var(--space-1);
  align-items: center;
}

.result-seats li:has(> button:nth-of-type(2)) {
  grid-template-columns: auto minmax(0, 1fr) min(5.25rem, 28%) auto;
  margin-inline-end: calc(-1 * var(--space-3));
}

.result-seats .error {
  grid-column: 2 / -1;
}

/* With large text on a phone, a name has the row to itself, or like names could not be told apart. */
@container (width < 17.5rem) {
  .result-seats li:has(> button:nth-of-type(2)) {
    grid-template-columns: auto minmax(0, 1fr) auto;
    margin-bottom: var(--space-2);
  }

  li:has(> button:nth-of-type(2)) .result-total {
    grid-area: 2 / 2;
  }
}

.input.result-total {
  padding-inline: var(--space-2);
  text-align: end;
}

.button.result-star {
  color: var(--fg-soft);
}

.result-star[aria-pressed='true'] svg {
  color: var(--fg-accent);
  fill: var(--accent);
  scale: 1.25;
}

.result-person {
  max-width: 100%;
}
</style>
