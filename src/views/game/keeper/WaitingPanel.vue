<script setup lang="ts">
import { computed } from 'vue'
import PlayerToken from '@/components/people/PlayerToken.vue'
import { useLooks } from '@/composables/looks'
import { joinRefusal, playerUp, pointsAtRisk, type Game } from '@/domain'
import { useOpenGame } from '@/stores/open-game'
import { KEEPER, SEATS } from '@/text/keeper'
import { refusalText } from '@/text/refusals'
import { useDialog } from '@/composables/dialog'

const props = defineProps<{ game: Game }>()

const openGame = useOpenGame()
const join = useDialog('join')
const looks = useLooks(() => props.game.players)
const noJoining = computed(() => joinRefusal(props.game))
const away = computed(() =>
  props.game.players.filter(
    ({ status }) => status === 'sitting-out' || (status === 'left' && !noJoining.value),
  ),
)
const up = computed(() => playerUp(props.game))
const kept = computed(() => pointsAtRisk(props.game, openGame.draft))
</script>

<template>
  <section class="card paper stack waiting">
    <h1 tabindex="-1" data-focus="heading">{{ KEEPER.waiting }}</h1>
    <p>{{ KEEPER.waitingBody }}</p>
    <p v-if="up && kept > 0" class="soft">{{ KEEPER.turnKept(up, kept) }}</p>
    <button
      v-for="player in away"
      :key="player.id"
      class="button"
      @click="openGame.change({ type: 'return', player: player.id })"
    >
      <PlayerToken :look="looks[game.players.indexOf(player)]" />
      {{ SEATS.isBack(player) }}
    </button>
    <p v-if="noJoining" class="soft">{{ refusalText(noJoining) }}</p>
    <button v-else class="button primary" @click="join.open()">{{ SEATS.add }}</button>
    <button class="button" @click="openGame.change({ type: 'end', counts: false })">
      {{ KEEPER.endGame }}
    </button>
  </section>
</template>

<style scoped>
.waiting {
  --gap: var(--space-2);
}
</style>
