<script setup lang="ts">
import { computed } from 'vue'
import AppIcon from '@/components/base/AppIcon.vue'
import DottedLine from '@/components/base/DottedLine.vue'
import GameNote from '@/components/paper/GameNote.vue'
import { pastGamePath } from '@/components/paths'
import type { ListedGame, ListedResult } from '@/db/history'
import { useHouseRules } from '@/stores/house-rules'
import { headline, HISTORY } from '@/text/history'
import { PAPER, paperHeadline } from '@/text/paper'
import { newNamesText } from '@/text/sheet'
import { asTotals } from '../paper/as-totals'
import TotalsList from './TotalsList.vue'

/** A game or a result from paper, in a list. A damaged game has no totals. */
const { game } = defineProps<{ game: ListedGame | ListedResult }>()

const MOST_LINES = 5

const houseRules = useHouseRules()
const card = computed(() =>
  'summary' in game
    ? {
        to: pastGamePath(game.id),
        title: game.summary ? headline(game.summary) : HISTORY.damaged,
        about: HISTORY.about(game, game.rules && houseRules.nameOf(game.rules, game.ladder)),
        totals: game.summary,
        superseded: game.superseded,
        newNames: newNamesText(game.newNames),
      }
    : {
        to: `/results/${encodeURIComponent(game.id)}`,
        title: paperHeadline(game.players),
        about: PAPER.onPaper,
        totals: asTotals(game.players),
      },
)
</script>

<template>
  <RouterLink
    class="game-card paper"
    :class="{ open: typeof card.totals?.current === 'number' }"
    :to="card.to"
  >
    <div class="game-card-head">
      <div class="grow">
        <strong :class="{ error: !card.totals }">{{ card.title }}</strong>
        <DottedLine class="soft" :text="card.about" />
      </div>
      <AppIcon name="next" class="soft" />
    </div>
    <p v-if="card.superseded" class="soft">{{ HISTORY.superseded }}</p>
    <TotalsList v-if="card.totals" :summary="card.totals" :most="MOST_LINES" />
    <DottedLine v-if="card.newNames" class="soft" :text="card.newNames" />
    <GameNote v-if="game.note" :note="game.note" brief />
  </RouterLink>
</template>

<style scoped>
.game-card {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  height: 100%;
  padding: var(--space-3) var(--space-4);
  border: 1px solid transparent;
  border-radius: var(--radius);
  outline-color: white;
  box-shadow: var(--shadow);
  text-decoration: none;
  break-inside: avoid;
}

.game-card.open {
  border-top: 5px solid var(--accent);
  padding-top: var(--space-2);
}

.game-card-head {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  padding-bottom: var(--space-2);
  border-bottom: 1px solid var(--line);
}

.game-card strong {
  display: block;
  font: 700 var(--text-l) / 1.2 var(--font-display);
}
</style>
