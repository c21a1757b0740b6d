<script setup lang="ts">
import { computed, onBeforeMount, watch } from 'vue'
import AppDialog from '@/components/base/AppDialog.vue'
import DicePad from '@/components/keeper/DicePad.vue'
import HouseCalls from '@/components/keeper/HouseCalls.vue'
import KeyPad from '@/components/keeper/KeyPad.vue'
import MoreCombinations from '@/components/keeper/MoreCombinations.vue'
import { useCoach } from '@/composables/coach'
import { useDialog } from '@/composables/dialog'
import { useKeptFocus } from '@/composables/kept-focus'
import type { ShownGame } from '@/composables/shown-game'
import { useTableLineUp } from '@/composables/table-line-up'
import { isBlank, isWaiting, positionAtTable, typingIn } from '@/domain'
import type { GameState } from '@/domain/taps'
import { useNotices } from '@/stores/notices'
import { useOpenGame } from '@/stores/open-game'
import { KEEPER, trayText } from '@/text/keeper'
import GameScreen from '../GameScreen.vue'
import JoinDialog from './JoinDialog.vue'
import KeeperActions from './KeeperActions.vue'
import KeeperCoach from './KeeperCoach.vue'
import KeeperStage from './KeeperStage.vue'
import UnlikelyDialog from './UnlikelyDialog.vue'
import { useCamera } from './use-camera'
import { useEntering } from './use-entering'
import WaitingPanel from './WaitingPanel.vue'

const { shown } = defineProps<{ shown: ShownGame }>()

const openGame = useOpenGame()
const notices = useNotices()
const more = useDialog('more')
const calls = useDialog('calls')
const join = useDialog('join')

const entering = useEntering(shown)
const camera = useCamera()
const hasPicture = computed(() => !!camera.value && !entering.keypad)
const waiting = computed(() => isWaiting(shown.game))
const coach = useCoach(() => positionAtTable(shown.game, entering.reading))

/** Dice or typing that come back, with the game or by an undo, bring the pad on which they were entered. */
function showPadOfDraft(): void {
  const typed = shown.draft.typed !== ''
  if (!isBlank(shown.draft) && typed !== entering.keypad) void showKeypad(typed)
}

onBeforeMount(showPadOfDraft)
watch(
  () => shown.log.undone.length,
  (now, before) => now > before && showPadOfDraft(),
)

watch(
  () => trayText(entering.reading),
  (text) => text && notices.announce(text),
)

useTableLineUp(shown)
useKeptFocus(() => [entering.keypad, shown.draft, waiting.value], ['pad', 'heading'])

/** Use dice lies between Farkle and Bank, so the typing that it clears comes back if nothing has happened since. */
let cleared: GameState | null = null

function showKeypad(on: boolean): Promise<void> {
  const { log, draft } = shown
  openGame.refusal = null
  if (on && cleared?.log === log && cleared.draft.tray === draft.tray)
    void openGame.tap({ type: 'retype', typing: typingIn(cleared.draft) }, log)
  cleared = !on && draft.typed ? { log, draft } : null
  if (cleared) void openGame.tap({ type: 'clear-typing' })
  return entering.showKeypad(on)
}

function pick(added: Promise<void>): Promise<void> {
  more.close()
  calls.close()
  return added
}
</script>

<template>
  <GameScreen :shown :coach :has-picture>
    <template #under-crowd
      ><KeeperCoach v-if="coach.on && !waiting && !hasPicture" :coach :entering
    /></template>

    <template #stage="{ isCrowded }">
      <WaitingPanel v-if="waiting" :game="shown.game" />
      <KeeperStage v-else :shown :entering :coach="coach.on && !isCrowded ? coach : null" :camera />
    </template>

    <template #controls="{ isCrowded }">
      <template v-if="!waiting">
        <KeeperCoach v-if="isCrowded && coach.on && hasPicture" :coach :entering />
        <KeyPad
          v-if="entering.keypad"
          :has-calls="!!shown.rules.calls"
          @calls="calls.open()"
          @key="openGame.tap({ type: 'key', key: $event })"
        />
        <DicePad
          v-else
          :rules="shown.rules"
          @dice="openGame.tap({ type: 'add-dice', faces: $event })"
          @pattern="openGame.tap({ type: 'add-pattern', pattern: $event })"
          @more="more.open()"
          @calls="calls.open()"
          @keypad="showKeypad(true)"
        />
        <KeeperActions :coach :shown :entering @use-dice="showKeypad(false)" />
      </template>
    </template>

    <AppDialog v-if="more.isOpen" :title="KEEPER.moreTitle" @close="more.close">
      <MoreCombinations
        :rules="shown.rules"
        @dice="pick(openGame.tap({ type: 'add-dice', faces: $event }))"
        @pattern="pick(openGame.tap({ type: 'add-pattern', pattern: $event }))"
      />
    </AppDialog>
    <AppDialog
      v-if="calls.isOpen && shown.rules.calls && !shown.isOver"
      :title="KEEPER.calls"
      @close="calls.close"
    >
      <HouseCalls
        :calls="shown.rules.calls"
        @call="pick(openGame.tap({ type: 'call', call: $event, onKeypad: entering.keypad }))"
      />
    </AppDialog>
    <UnlikelyDialog :shown />
    <JoinDialog v-if="join.isOpen" :game="shown.game" @close="join.close" />
  </GameScreen>
</template>
