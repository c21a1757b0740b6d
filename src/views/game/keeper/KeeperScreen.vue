<script setup lang="ts">
import { computed, watch } from 'vue'
import AppDialog from '@/components/base/AppDialog.vue'
import TurnPanel from '@/components/game/TurnPanel.vue'
import DicePad from '@/components/keeper/DicePad.vue'
import DiceTray from '@/components/keeper/DiceTray.vue'
import KeyPad from '@/components/keeper/KeyPad.vue'
import MoreCombinations from '@/components/keeper/MoreCombinations.vue'
import TrayMessage from '@/components/keeper/TrayMessage.vue'
import TypedTotal from '@/components/keeper/TypedTotal.vue'
import {
  asSeparateRolls,
  isBlank,
  isWaiting,
  otherReading,
  pointsAtRisk,
  readTray,
  typedPoints,
  type Log,
} from '@/domain'
import { positionAtTable, useCoach } from '@/composables/coach'
import { useNotices } from '@/stores/notices'
import type { GameRow } from '@/db/rows'
import type { Draft } from '@/domain'
import { useOpenGame } from '@/stores/open-game'
import { useSettings } from '@/stores/settings'
import { KEEPER, trayText } from '@/text/keeper'
import { useDialog } from '@/composables/dialog'
import { useKeptFocus } from '@/composables/kept-focus'
import CoachPanel from '../CoachPanel.vue'
import GameScreen from '../GameScreen.vue'
import JoinDialog from './JoinDialog.vue'
import KeeperActions from './KeeperActions.vue'
import TypedCoach from './TypedCoach.vue'
import UnlikelyDialog from './UnlikelyDialog.vue'
import WaitingPanel from './WaitingPanel.vue'

const props = defineProps<{ log: Log; row: GameRow; draft: Draft }>()

const openGame = useOpenGame()
const settings = useSettings()
const notices = useNotices()
const more = useDialog('more')
const join = useDialog('join')

const game = computed(() => props.log.game)
const tray = computed(() => props.draft.tray)
const reading = computed(() => readTray(tray.value, game.value))
const byDice = computed(() => pointsAtRisk(game.value, { tray: tray.value }))
const keypad = computed(() => settings.values.keypad)
const atRisk = computed(() => (keypad.value ? typedPoints(game.value, props.draft.typed) : byDice.value))
const entering = computed(() => !isBlank(props.draft))
const coach = useCoach(() => positionAtTable(game.value, reading.value))

// An undo brings back dice or typing, and with them the pad on which they were entered.
watch(
  () => props.log.undone.length,
  (now, before) => {
    const typed = props.draft.typed !== ''
    if (now > before && entering.value && typed !== keypad.value) void showKeypad(typed)
  },
)

watch(
  () => trayText(reading.value),
  (text) => text && notices.announce(text),
)

useKeptFocus(() => [keypad.value, props.draft, isWaiting(game.value)], ['pad', 'heading'])

function showKeypad(on: boolean): Promise<void> {
  if (!on && props.draft.typed) void openGame.tap({ type: 'clear-typing' })
  return settings.change({ keypad: on })
}

function pick(added: Promise<void>): Promise<void> {
  more.close()
  return added
}
</script>

<template>
  <GameScreen :log :row :news="openGame.news" :chances="coach.chances" :at-table="!isWaiting(game)" :entering>
    <template #stage="{ player }">
      <WaitingPanel v-if="isWaiting(game)" :game />
      <TurnPanel v-else :player :turn="game.turn" :at-risk="atRisk">
        <template v-if="keypad">
          <TypedTotal
            :typed="draft.typed"
            :game
            :player
            :refusal="openGame.refusal"
            :replaces="byDice"
            :selected="draft.from === 'logged'"
            @take-over="openGame.tap({ type: 'piggyback' })"
          />
          <TypedCoach v-if="coach.on" :coach :points="atRisk" />
        </template>
        <template v-else>
          <DiceTray
            :tray
            :reading
            :in-hand="game.turn.diceInHand"
            @toggle="openGame.tap({ type: 'tray-die', position: $event })"
            @remove-last="openGame.tap({ type: 'remove-last' })"
          />
          <TrayMessage
            :game
            :player
            :reading
            :refusal="openGame.refusal"
            :separate="asSeparateRolls(tray, game)?.points ?? null"
            :other="otherReading(tray, game)?.keep ?? null"
            @other="openGame.tap({ type: 'other-reading' })"
            @separate="openGame.tap({ type: 'separate-rolls' })"
            @add="openGame.tap({ type: 'add-dice', faces: [$event] })"
            @drop="openGame.tap({ type: 'drop-dead-dice' })"
            @take-over="openGame.tap({ type: 'piggyback' })"
          />
          <CoachPanel :coach />
        </template>
      </TurnPanel>
    </template>

    <template #controls="{ player }">
      <template v-if="!isWaiting(game)">
        <KeyPad v-if="keypad" @key="openGame.tap({ type: 'key', key: $event })" />
        <DicePad
          v-else
          :rules="game.rules"
          @dice="openGame.tap({ type: 'add-dice', faces: $event })"
          @pattern="openGame.tap({ type: 'add-pattern', pattern: $event })"
          @more="more.open()"
          @keypad="showKeypad(true)"
        />
        <KeeperActions
          :game
          :player
          :tray
          :typed="draft.typed"
          :reading
          :at-risk="atRisk"
          :keypad
          @use-dice="showKeypad(false)"
        />
      </template>
    </template>

    <AppDialog v-if="more.isOpen" :title="KEEPER.moreTitle" @close="more.close">
      <MoreCombinations
        :rules="game.rules"
        @dice="pick(openGame.tap({ type: 'add-dice', faces: $event }))"
        @pattern="pick(openGame.tap({ type: 'add-pattern', pattern: $event }))"
      />
    </AppDialog>
    <UnlikelyDialog :game :typed="draft.typed" />
    <JoinDialog v-if="join.isOpen" :game @close="join.close" />
  </GameScreen>
</template>
