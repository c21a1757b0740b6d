<script setup lang="ts">
import ScoreSheet from '@/components/sheet/ScoreSheet.vue'
import type { ShownGame } from '@/composables/shown-game'
import { useSideways } from '@/composables/sideways'

/** The sheet beside the dice. It is drawn at every turn, so it must not grow with a long game. */
defineProps<{ shown: ShownGame }>()

const ROUNDS = 20

// There the totals would cover the round in play, and the scoreboard has them.
const isSideways = useSideways()
</script>

<template>
  <ScoreSheet
    :log="shown.log"
    :looks="shown.looks"
    :editable="shown.isReal"
    :latest="ROUNDS"
    :low="isSideways && !shown.isOver"
  />
</template>
