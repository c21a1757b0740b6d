<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import AppIcon from '@/components/base/AppIcon.vue'
import AppPage from '@/components/base/AppPage.vue'
import MenuItem from '@/components/base/MenuItem.vue'
import GameNote from '@/components/paper/GameNote.vue'
import { gamePath } from '@/components/paths'
import { useWayBack } from '@/components/way-back'
import { useDialog } from '@/composables/dialog'
import { useRemark } from '@/composables/paper'
import { noonOf } from '@/domain/days'
import { removeGame, usePastGame } from '@/composables/history'
import { useHouseRules } from '@/stores/house-rules'
import { startRematch } from '@/composables/new-game'
import { useNotices } from '@/stores/notices'
import { withDots } from '@/text/format'
import { earlyEndText, headline, PAST_GAME } from '@/text/history'
import { PAPER } from '@/text/paper'
import { newNamesText } from '@/text/sheet'
import RemarkDialog from '../paper/RemarkDialog.vue'
import PastSheet from './PastSheet.vue'
import ResultHead from './ResultHead.vue'
import ShareMenu from './ShareMenu.vue'
import TotalsList from './TotalsList.vue'
import UnreadGame from '../UnreadGame.vue'

const { id } = defineProps<{ id: string }>()
const router = useRouter()
const goBack = useWayBack()
const notices = useNotices()
const houseRules = useHouseRules()
const loaded = usePastGame(id)
const remark = useRemark(id)
const remarking = useDialog('note')
const table = gamePath(id)
/** The screen is on its way out, so a second tap does nothing and a deleted game is not called missing. */
const leaving = shallowRef(false)

const game = computed(() => {
  if (loaded.value?.status !== 'ready') return null
  const { row, log, newNames = [] } = loaded.value
  const { summary } = row
  const time = remark.value?.day ? noonOf(remark.value.day) : row.startedAt
  const about = PAST_GAME.about(time, row.kind, houseRules.nameOf(log.game.rules, row.ladder), log)
  return { row, log, summary, about, renamed: newNamesText(newNames), over: summary.current === null }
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
    <div v-if="game" class="past-game" :class="{ crowd: game.summary.players.length > 6 }">
      <div class="stack">
        <ResultHead
          :summary="game.summary"
          :title="headline(game.summary)"
          :detail="withDots([earlyEndText(game.summary), game.about])"
        />
        <p v-if="game.renamed" class="soft">{{ game.renamed }}</p>
        <GameNote v-if="remark?.note" :note="remark.note" />
      </div>
      <PastSheet :log="game.log" />
      <div class="stack past-game-rest">
        <div class="row past-game-actions">
          <RouterLink class="button large" :to="`${table}/review`">
            <AppIcon name="chart" /> {{ PAST_GAME.review }}
          </RouterLink>
          <button v-if="game.over" class="button large primary" @click="rematch">
            {{ PAST_GAME.rematch }}
          </button>
          <RouterLink v-else class="button large primary" :to="table">{{ PAST_GAME.resume }}</RouterLink>
        </div>
        <div v-if="game.summary.players.length > 2" class="card paper">
          <TotalsList :summary="game.summary" />
        </div>
        <div class="card paper past-game-menu">
          <MenuItem v-if="game.over" icon="die" :label="PAST_GAME.open" :to="table" />
          <MenuItem icon="pencil" :label="PAPER.remark" @click="remarking.open()" />
          <MenuItem icon="print" :label="PAST_GAME.print" :to="`${table}/print`" />
          <ShareMenu :log="game.log" :row="game.row" :about="game.about" />
          <MenuItem icon="trash" :label="PAST_GAME.delete" @click="remove" />
        </div>
        <RemarkDialog
          v-if="remarking.isOpen && remark !== undefined"
          :game="game.row"
          :remark
          @close="remarking.close"
        />
      </div>
    </div>
    <UnreadGame v-else-if="loaded && loaded.status !== 'ready' && !leaving" :game="loaded">
      <button class="button" @click="remove">{{ PAST_GAME.delete }}</button>
    </UnreadGame>
  </AppPage>
</template>

<style scoped>
.past-game {
  --above-sheet: 17.5rem;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-3);
  align-items: start;
}

.past-game-actions > * {
  flex: 1 1 7rem;
}

.card.past-game-menu {
  padding-block: var(--space-1);
}

@media (width >= 48rem) {
  .past-game {
    --above-sheet: 15.5rem;
    grid-template-columns: minmax(0, 1fr) 18rem;
    gap: var(--space-4);
  }

  .past-game > :first-child {
    grid-column: 1 / -1;
  }

  /* So many columns need the whole width. */
  .past-game.crowd {
    --above-sheet: 19rem;
    grid-template-columns: minmax(0, 1fr);
  }

  .crowd .past-game-rest {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
  }

  .crowd .past-game-actions {
    grid-column: 1 / -1;
  }
}

@media print {
  .past-game {
    display: block;
  }
}
</style>
