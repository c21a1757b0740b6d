<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue'
import {
  cleanName,
  MAX_NAME_LENGTH,
  MAX_PLAYERS,
  STRENGTHS,
  type Entrant,
  type RivalId,
  type Strength,
} from '@/domain'
import { nameKey, type Person } from '@/domain/people'
import { shownName } from '@/text/format'
import { RIVALS } from '@/text/rivals'
import { SETUP } from '@/text/setup'
import AppIcon from '../base/AppIcon.vue'
import TextField from '../base/TextField.vue'

/** `entrants` is who will play in each seat: the person named, or a guest with a default name. `fewest` is how few the rules allow. */
const props = defineProps<{ entrants: Entrant[]; remembered: Person[]; withCpus: boolean; fewest: number }>()
const emit = defineEmits<{ rearranged: [order: number[]] }>()
const seats = defineModel<Entrant[]>({ required: true })

const list = useTemplateRef('list')
const names = computed(() => props.entrants.map(shownName))
/** Says so wherever a seat will not go by the name that was typed, as a second Sam does not. */
const notes = computed(() => [
  ...props.entrants.flatMap(({ name }, seat) => {
    const typed = cleanName(seats.value[seat]?.name ?? '')
    return typed && nameKey(typed) !== nameKey(name) ? SETUP.playsAs(seat, name) : []
  }),
  ...(props.entrants.some(({ person, cpu }) => !person && !cpu) ? [SETUP.guests] : []),
])
const hasRoom = computed(() => seats.value.length < MAX_PLAYERS)
const freeSeat = computed(() => seats.value.findIndex(({ name, cpu }) => !name && !cpu))

function set(seat: number, name: string, cpu: Strength | undefined, rival?: RivalId): void {
  seats.value = seats.value.with(seat, { name, ...(cpu && { cpu }), ...(rival && { rival }) })
}

/** A new seat is like the one before it: another person, or another CPU of that strength. */
async function add(): Promise<void> {
  const cpu = seats.value.at(-1)?.cpu
  seats.value = [...seats.value, { name: '', ...(cpu && { cpu }) }]
  await nextTick()
  // The button is disabled now, and would drop the focus.
  if (!hasRoom.value) list.value?.querySelector<HTMLElement>('li:last-child')?.focus()
}

function seatAgain({ id, name }: Person): void {
  const who = { name, person: id }
  seats.value = freeSeat.value >= 0 ? seats.value.with(freeSeat.value, who) : [...seats.value, who]
}

/** `order` is the old seats in their new order. The focus follows whoever moved, or stays near. */
async function rearrange(order: number[], focus: number): Promise<void> {
  seats.value = order.flatMap((seat) => seats.value[seat] ?? [])
  emit('rearranged', order)
  await nextTick()
  const rows = list.value?.children
  const row = rows?.[Math.min(focus, order.length - 1)]
  ;(row?.querySelector<HTMLElement>('.seat-tools button:enabled') ?? list.value)?.focus()
}

function moveUp(seat: number): void {
  void rearrange([...seats.value.keys()].toSpliced(seat - 1, 2, seat, seat - 1), seat - 1)
}
</script>

<template>
  <ol ref="list" class="stack seat-list" tabindex="-1">
    <li
      v-for="({ name, cpu, rival }, seat) in seats"
      :key="seat"
      class="seat"
      tabindex="-1"
      :class="{ 'with-cpus': withCpus }"
    >
      <slot name="look" :seat />
      <TextField
        :model-value="name"
        :label="SETUP.seat(seat)"
        :placeholder="names[seat]"
        :maxlength="MAX_NAME_LENGTH"
        hide-label
        autocapitalize="words"
        @update:model-value="set(seat, $event, cpu, rival)"
      />
      <select
        v-if="withCpus"
        class="input"
        :aria-label="SETUP.playedBy(entrants[seat] ?? { name })"
        :value="rival ?? cpu ?? ''"
        @change="set(seat, name, ($event.target as HTMLSelectElement).value as Strength)"
      >
        <option value="">{{ SETUP.person }}</option>
        <option v-if="rival" :value="rival" disabled>{{ RIVALS.rival }}</option>
        <option v-for="strength in STRENGTHS" :key="strength" :value="strength">
          {{ SETUP.cpu(strength) }}
        </option>
      </select>
      <span class="seat-tools">
        <button
          class="button quiet icon"
          :aria-label="SETUP.moveUp(entrants[seat] ?? { name })"
          :disabled="seat === 0"
          @click="moveUp(seat)"
        >
          <AppIcon name="up" />
        </button>
        <button
          class="button quiet icon"
          :aria-label="SETUP.remove(entrants[seat] ?? { name })"
          :disabled="seats.length <= fewest"
          @click="rearrange([...seats.keys()].toSpliced(seat, 1), seat)"
        >
          <AppIcon name="close" />
        </button>
      </span>
    </li>
  </ol>
  <button class="button" :disabled="!hasRoom" data-repeats @click="add">
    <AppIcon name="plus" /> {{ SETUP.addPlayer }}
  </button>
  <slot name="more" />
  <p v-if="!hasRoom" role="status">{{ SETUP.full(MAX_PLAYERS) }}</p>
  <div
    v-if="remembered.length > 0 && (hasRoom || freeSeat >= 0)"
    class="row"
    role="group"
    :aria-label="SETUP.remembered"
  >
    <button
      v-for="person in remembered"
      :key="person.id"
      class="chip seat-again"
      :aria-label="SETUP.seatAgain(person)"
      @click="seatAgain(person)"
    >
      <AppIcon name="plus" /> <bdi class="clip">{{ shownName(person) }}</bdi>
    </button>
  </div>
  <p v-for="note in notes" :key="note" class="soft seat-note">{{ note }}</p>
</template>

<style scoped>
.seat-list {
  container-type: inline-size;
  --gap: var(--space-2);
}

.seat {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
}

.seat .field {
  flex: 1 1 4.5rem;
  min-width: 0;
}

.seat select {
  width: 7.6rem;
  padding-inline: var(--space-1) 0;
  font-size: var(--text-s);
}

.seat-tools {
  display: flex;
  margin-inline-end: calc(-1 * var(--space-2));
}

/* With no room for one line, the name has the first, and who plays it the second. */
@container (width < 24rem) {
  .seat.with-cpus {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    padding-bottom: var(--space-2);
    border-bottom: 1px solid var(--line);
  }

  .with-cpus .field {
    grid-column: span 2;
  }

  .seat.with-cpus select {
    grid-column: 2;
    width: 100%;
    padding-inline-start: var(--space-2);
  }
}

.chip.seat-again {
  gap: var(--space-1);
  max-width: 100%;
}
</style>
