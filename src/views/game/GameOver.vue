<script setup lang="ts">
import GameResult from '@/components/game/GameResult.vue'
import type { Log } from '@/domain'
import { useLooks } from '@/composables/looks'
import { useWinsThatDay } from '@/composables/wins-that-day'
import type { GameRow } from '@/db/rows'
import { isSameEvening } from '@/domain/book'
import FallenRecords from '../book/FallenRecords.vue'
import RivalResult from '../rivals/RivalResult.vue'
import LossReview from './LossReview.vue'

const props = defineProps<{ log: Log; row: GameRow }>()
const wins = useWinsThatDay(() => props.row)
const looks = useLooks(() => props.log.game.players)
</script>

<template>
  <GameResult :log :looks :wins :today="isSameEvening(row.startedAt, Date.now())">
    <template #news>
      <RivalResult :log :row />
      <FallenRecords :log :row />
    </template>
    <template #loss><LossReview :log /></template>
  </GameResult>
</template>
