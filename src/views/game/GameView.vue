<script setup lang="ts">
import GameGate from './GameGate.vue'
import KeeperScreen from './keeper/KeeperScreen.vue'
import MatchScreen from './match/MatchScreen.vue'

defineProps<{ id: string }>()
</script>

<template>
  <GameGate :id v-slot="{ log, row, draft }">
    <component
      :is="log.game.dice === 'real' ? KeeperScreen : MatchScreen"
      :key="row.startedAt"
      :log
      :row
      :draft
    />
  </GameGate>
</template>
