<script setup lang="ts">
import { computed } from 'vue'
import AppDialog from '@/components/base/AppDialog.vue'
import AppIcon from '@/components/base/AppIcon.vue'
import SeatRow from '@/components/seats/SeatRow.vue'
import { joinRefusal, type Game } from '@/domain'
import { useSeats } from '@/stores/seats'
import { useSession } from '@/stores/session'
import { APP } from '@/text/app'
import { SEATS } from '@/text/keeper'
import { refusalText } from '@/text/refusals'
import { useDialog } from '../../use-dialog'

const props = defineProps<{ game: Game }>()
defineEmits<{ close: [] }>()

const session = useSession()
const seats = useSeats()
const join = useDialog('join')

const open = computed(() => props.game.current !== null)
const noJoining = computed(() => joinRefusal(props.game))
session.refusal = null

function moveUp(seat: number): void {
  const ids = props.game.players.map(({ id }) => id)
  void session.change({
    type: 'reorder',
    order: ids.toSpliced(seat - 1, 2, ...ids.slice(seat - 1, seat + 1).reverse()),
  })
}
</script>

<template>
  <AppDialog :title="SEATS.title" @close="$emit('close')">
    <ol>
      <SeatRow
        v-for="(player, seat) in game.players"
        :key="player.id"
        :player
        :can-move="open && seat > 0"
        :in-play="open && player.status !== 'left'"
        @move-up="moveUp(seat)"
        @rename="seats.rename(player.id, $event)"
        @move="session.change({ type: $event, player: player.id })"
      />
    </ol>
    <p v-if="noJoining" class="soft">{{ refusalText(noJoining) }}</p>
    <button v-else class="button" @click="join.open()"><AppIcon name="plus" /> {{ SEATS.add }}</button>
    <template #actions>
      <p v-if="session.refusal" class="error grow">{{ refusalText(session.refusal) }}</p>
      <button class="button primary" @click="$emit('close')">{{ APP.done }}</button>
    </template>
  </AppDialog>
</template>
