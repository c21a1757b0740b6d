<script setup lang="ts">
import ScoreSheet from '@/components/sheet/ScoreSheet.vue'
import type { ShownGame } from '@/composables/shown-game'

/** The sheet beside the dice. It is drawn at every turn, so it must not grow with a long game. */
defineProps<{ shown: ShownGame; low: boolean }>()

const ROUNDS = 20
</script>

<template>
  <ScoreSheet :log="shown.log" :looks="shown.looks" :editable="shown.isReal" :latest="ROUNDS" :low />
</template>
