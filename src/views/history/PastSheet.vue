<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import ScoreSheet from '@/components/sheet/ScoreSheet.vue'
import { useLooks } from '@/composables/looks'
import { useDialog } from '@/composables/dialog'
import type { Log } from '@/domain'
import { useNotices } from '@/stores/notices'
import { useOpenGame } from '@/stores/open-game'
import { newsText } from '@/text/news'
import { SHEET } from '@/text/sheet'
import TurnDialog from '../game/TurnDialog.vue'
import CorrectionUndo from './CorrectionUndo.vue'

/** The sheet of the open game, away from the table. With real dice a turn can be corrected here. */
const { log } = defineProps<{ log: Log }>()

const looks = useLooks(() => log.game.players)
const correction = useDialog('turn')
const editable = computed(() => log.game.dice === 'real')
const scrolled = shallowRef(false)

const openGame = useOpenGame()
const notices = useNotices()
watch(
  () => openGame.news,
  (news) => news.length > 0 && notices.announce(newsText(news, log.game)),
  { flush: 'post' },
)
</script>

<template>
  <section class="card paper past-sheet">
    <div class="row">
      <h2>{{ SHEET.title }}</h2>
      <p v-if="log.lines.length === 0" class="soft">{{ SHEET.empty }}</p>
      <p v-else-if="editable" class="soft">{{ SHEET.tapToFix }}</p>
    </div>
    <ScoreSheet
      class="past-sheet-turns"
      :class="{ scrolled }"
      :log
      :looks
      :editable
      @edit="correction.open"
      @scroll="scrolled = $event.target.scrollTop > 0"
    />
    <CorrectionUndo v-if="editable" :log />
    <TurnDialog
      v-if="editable && correction.isOpen"
      :log
      :turn="correction.subject"
      @close="correction.close"
    />
  </section>
</template>

<style scoped>
/* It scrolls within itself, so that the names and the totals stay in sight. */
@media screen {
  .past-sheet-turns {
    /* A shade over the totals tells of rounds under them, and stops short of the scroll bar. At their end, paper lies over it. */
    --rounds-below:
      linear-gradient(var(--paper), var(--paper)) bottom / 100% 4.5rem no-repeat local,
      linear-gradient(transparent, var(--ink-soft) 170%) left bottom / calc(100% - 0.75rem) 4.5rem no-repeat;
    max-height: max(18rem, 100dvh - var(--above-sheet));
  }

  /* One under the names tells of rounds above. */
  .scrolled {
    --rounds-above: 0 12px 14px -4px rgb(0 0 0 / 0.45);
  }
}

.card.past-sheet {
  padding: 0;
  overflow: hidden;
}

/* The narrowest phone needs this for six columns. */
@media screen and (width < 24rem) {
  .past-sheet {
    margin-inline: calc(-1 * var(--space-1));
  }
}

.past-sheet > .row {
  row-gap: 0;
  align-items: baseline;
  justify-content: space-between;
  padding: var(--space-2) var(--space-3);
  background: var(--fill);
}

.past-sheet > .row > h2 {
  font-size: var(--text-m);
}

@media print {
  .past-sheet > .row {
    display: none;
  }
}
</style>
