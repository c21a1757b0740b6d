<script setup lang="ts">
import FinalTurnsBanner from '@/components/game/FinalTurnsBanner.vue'
import GameBar from '@/components/game/GameBar.vue'
import ScoreBoard from '@/components/game/ScoreBoard.vue'
import StatusLine from '@/components/game/StatusLine.vue'
import type { Coach } from '@/composables/coach'
import type { ShownGame } from '@/composables/shown-game'
import { useUndo } from '@/composables/undo'
import { isLastTurn } from '@/domain'

/** The tools, the scores and the last turn. */
defineProps<{ shown: ShownGame; coach: Coach; hasPicture?: boolean }>()
defineEmits<{ open: [panel: 'sheet' | 'rules' | 'menu'] }>()

const history = useUndo()
</script>

<template>
  <GameBar
    :undo="shown.isReal || shown.header.setup.solo ? history : null"
    @undo="history.undo"
    @redo="history.redo"
    @open="$emit('open', $event)"
  />
  <template v-if="!shown.isOver">
    <ScoreBoard
      :class="{
        'over-dice': !shown.isReal,
        'over-picture': hasPicture,
        alone: shown.game.players.length === 1,
        many: shown.game.players.length > 2,
        crowd: shown.game.players.length > 6,
        'can-grow': !coach.on && !isLastTurn(shown.game),
      }"
      :game="shown.game"
      :looks="shown.looks"
      :chances="coach.chances"
    />
    <FinalTurnsBanner v-if="isLastTurn(shown.game)" :game="shown.game" />
  </template>
  <StatusLine :log="shown.log" />
</template>

<style scoped>
/* Digital dice need the room, so there the scores take a fixed share. */
.scores.over-dice {
  height: var(--board, max(3rem, 14.5dvh));
}

.scores.over-dice.many {
  height: var(--board, max(3rem, 17.5dvh));
}

/* A tall phone has felt to spare. It is counted in pixels, or large text would make the totals smaller. */
.scores.over-dice.crowd {
  height: var(--board, clamp(20dvh, 100dvh - 624px, 24dvh));
}

/* So has a short one, while neither the coach nor the banner takes it. */
.scores.over-dice.crowd.can-grow {
  height: var(--board, clamp(20dvh, 100dvh - 500px, 24dvh));
}

/* On a phone's side they share a column with the sheet, and not with the dice. */
@media (width >= 35rem) and (height <= 34rem) {
  .over-dice:not(.alone) {
    --board: 25dvh;
  }
}

/* The pad is there too, so on a short screen the scores keep only the least that they need. */
.scores.over-picture {
  height: var(--board, clamp(3rem, 100dvh - 41rem, 16dvh));
}
</style>
