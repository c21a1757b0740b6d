<script setup lang="ts">
import { computed, watch } from 'vue'
import { useRouter } from 'vue-router'
import AppIcon from '@/components/base/AppIcon.vue'
import BigScores from '@/components/big/BigScores.vue'
import BigTurn from '@/components/big/BigTurn.vue'
import { gamePath } from '@/components/paths'
import { useWakeLock } from '@/device/wake-lock'
import { hasHotDice, readTray, scoreKeep, typedTotal, type Log } from '@/domain'
import { selectedDice } from '@/stores/match'
import { useRematch } from '@/stores/rematch'
import { useSession, type Draft } from '@/stores/session'
import { useSettings } from '@/stores/settings'
import { BIG_VIEW } from '@/text/big-view'
import { GAME } from '@/text/game'
import GameGate from './GameGate.vue'
import UnseenCpus from './match/UnseenCpus.vue'

defineProps<{ id: string }>()

const router = useRouter()
const session = useSession()
const settings = useSettings()
useWakeLock(computed(() => settings.values.keepAwake && typeof session.log?.game.current === 'number'))

watch(
  useRematch(() => session.row),
  (next) => next && router.replace(gamePath(next, 'big')),
)

/** The turn so far, with whatever is half entered. A typed total replaces the rest. */
function stake(log: Log, draft: Draft): { atRisk: number; call: string | null } {
  const { game } = log
  const { tray, typed } = draft
  if (typed) return { atRisk: typedTotal(typed), call: null }
  const { turn, rules } = game
  const { keep, state, hot } = readTray(tray, game)
  const picked = scoreKeep(selectedDice(log, draft), rules)
  const isHot = (state === 'empty' ? hasHotDice(turn) : hot) && rules.hotDice !== 'disabled'
  return {
    atRisk: turn.points + ((keep ?? picked)?.points ?? 0),
    call: state === 'farkle' ? GAME.moments.farkle : isHot ? GAME.moments['hot-dice'] : null,
  }
}
</script>

<template>
  <GameGate :id v-slot="{ log, row, draft }">
    <UnseenCpus v-if="log.game.dice === 'digital' && row.kind !== 'tutorial'" :log :row />
    <main class="big-view">
      <div class="big-bar">
        <RouterLink class="button quiet icon" :to="gamePath(id)" :aria-label="BIG_VIEW.back">
          <AppIcon name="back" />
        </RouterLink>
        <p class="grow">
          {{ log.game.current === null ? '' : GAME.round(log.game) + GAME.target(log.game) }}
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
      <BigTurn :log :in-lesson="row.kind === 'tutorial'" v-bind="stake(log, draft)" />
      <BigScores :game="log.game" />
    </main>
  </GameGate>
</template>

<style>
.big-view {
  display: grid;
  grid-template: auto minmax(0, 4fr) minmax(0, 5fr) / minmax(0, 1fr);
  gap: 0 3vw;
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
    grid-template: auto minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
  }
}
</style>
