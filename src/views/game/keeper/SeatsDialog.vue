<script setup lang="ts">
import { computed, onBeforeUnmount, reactive, shallowRef } from 'vue'
import AppDialog from '@/components/base/AppDialog.vue'
import AppIcon from '@/components/base/AppIcon.vue'
import AppSwitch from '@/components/base/AppSwitch.vue'
import SeatRow from '@/components/seats/SeatRow.vue'
import {
  cleanName,
  joinRefusal,
  owedTurns,
  playerUp,
  pointsAtRisk,
  type Game,
  type Player,
  type PlayerId,
} from '@/domain'
import { renaming, type NewName } from '@/domain/people'
import { useLooks } from '@/composables/looks'
import { useSeats } from '@/composables/seats'
import { useOpenGame } from '@/stores/open-game'
import { APP } from '@/text/app'
import { shownName } from '@/text/format'
import { storedName } from '@/text/setup'
import { SEATS } from '@/text/keeper'
import { refusalText } from '@/text/refusals'
import { useDialog } from '@/composables/dialog'
import LookButton from '../../looks/LookButton.vue'

const props = defineProps<{ game: Game }>()
defineEmits<{ close: [] }>()

const openGame = useOpenGame()
const seats = useSeats()
const looks = useLooks(() => props.game.players)
const join = useDialog('join')

const seating = computed(() => props.game.current !== null && props.game.dice === 'real')
const endHasBegun = computed(() => seating.value && !!owedTurns(props.game))
const noJoining = computed(() => joinRefusal(props.game))
/** One at a time, or a row's buttons could be taken for those of the next. */
const editing = shallowRef<PlayerId | null>(null)
/** What has been typed, and not yet saved. */
const typed = reactive<Record<PlayerId, string | undefined>>({})
const someoneElse = reactive<Record<PlayerId, boolean>>({})
openGame.refusal = null

function newName(player: Player): NewName | null {
  const text = typed[player.id]
  if (text === undefined || cleanName(text) === shownName(player)) return null
  const name = storedName(text)
  return name === player.name ? null : { name, someoneElse: !!someoneElse[player.id] }
}

/** What saving the typed name would do, and whether "Someone else is playing" makes a difference to that. */
function outcome(player: Player): { text: string; isOpen: boolean } | null {
  const to = newName(player)
  const { directory } = seats
  if (!to?.name || !directory || player.cpu) return null
  const { everywhere, swapsWith } = renaming(props.game, player.id, { ...to, someoneElse: false }, directory)
  return {
    text: SEATS.renaming(player, renaming(props.game, player.id, to, directory)),
    isOpen: !!(everywhere ?? swapsWith),
  }
}

function rename(player: Player): void {
  const to = newName(player)
  if (to) void seats.rename(player.id, to)
  typed[player.id] = undefined
  someoneElse[player.id] = false
}

// However the dialog is closed, a typed name is kept.
onBeforeUnmount(() => props.game.players.filter((player) => newName(player)?.name).forEach(rename))
</script>

<template>
  <AppDialog :title="SEATS.title" @close="$emit('close')">
    <p v-if="endHasBegun" class="soft">{{ SEATS.orderStays }}</p>
    <ol>
      <SeatRow
        v-for="(player, seat) in game.players"
        :key="player.id"
        :model-value="typed[player.id] ?? shownName(player)"
        :open="editing === player.id"
        :player
        :can-move="seat > 0"
        :seating
        :can-join="!noJoining"
        :end-has-begun
        :at-risk="seating && player === playerUp(game) ? pointsAtRisk(game, openGame.draft) : 0"
        @update:model-value="typed[player.id] = $event"
        @update:open="editing = $event ? player.id : null"
        @move-up="openGame.tap({ type: 'move-up', seat })"
        @rename="rename(player)"
        @move="openGame.change({ type: $event, player: player.id })"
      >
        <template #look><LookButton :table="{ seats: game.players, looks }" :at="seat" /></template>
        <p v-if="outcome(player)" class="soft">{{ outcome(player)?.text }}</p>
        <AppSwitch
          v-if="outcome(player)?.isOpen"
          :model-value="!!someoneElse[player.id]"
          :label="SEATS.someoneElse"
          @update:model-value="someoneElse[player.id] = $event"
        />
      </SeatRow>
    </ol>
    <button v-if="game.dice === 'real' && !noJoining" class="button" @click="join.open()">
      <AppIcon name="plus" /> {{ SEATS.add }}
    </button>
    <template #actions>
      <p v-if="openGame.refusal" class="error grow why">{{ refusalText(openGame.refusal) }}</p>
      <p v-else-if="seating && noJoining" class="soft grow why">{{ refusalText(noJoining) }}</p>
      <button class="button primary" @click="$emit('close')">{{ APP.done }}</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.grow.why {
  flex: 1000 1 12rem;
}
</style>
