<script setup lang="ts">
import { computed, ref, useId } from 'vue'
import AppDialog from '@/components/base/AppDialog.vue'
import ChoiceChips from '@/components/base/ChoiceChips.vue'
import NumberField from '@/components/base/NumberField.vue'
import TextField from '@/components/base/TextField.vue'
import { checkValue, cleanName, MAX_NAME_LENGTH, STARTING_SCORE, type Game } from '@/domain'
import { leaverNamed } from '@/domain/people'
import { useSeats } from '@/composables/seats'
import { shownName } from '@/text/format'
import { SEATS } from '@/text/keeper'
import { SETUP } from '@/text/setup'

const props = defineProps<{ game: Game }>()
const emit = defineEmits<{ close: [] }>()

const seats = useSeats()
const form = useId()

const places = [0, ...props.game.players.flatMap(({ status }, seat) => (status === 'left' ? [] : seat + 1))]
const name = ref('')
const seat = ref(places.at(-1) ?? 0)
const score = ref(0)
const leaver = computed(
  () => seats.directory && leaverNamed(props.game, cleanName(name.value), seats.directory),
)
const ready = computed(
  () => !!seats.directory && (!!leaver.value || !checkValue(score.value, STARTING_SCORE)),
)
let joined = false

function placeName(place: number): string {
  const neighbour = props.game.players[place - 1]
  return neighbour ? SEATS.seatAfter(neighbour) : SEATS.first
}

function join(): void {
  if (!ready.value || joined) return
  joined = true
  void seats.join({ name: cleanName(name.value), score: score.value }, seat.value)
  emit('close')
}
</script>

<template>
  <AppDialog :title="SEATS.add" @close="$emit('close')">
    <form :id="form" class="stack" @submit.prevent="join">
      <TextField
        v-model="name"
        :label="SEATS.name"
        :placeholder="shownName({ name: SETUP.numbered(game.players.length) })"
        :maxlength="MAX_NAME_LENGTH"
      />
      <p v-if="leaver">{{ SEATS.comesBack(leaver) }}</p>
      <template v-else>
        <ChoiceChips v-model="seat" :label="SEATS.seat" :options="places" :text="placeName" />
        <NumberField
          v-model="score"
          :label="SEATS.score"
          :limit="STARTING_SCORE"
          :blank="0"
          placeholder="0"
        />
      </template>
    </form>
    <template #actions>
      <button class="button primary" :form :aria-disabled="!ready">{{ SEATS.join }}</button>
    </template>
  </AppDialog>
</template>
