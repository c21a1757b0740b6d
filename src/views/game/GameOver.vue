<script setup lang="ts">
import GameResult from '@/components/game/GameResult.vue'
import type { Log } from '@/domain'
import { isSameDay, useWinsThatDay } from '@/composables/wins-that-day'
import type { GameRow } from '@/db/rows'

const props = defineProps<{ log: Log; row: GameRow }>()
const wins = useWinsThatDay(() => props.row)
</script>

<template>
  <GameResult
    :game="log.game"
    :rounds="row.summary.round"
    :wins
    :today="isSameDay(row.updatedAt, Date.now())"
  />
</template>
