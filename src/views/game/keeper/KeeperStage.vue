<script setup lang="ts">
import type { Component } from 'vue'
import TurnPanel from '@/components/game/TurnPanel.vue'
import TypedTotal from '@/components/keeper/TypedTotal.vue'
import type { Coach } from '@/composables/coach'
import type { ShownGame } from '@/composables/shown-game'
import { useOpenGame } from '@/stores/open-game'
import KeeperCoach from './KeeperCoach.vue'
import KeeperMessage from './KeeperMessage.vue'
import KeeperTray from './KeeperTray.vue'
import type { Entering } from './use-entering'

/** The turn in play with real dice: the tray, the camera or the typed total, and what it comes to. */
defineProps<{ shown: ShownGame; entering: Entering; coach: Coach | null; camera: Component | null }>()

const openGame = useOpenGame()
</script>

<template>
  <TurnPanel
    v-if="shown.player"
    :player="shown.player"
    :players="shown.game.players"
    :look="shown.look"
    :kept="shown.game.turn"
    :at-risk="entering.atRisk"
  >
    <TypedTotal
      v-if="entering.keypad"
      :typed="shown.draft.typed"
      :game="shown.game"
      :player="shown.player"
      :refusal="openGame.refusal"
      :replaces="entering.byDice"
      :selected="shown.draft.from === 'logged'"
      @take-over="openGame.tap({ type: 'piggyback' })"
    />
    <component :is="camera" v-else-if="camera" :shown :entering />
    <template v-else>
      <KeeperTray :shown :entering />
      <KeeperMessage :shown :entering />
    </template>
    <KeeperCoach v-if="coach" :coach :entering />
  </TurnPanel>
</template>
