<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { computed, watch } from 'vue'
import { useRouter } from 'vue-router'
import AppIcon from '@/components/base/AppIcon.vue'
import BigScores from '@/components/big/BigScores.vue'
import BigTurn from '@/components/big/BigTurn.vue'
import { gamePath } from '@/components/paths'
import { useWakeLock } from '@/device/wake-lock'
import { hasHotDice, readTray, pointsAtRisk, seated, type Log } from '@/domain'
import { useLooks } from '@/composables/looks'
import { useRematch } from '@/composables/rematch'
import type { Draft } from '@/domain'
import { useOpenGame } from '@/stores/open-game'
import { useSettings } from '@/stores/settings'
import { BIG_VIEW } from '@/text/big-view'
import { GAME } from '@/text/game'
import GameGate from './GameGate.vue'
import UnseenCpus from './match/UnseenCpus.vue'

defineProps<{ id: string }>()

/** On a phone's side, or a screen twice as wide as it is high, more players than this are larger in two columns. */
const MOST_IN_A_COLUMN = 8

const router = useRouter()
const openGame = useOpenGame()
const settings = useSettings()
const looks = useLooks(() => openGame.log?.game.players ?? [])
useWakeLock(computed(() => settings.values.keepAwake && typeof openGame.log?.game.current === 'number'))

watch(
  useRematch(() => openGame.row),
  (next) => next && router.replace(gamePath(next, 'big')),
)

const isLow = useMediaQuery('(aspect-ratio >= 2), (width >= 35rem) and (height < 26rem)')
const count = computed(() => (openGame.log ? seated(openGame.log.game).length : 0))
const columns = computed(() => (isLow.value && count.value > MOST_IN_A_COLUMN ? 2 : 1))

/** A word for the moment. A typed total replaces the dice, and has none. */
function momentOf({ game }: Log, { tray, typed }: Draft): string | null {
  const { state, hot } = readTray(tray, game)
  const isHot = (state === 'empty' ? hasHotDice(game.turn) : hot) && game.rules.hotDice !== 'disabled'
  if (typed) return null
  return state === 'farkle' ? GAME.moments.farkle : isHot ? GAME.moments['hot-dice'] : null
}
</script>

<template>
  <GameGate :id v-slot="{ shown: { log, row, draft } }">
    <UnseenCpus v-if="log.game.dice === 'digital' && row.kind !== 'tutorial'" :log :row />
    <main class="big-view" :style="{ '--rows': count, '--columns': columns }">
      <div class="big-bar" data-notices="below">
        <RouterLink class="button quiet icon" :to="gamePath(id)" :aria-label="BIG_VIEW.back">
          <AppIcon name="back" />
        </RouterLink>
        <p class="grow">
          {{ log.game.current === null ? '' : BIG_VIEW.title(log.game) }}
        </p>
        <RouterLink
          class="button quiet icon"
          :to="gamePath(id, 'big')"
          target="_blank"
          :title="BIG_VIEW.secondWindow"
          :aria-label="BIG_VIEW.secondWindow"
        >
          <AppIcon name="screen" />
        </RouterLink>
      </div>
      <BigTurn
        :log
        :looks
        :in-lesson="row.kind === 'tutorial'"
        :at-risk="pointsAtRisk(log.game, draft)"
        :moment="momentOf(log, draft)"
      />
      <BigScores :game="log.game" :looks :columns />
    </main>
  </GameGate>
</template>

<style scoped>
.big-view {
  display: grid;
  grid-template: auto minmax(0, 1fr) min(var(--rows) * 22vw, 22% + var(--rows) * 2.8%) / minmax(0, 1fr);
  gap: 1vh 3vw;
  height: 100dvh;
  padding: env(safe-area-inset-top) max(3vw, env(safe-area-inset-right))
    max(3vmin, env(safe-area-inset-bottom)) max(3vw, env(safe-area-inset-left));
}

.big-bar {
  display: flex;
  grid-column: 1 / -1;
  align-items: center;
  padding-block: 1vmin;
  color: var(--fg-soft);
  font-size: max(var(--text-m), 3.5vmin);
  line-height: 1.1;
  text-align: center;
}

@media (orientation: landscape) {
  .big-view {
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) calc(
        100% * var(--columns) / (var(--columns) + 1) - 1.5vw
      );
  }
}
</style>
