<script setup lang="ts">
import { computed, ref, useId } from 'vue'
import AppDialog from '@/components/base/AppDialog.vue'
import ChipsOrList from '@/components/base/ChipsOrList.vue'
import NumberField from '@/components/base/NumberField.vue'
import TextField from '@/components/base/TextField.vue'
import PlayerToken from '@/components/people/PlayerToken.vue'
import {
  checkValue,
  joinRefusal,
  lastRound,
  MAX_NAME_LENGTH,
  reachesTarget,
  seatsToJoin,
  STARTING_SCORE,
  type Game,
} from '@/domain'
import { leaverNamed } from '@/domain/people'
import { useLooks } from '@/composables/looks'
import { useSeats } from '@/composables/seats'
import { shownName } from '@/text/format'
import { SEATS } from '@/text/keeper'
import { refusalText } from '@/text/refusals'
import { SETUP, storedName } from '@/text/setup'

const props = defineProps<{ game: Game }>()
const emit = defineEmits<{ close: [] }>()

const seats = useSeats()
const form = useId()

const looks = useLooks(() => props.game.players)
const refusal = computed(() => joinRefusal(props.game))
const rounds = computed(() => lastRound(props.game))
const places = computed(() => seatsToJoin(props.game))
const name = ref('')
const seat = ref(places.value.at(-1) ?? 0)
const score = ref(0)
const leaver = computed(
  () => seats.directory && leaverNamed(props.game, storedName(name.value), seats.directory),
)
const ready = computed(
  () =>
    !!seats.directory &&
    !refusal.value &&
    (!!leaver.value || (places.value.includes(seat.value) && !checkValue(score.value, STARTING_SCORE))),
)
let joined = false

function placeName(place: number): string {
  const neighbour = props.game.players[place - 1]
  return neighbour ? SEATS.seatAfter(neighbour) : SEATS.first
}

function join(): void {
  if (!ready.value || joined) return
  joined = true
  void seats.join({ name: storedName(name.value), score: score.value }, seat.value)
  emit('close')
}
</script>

<template>
  <AppDialog :title="SEATS.add" @close="$emit('close')">
    <p v-if="refusal">{{ refusalText(refusal) }}</p>
    <form v-else :id="form" class="stack" @submit.prevent="join">
      <TextField
        v-model="name"
        :label="SEATS.name"
        :placeholder="shownName({ name: SETUP.numbered(game.players.length) })"
        :maxlength="MAX_NAME_LENGTH"
      />
      <p v-if="leaver">{{ SEATS.comesBack(leaver) }}</p>
      <template v-else>
        <ChipsOrList v-model="seat" :label="SEATS.seat" :options="places" :text="placeName">
          <template #mark="{ option }"><PlayerToken v-if="option > 0" :look="looks[option - 1]" /></template>
        </ChipsOrList>
        <p v-if="rounds && game.round > 1" class="soft">{{ SEATS.roundsLeft(game.round, rounds) }}</p>
        <NumberField
          v-model="score"
          :label="SEATS.score"
          :limit="STARTING_SCORE"
          :blank="0"
          placeholder="0"
        />
        <p v-if="reachesTarget(score, game.rules)" class="soft">{{ SEATS.endsNothing }}</p>
      </template>
    </form>
    <template #actions>
      <button class="button primary" :form :aria-disabled="!ready">{{ SEATS.join }}</button>
    </template>
  </AppDialog>
</template>
