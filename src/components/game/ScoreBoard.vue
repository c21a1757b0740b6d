<script setup lang="ts">
import { computed } from 'vue'
import { frontRunners, playerUp, seated, type Game } from '@/domain'
import { GAME } from '@/text/game'
import { MOST_IN_A_ROW } from './layout'
import ScoreTile from './ScoreTile.vue'

/** Every total, in seat order. `chances` is each seat's chance to win. A `full` screen has no height to spare. */
const props = defineProps<{ game: Game; chances?: number[] | null; full?: boolean }>()

const players = computed(() => seated(props.game))
const ahead = computed(() => frontRunners(props.game).join())
const rows = computed(() => Math.ceil(players.value.length / MOST_IN_A_ROW))
const columns = computed(() => Math.ceil(players.value.length / rows.value))
</script>

<template>
  <ol class="scores" :style="{ '--columns': columns }" :aria-label="GAME.scores">
    <ScoreTile
      v-for="player in players"
      :key="player.id"
      v-memo="[
        player,
        player === playerUp(game),
        ahead,
        game.finalTurns,
        game.rules,
        players.length,
        full,
        chances,
      ]"
      :game
      :player
      :chance="chances?.[game.players.indexOf(player)]"
      :crowded="rows > 1"
      :full
      :small="players.length >= MOST_IN_A_ROW"
    />
  </ol>
</template>

<style scoped>
/* So many to a row, and fewer when large text needs the room. */
.scores {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(3.7rem, 100% / var(--columns) - var(--space-1)), 1fr));
  gap: var(--gap) var(--space-1);
  padding-top: 2px;
}
</style>
