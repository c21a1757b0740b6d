<script setup lang="ts">
import { computed } from 'vue'
import KeepChips from '@/components/match/KeepChips.vue'
import { availablePiggyback, type Face, type Game, type Player } from '@/domain'
import { useOpenGame } from '@/stores/open-game'
import { GAME } from '@/text/game'
import { MATCH } from '@/text/match'

/** The row above the main actions, which holds whatever else can be done at this point of a turn. */
const props = defineProps<{ game: Game; player: Player; dice: Face[]; tumbling: boolean; canSkip: boolean }>()
defineEmits<{ skip: []; log: [] }>()

const openGame = useOpenGame()
const offer = computed(() => (props.player.cpu ? null : availablePiggyback(props.game)))
const peoplePlay = computed(() => {
  const { players, finalTurns } = props.game
  return players.some(({ id, cpu }) => !cpu && (finalTurns?.owed.includes(id) ?? true))
})
</script>

<template>
  <div class="row match-chips">
    <template v-if="game.turn.roll && !player.cpu">
      <KeepChips
        v-if="!tumbling"
        :roll="game.turn.roll"
        :rules="game.rules"
        :selected="dice"
        @select="openGame.tapShown({ type: 'select-keep', dice: $event })"
      />
    </template>
    <template v-else>
      <button class="chip" @click="$emit('log')">{{ MATCH.log }}</button>
      <button
        v-if="offer"
        class="chip grow"
        aria-keyshortcuts="P"
        @click="openGame.tapShown({ type: 'move', move: { type: 'take-over' } })"
      >
        {{ GAME.piggyback(offer) }}
      </button>
      <button v-if="player.cpu && canSkip" class="chip grow" aria-keyshortcuts="S" @click="$emit('skip')">
        {{ peoplePlay ? MATCH.skip : MATCH.skipToEnd }}
      </button>
    </template>
  </div>
</template>

<style scoped>
.match-chips {
  min-height: var(--target);
}
</style>
