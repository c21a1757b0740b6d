<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import AppIcon from '@/components/base/AppIcon.vue'
import AppPage from '@/components/base/AppPage.vue'
import MenuItem from '@/components/base/MenuItem.vue'
import TotalsList from '@/components/history/TotalsList.vue'
import ScoreSheet from '@/components/sheet/ScoreSheet.vue'
import { gamePath } from '@/components/paths'
import { useWayBack } from '@/components/way-back'
import { removeGame, usePastGame } from '@/composables/history'
import { useHouseRules } from '@/stores/house-rules'
import { startRematch } from '@/composables/new-game'
import { useNotices } from '@/stores/notices'
import { headline, PAST_GAME } from '@/text/history'
import ShareMenu from './ShareMenu.vue'
import UnreadGame from '../UnreadGame.vue'

const { id } = defineProps<{ id: string }>()
const router = useRouter()
const goBack = useWayBack()
const notices = useNotices()
const houseRules = useHouseRules()
const loaded = usePastGame(id)
const table = gamePath(id)
/** The screen is on its way out, so a second tap does nothing and a deleted game is not called missing. */
const leaving = shallowRef(false)

const game = computed(() => {
  if (loaded.value?.status !== 'ready') return null
  const { row, log } = loaded.value
  const { summary } = row
  const about = PAST_GAME.about(row.startedAt, row.kind, houseRules.nameOf(log.game.rules), summary)
  return { row, log, summary, about, over: summary.current === null }
})

function leave(work: () => Promise<unknown>): Promise<void> {
  return notices.attempt(
    async () => {
      if (leaving.value) return
      leaving.value = true
      await work().finally(() => (leaving.value = false))
    },
    `${id} ${String(work)}`,
  )
}

const rematch = (): Promise<void> =>
  leave(async () => game.value && router.push(gamePath(await startRematch(game.value.row, game.value.log))))

const remove = (): Promise<void> => leave(() => removeGame(id).then(() => goBack('/history', 'replace')))
</script>

<template>
  <AppPage :title="PAST_GAME.title" back="/history" wide>
    <div v-if="game" class="past-game">
      <div class="stack">
        <section class="card paper stack">
          <div>
            <h2 class="past-game-headline">{{ headline(game.summary) }}</h2>
            <p class="soft">{{ game.about }}</p>
          </div>
          <TotalsList :summary="game.summary" />
          <div class="row past-game-actions">
            <RouterLink class="button" :to="`${table}/review`">
              <AppIcon name="chart" /> {{ PAST_GAME.review }}
            </RouterLink>
            <button v-if="game.over" class="button primary" @click="rematch">{{ PAST_GAME.rematch }}</button>
            <RouterLink v-else class="button primary" :to="table">{{ PAST_GAME.resume }}</RouterLink>
          </div>
        </section>
        <div class="card paper past-game-menu">
          <MenuItem v-if="game.over" icon="die" :label="PAST_GAME.open" :to="table" />
          <MenuItem icon="print" :label="PAST_GAME.print" :to="`${table}/print`" />
          <ShareMenu :log="game.log" :row="game.row" :about="game.about" />
          <MenuItem icon="trash" :label="PAST_GAME.delete" @click="remove" />
        </div>
      </div>
      <section class="card paper stack">
        <h2>{{ PAST_GAME.sheet }}</h2>
        <ScoreSheet :log="game.log" />
      </section>
    </div>
    <UnreadGame v-else-if="loaded && loaded.status !== 'ready' && !leaving" :game="loaded">
      <button class="button" @click="remove">{{ PAST_GAME.delete }}</button>
    </UnreadGame>
  </AppPage>
</template>

<style scoped>
.past-game {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-3);
  align-items: start;
}

.past-game-headline {
  font-size: var(--text-xl);
}

.past-game-actions > * {
  flex: 1 1 7rem;
}

.card.past-game-menu {
  padding-block: var(--space-1);
}

@media (width >= 48rem) {
  .past-game {
    grid-template-columns: 19rem minmax(0, 1fr);
  }
}
</style>
