<script setup lang="ts">
import { computed, onMounted } from 'vue'
import AppDialog from '@/components/base/AppDialog.vue'
import GameFrame from '@/components/game/GameFrame.vue'
import RulesGuide from '@/components/rules/RulesGuide.vue'
import type { Coach } from '@/composables/coach'
import { finishedDaily, useDailies } from '@/composables/daily'
import { useDialog } from '@/composables/dialog'
import type { ShownGame } from '@/composables/shown-game'
import { useHeldPress } from '@/device/held-press'
import { useShortcuts } from '@/device/shortcuts'
import { useWakeLock } from '@/device/wake-lock'
import { isLastTurn } from '@/domain'
import { useHouseRules } from '@/stores/house-rules'
import { useSettings } from '@/stores/settings'
import DailyStrip from '../daily/DailyStrip.vue'
import DailyOver from '../daily/DailyOver.vue'
import ResultActions from '../daily/ResultActions.vue'
import AfterGame from './AfterGame.vue'
import GameMenu from './GameMenu.vue'
import GameMoment from './GameMoment.vue'
import GameOver from './GameOver.vue'
import GameTop from './GameTop.vue'
import SheetBeside from './SheetBeside.vue'
import SheetDialog from './SheetDialog.vue'
import TurnDialog from './TurnDialog.vue'
import { useSheetPlace } from './use-sheet-place'

/**
 * All that the two modes share. Each fills in its own dice and buttons for the player who is up.
 * Outside its dialogs it reads nothing that an ordinary tap changes.
 */
const props = defineProps<{
  shown: ShownGame
  coach: Coach
  /** The camera's picture takes the spare room, in place of the scores. */
  hasPicture?: boolean
}>()
defineSlots<
  Record<'stage' | 'controls', (props: { isCrowded: boolean }) => unknown> &
    Partial<Record<'default' | 'under-crowd', () => unknown>>
>()

const settings = useSettings()
const houseRules = useHouseRules()
const dialogs = { sheet: useDialog('sheet'), rules: useDialog('rules'), menu: useDialog('menu') }
const correction = useDialog('turn')

const dailies = props.shown.header.kind === 'daily' ? useDailies(() => props.shown.isOver) : null
const daily = computed(() => dailies && finishedDaily(props.shown.header.id, props.shown.log, dailies))
const isFirstRound = computed(() => props.shown.game.round === 1)

const { hasSheet, isCrowded, isMany, isFull, isLow } = useSheetPlace(props.shown, () => props.coach.on)

/** So many scores leave the felt room for large text, unless a banner, a lesson or the day's strip takes it. */
const MOST_WITH_ROOM = 4
const isAiry = computed(() => {
  const { header, game } = props.shown
  const isPlain = header.kind === 'match' || header.kind === 'practice'
  return isPlain && game.players.length <= MOST_WITH_ROOM && !isLastTurn(game)
})

useShortcuts()
useHeldPress([() => props.shown.log, () => props.shown.draft])
// The game loads after the route has changed, too late for the app to focus its heading.
onMounted(() => document.querySelector<HTMLElement>('h1')?.focus({ preventScroll: true }))
useWakeLock(computed(() => settings.values.keepAwake && !props.shown.isOver))
</script>

<template>
  <GameFrame
    :class="{ crowded: isCrowded, many: isMany, full: isFull, airy: isAiry }"
    :grows="shown.isOver ? 'result' : hasPicture ? 'picture' : shown.isReal ? 'scores' : 'stage'"
  >
    <template #top
      ><GameTop :shown :coach :has-picture @open="dialogs[$event].open()" />
      <DailyStrip v-if="dailies && !shown.isOver" :id="shown.header.id" :is-first-round />
      <slot v-if="isCrowded" name="under-crowd"
    /></template>
    <template #stage>
      <slot v-if="!shown.isOver" name="stage" :is-crowded />
      <DailyOver v-else-if="daily" :daily :looks="shown.looks" />
      <GameOver v-else-if="!dailies" :log="shown.log" :row="shown.row" />
      <GameMoment :shown />
    </template>
    <template #controls>
      <slot v-if="!shown.isOver" name="controls" :is-crowded />
      <ResultActions v-else-if="daily" :daily with-calendar />
      <AfterGame v-else-if="!dailies" :log="shown.log" :row="shown.row" />
    </template>
    <template v-if="hasSheet" #sheet><SheetBeside :shown :low="isLow" @edit="correction.open" /></template>
  </GameFrame>

  <SheetDialog
    v-if="dialogs.sheet.isOpen"
    :id="shown.header.id"
    :log="shown.log"
    :looks="shown.looks"
    @edit="correction.open"
    @close="dialogs.sheet.close"
  />
  <TurnDialog
    v-if="shown.isReal && correction.isOpen"
    :log="shown.log"
    :turn="correction.subject"
    @close="correction.close"
  />
  <AppDialog
    v-if="dialogs.rules.isOpen"
    :title="houseRules.nameOf(shown.rules, shown.header.ladder)"
    wide
    @close="dialogs.rules.close"
  >
    <RulesGuide :rules="shown.rules" :no-hints="!!dailies && !shown.isOver" />
  </AppDialog>
  <GameMenu :shown />
  <slot />
</template>
