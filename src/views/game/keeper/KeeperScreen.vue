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
import { positionAtTable, useCoach } from '@/stores/coach'
import { useKeeper } from '@/stores/keeper'
import { useNotices } from '@/stores/notices'
import { useSession, type Draft, type GameRow } from '@/stores/session'
import { useSettings } from '@/stores/settings'
import { KEEPER, trayText } from '@/text/keeper'
import { useDialog } from '../../use-dialog'
import { useKeptFocus } from '../../use-kept-focus'
import CoachPanel from '../CoachPanel.vue'
import GameScreen from '../GameScreen.vue'
import JoinDialog from './JoinDialog.vue'
import KeeperActions from './KeeperActions.vue'
import TypedCoach from './TypedCoach.vue'
import UnlikelyDialog from './UnlikelyDialog.vue'
import WaitingPanel from './WaitingPanel.vue'

const props = defineProps<{ log: Log; row: GameRow; draft: Draft }>()

const session = useSession()
const settings = useSettings()
const notices = useNotices()
const keeper = useKeeper()
const more = useDialog('more')
const join = useDialog('join')

const game = computed(() => props.log.game)
const tray = computed(() => props.draft.tray)
const reading = computed(() => readTray(tray.value, game.value))
const byDice = computed(() => pointsAtRisk(game.value, { tray: tray.value, typed: '' }))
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

useKeptFocus(() => [keypad.value, props.draft, isWaiting(game.value)], ['.pad', '.keypad', 'h1'])

function showKeypad(on: boolean): Promise<void> {
  if (!on && props.draft.typed) void keeper.clearTyping()
  return settings.change({ keypad: on })
}

function pick(added: Promise<void>): Promise<void> {
  more.close()
  return added
}
</script>

<template>
  <GameScreen :log :row :news="session.news" :chances="coach.chances">
    <template #stage="{ player }">
      <WaitingPanel v-if="isWaiting(game)" :game />
      <TurnPanel v-else class="at-table" :class="{ entering }" :player :turn="game.turn" :at-risk="atRisk">
        <template v-if="keypad">
          <TypedTotal
            :typed="draft.typed"
            :game
            :player
            :refusal="session.refusal"
            :replaces="byDice"
            :selected="draft.from === 'undo'"
            @take-over="keeper.takeOver"
          />
          <TypedCoach v-if="coach.on" :coach :points="atRisk" />
        </template>
        <template v-else>
          <DiceTray
            :tray
            :reading
            :in-hand="game.turn.diceInHand"
            @toggle="keeper.toggleDie"
            @remove-last="keeper.removeLast"
          />
          <TrayMessage
            :game
            :player
            :reading
            :refusal="session.refusal"
            :separate="asSeparateRolls(tray, game)?.points ?? null"
            :other="otherReading(tray, game)?.keep ?? null"
            @other="keeper.readOtherWay"
            @separate="keeper.separateRolls"
            @add="keeper.addDice([$event])"
            @drop="keeper.dropDeadDice"
            @take-over="keeper.takeOver"
          />
          <CoachPanel :coach />
        </template>
      </TurnPanel>
    </template>

    <template #controls="{ player }">
      <template v-if="!isWaiting(game)">
        <KeyPad v-if="keypad" @key="keeper.pressKey" />
        <DicePad
          v-else
          :rules="game.rules"
          @dice="keeper.addDice"
          @pattern="keeper.addPattern"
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
        @dice="pick(keeper.addDice($event))"
        @pattern="pick(keeper.addPattern($event))"
      />
    </AppDialog>
    <UnlikelyDialog :game :typed="draft.typed" />
    <JoinDialog v-if="join.isOpen" :game @close="join.close" />
  </GameScreen>
</template>
