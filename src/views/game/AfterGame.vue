<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import AppDialog from '@/components/base/AppDialog.vue'
import AppIcon from '@/components/base/AppIcon.vue'
import AppSwitch from '@/components/base/AppSwitch.vue'
import ActionButton from '@/components/game/ActionButton.vue'
import ActionRow from '@/components/game/ActionRow.vue'
import RivalPortrait from '@/components/rivals/RivalPortrait.vue'
import { gamePath } from '@/components/paths'
import { useIsRematchUnderWay } from '@/composables/rematch'
import { isTurn, mayCount, rematchOf, type Log } from '@/domain'
import { nextRival } from '@/domain/rivals'
import { useDialog } from '@/composables/dialog'
import { startRematch } from '@/composables/new-game'
import { useHouseRules } from '@/stores/house-rules'
import { useNotices } from '@/stores/notices'
import type { GameRow } from '@/db/rows'
import { useOpenGame } from '@/stores/open-game'
import { RESULT, whyNoResult } from '@/text/result'
import { LEARN } from '@/text/learn'
import { PAST_GAME } from '@/text/history'
import { LADDER, rivalName } from '@/text/rivals'
import ShareMenu from '../history/ShareMenu.vue'
import ShareButton from './ShareButton.vue'

const props = defineProps<{ log: Log; row: GameRow }>()

const router = useRouter()
const notices = useNotices()
const openGame = useOpenGame()
const houseRules = useHouseRules()
const exporting = useDialog('export')
const about = computed(() => {
  const { startedAt, kind, ladder } = props.row
  return PAST_GAME.about(startedAt, kind, houseRules.nameOf(props.log.game.rules, ladder), props.log)
})
const underWay = useIsRematchUnderWay(() => props.row)
const rematchDetail = computed(() => {
  if (underWay.value) return RESULT.underWay
  const [starter] = rematchOf(props.log).players
  return starter && props.log.game.players.length > 1 ? RESULT.starts(starter) : null
})
const isOpenToCount = computed(
  () => props.log.game.endedEarly && props.row.kind !== 'practice' && !props.row.ladder,
)
const next = computed(() => nextRival(props.row))
let starting = false

async function rematch(): Promise<void> {
  if (starting) return
  starting = true
  await notices.attempt(async () => {
    const id = await startRematch(props.row, props.log)
    // Practice has one save, so its next game has the same address.
    await (id === props.row.id ? openGame.open(id) : router.replace(gamePath(id)))
  })
  starting = false
}
</script>

<template>
  <template v-if="row.kind === 'tutorial'">
    <p class="after-game-note">{{ LEARN.finished }}</p>
    <RouterLink class="button" to="/learn">{{ LEARN.more }}</RouterLink>
    <RouterLink class="button primary large" to="/new/match">{{ LEARN.playMatch }}</RouterLink>
  </template>
  <template v-else>
    <p v-if="isOpenToCount && !mayCount(log.game)" class="soft">
      {{ whyNoResult(log.game) }}
    </p>
    <AppSwitch
      v-else-if="isOpenToCount"
      :model-value="!log.game.abandoned"
      :label="RESULT.count"
      @update:model-value="openGame.change({ type: 'end', counts: $event })"
    />
    <div class="after-game-rows">
      <ActionRow v-if="row.kind !== 'practice'" class="after-game">
        <RouterLink v-if="log.lines.some(isTurn)" class="button" :to="gamePath(row.id, 'review')"
          ><AppIcon name="chart" /> {{ RESULT.review }}</RouterLink
        >
        <ShareButton :log :row :about />
        <RouterLink class="button" :to="gamePath(row.id, 'print')"
          ><AppIcon name="print" /> {{ RESULT.print }}</RouterLink
        >
        <button class="button" @click="exporting.open()">
          <AppIcon name="download" /> {{ RESULT.export }}
        </button>
        <AppDialog v-if="exporting.isOpen" :title="RESULT.export" @close="exporting.close">
          <div><ShareMenu :log :row :about /></div>
        </AppDialog>
      </ActionRow>
      <ActionRow :class="{ pair: row.ladder }">
        <ActionButton
          :class="{ primary: !next }"
          :label="RESULT.rematch"
          :detail="rematchDetail"
          @click="rematch"
        />
        <RouterLink
          v-if="next"
          class="button primary next-rival"
          :to="{ path: '/rivals', query: { rival: next } }"
          replace
        >
          <RivalPortrait :rival="next" />
          <span
            >{{ LADDER.next }} <small>{{ rivalName(next) }}</small></span
          >
        </RouterLink>
        <RouterLink v-else-if="row.ladder" class="button" to="/rivals" replace>{{ LADDER.title }}</RouterLink>
      </ActionRow>
    </div>
  </template>
</template>

<style scoped>
/* Side by side where there is room, which leaves the result the height. */
.after-game-rows {
  display: flex;
  flex-wrap: wrap;
  gap: var(--gap) var(--space-2);
}

.after-game-rows > * {
  flex: auto;
  min-width: min(100%, 19rem);
}

.after-game-rows > .pair {
  min-width: min(100%, 20em);
}

.after-game > .button {
  flex: 1 1 auto;
  flex-direction: column;
  gap: 2px;
  padding-inline: 2px;
  font-size: min(var(--text-s), max(14px, 3.6vw));
}

.button.next-rival {
  --token: 42px;
  flex: 1.4 1 7rem;
  padding-inline: var(--space-2);
  font-size: max(1.125rem, min(var(--text-m) * 1.125, 3.5vmin));
  text-align: start;
}

.next-rival small {
  display: block;
  font-size: var(--text-xs);
  font-weight: 500;
}

.after-game-note {
  padding: var(--space-1);
  font-size: min(1em, max(14px, 2.2dvh));
  line-height: 1.25;
  text-align: center;
  text-wrap: balance;
}
</style>
