<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { computed, onMounted } from 'vue'
import AppDialog from '@/components/base/AppDialog.vue'
import FinalTurnsBanner from '@/components/game/FinalTurnsBanner.vue'
import GameBar from '@/components/game/GameBar.vue'
import GameFrame from '@/components/game/GameFrame.vue'
import { MOST_IN_A_ROW } from '@/components/game/layout'
import MomentStamp from '@/components/game/MomentStamp.vue'
import ScoreBoard from '@/components/game/ScoreBoard.vue'
import StatusLine from '@/components/game/StatusLine.vue'
import RulesGuide from '@/components/rules/RulesGuide.vue'
import ScoreSheet from '@/components/sheet/ScoreSheet.vue'
import { useShortcuts } from '@/device/shortcuts'
import { useWakeLock } from '@/device/wake-lock'
import { playerUp, seated, type Log, type News, type Player } from '@/domain'
import { useAnnouncer } from '@/composables/announcer'
import { useHouseRules } from '@/stores/house-rules'
import type { GameRow } from '@/db/rows'
import { useSettings } from '@/stores/settings'
import { useUndo } from '@/composables/undo'
import { GAME } from '@/text/game'
import { useDialog } from '@/composables/dialog'
import AfterGame from './AfterGame.vue'
import GameMenu from './GameMenu.vue'
import GameOver from './GameOver.vue'
import SheetDialog from './SheetDialog.vue'
import TurnDialog from './TurnDialog.vue'

/** All that the two modes share. Each fills in its own dice and buttons for the player who is up. */
const props = defineProps<{
  log: Log
  row: GameRow
  news: News[]
  chances?: number[] | null
  /** A turn is being played with real dice. */
  atTable?: boolean
  /** Its player has begun to enter it. */
  entering?: boolean
}>()
defineSlots<
  Record<'stage' | 'controls', (props: { player: Player }) => unknown> & { default?: () => unknown }
>()

/** The sheet beside the dice is drawn at every entry, so it must not grow with a long game. */
const ROUNDS_BESIDE = 20

const settings = useSettings()
const houseRules = useHouseRules()
const history = useUndo()
const dialogs = { sheet: useDialog('sheet'), rules: useDialog('rules'), menu: useDialog('menu') }
const correction = useDialog('turn')

const game = computed(() => props.log.game)
const full = computed(() => !!game.value.finalTurns && seated(game.value).length > MOST_IN_A_ROW)
const player = computed(() => playerUp(game.value))
const real = computed(() => game.value.dice === 'real')
const undo = computed(() =>
  real.value || game.value.solo ? { what: history.what, canRedo: history.canRedo } : null,
)

const roomForSheet = useMediaQuery('(width >= 46rem), (width >= 35rem) and (21rem <= height <= 34rem)')
const moment = useAnnouncer(
  () => props.news,
  () => game.value,
)
useShortcuts()
// The game loads after the route has changed, too late for the app to focus its heading.
onMounted(() => document.querySelector<HTMLElement>('h1')?.focus({ preventScroll: true }))
useWakeLock(computed(() => settings.values.keepAwake && player.value !== null))
</script>

<template>
  <GameFrame :full>
    <template #top>
      <GameBar :undo @undo="history.undo" @redo="history.redo" @open="dialogs[$event].open()" />
      <template v-if="player">
        <ScoreBoard :game :chances :full />
        <FinalTurnsBanner v-if="game.finalTurns" :game />
      </template>
      <StatusLine :log />
    </template>
    <template #stage>
      <slot v-if="player" name="stage" :player />
      <GameOver v-else :log :row />
      <MomentStamp
        v-if="
          player &&
          moment &&
          (moment.cue === 'farkle' || moment.cue === 'hot-dice' || moment.cue === 'final-turns')
        "
        :key="moment.count"
        :kind="moment.cue"
        :low="atTable"
        :cleared="atTable && entering"
        :text="GAME.moments[moment.cue]"
        :more="moment.penalty === null ? undefined : GAME.penaltyMoment(moment.penalty)"
      />
    </template>
    <template #controls>
      <slot v-if="player" name="controls" :player />
      <AfterGame v-else :log :row />
    </template>
    <template v-if="roomForSheet" #sheet>
      <ScoreSheet :log :editable="real" :latest="ROUNDS_BESIDE" @edit="correction.open" />
    </template>
  </GameFrame>

  <SheetDialog
    v-if="dialogs.sheet.isOpen"
    :id="row.id"
    :log
    @edit="correction.open"
    @close="dialogs.sheet.close"
  />
  <TurnDialog v-if="real && correction.isOpen" :log :turn="correction.subject" @close="correction.close" />
  <AppDialog
    v-if="dialogs.rules.isOpen"
    :title="houseRules.nameOf(game.rules)"
    wide
    @close="dialogs.rules.close"
  >
    <RulesGuide :rules="game.rules" />
  </AppDialog>
  <GameMenu :log :row />
  <slot />
</template>
