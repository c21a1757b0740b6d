<script setup lang="ts">
import GameResult from '@/components/game/GameResult.vue'
import type { Log } from '@/domain'
import { isSameDay, useEveningWins } from '@/stores/evening'
import type { GameRow } from '@/stores/session'

const props = defineProps<{ log: Log; row: GameRow }>()
const wins = useEveningWins(() => props.row)
</script>

<template>
  <GameResult
    :game="log.game"
    :rounds="row.summary.round"
    :wins
    :today="isSameDay(row.updatedAt, Date.now())"
  />
</template>
