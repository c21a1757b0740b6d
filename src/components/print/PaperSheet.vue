<script setup lang="ts">
import { computed } from 'vue'
import type { Log, Rules } from '@/domain'
import { carryOnText, PAPER, winnerText } from '@/text/print'
import DiceRow from '../dice/DiceRow.vue'
import { fillsOnePage, seatsByPage } from './layout'
import PaperGrid from './PaperGrid.vue'
import PaperKey from './PaperKey.vue'

/** The score sheet as it is printed. Without a log it is blank, and an empty name is left to a pencil. */
const {
  names,
  large,
  log = null,
} = defineProps<{
  rules: Rules
  rulesName: string
  names: string[]
  log?: Log | null
  date?: string
  large: boolean
  strategy: boolean
}>()

const pages = computed(() => seatsByPage(names.length, large))
</script>

<template>
  <div class="paper-sheet" :class="{ large, fills: fillsOnePage(log) }">
    <div v-for="(seats, page) in pages" :key="page" class="paper-page">
      <div class="paper-head">
        <div>
          <h2>{{ PAPER.title }} <DiceRow :dice="[1, 5]" aria-hidden="true" /></h2>
          <p>{{ PAPER.about(rulesName, rules.target) }}</p>
        </div>
        <p class="paper-field">
          {{ PAPER.date }} <b>{{ date }}</b>
        </p>
        <p class="paper-field">
          {{ PAPER.winner }} <b>{{ log && winnerText(log.game) }}</b>
        </p>
      </div>
      <p v-if="log && carryOnText(log.game)" class="paper-carry-on">{{ carryOnText(log.game) }}</p>
      <PaperGrid :names :seats :log />
      <p class="paper-marks">{{ log ? PAPER.gameMarks : PAPER.marks }}</p>
      <PaperKey v-if="!large && page === pages.length - 1" :rules :strategy />
    </div>
    <div v-if="large" class="paper-page"><PaperKey :rules :strategy large /></div>
  </div>
</template>

<style scoped>
@page {
  margin: 12mm;
}

/* On screen a millimetre is a 210th of the width, so the preview is an A4 page to scale. */
.paper-sheet {
  --mm: calc(100cqw / 210);
  --heavy: calc(0.55 * var(--mm)) solid black;
  --light: calc(0.15 * var(--mm)) solid gray;
  --fg-soft: black;
  --row: 1.9em;
  --dice-gap: 0.15em;
  --die-border: calc(0.15 * var(--mm)) solid;
  --die-ground: none;
  --die-shadow: none;
  --pip: currentColor;
  --pip-one: currentColor;
  container-type: inline-size;
  color: black;
  color-scheme: light;
  forced-color-adjust: none;
}

.paper-page {
  font-size: calc(3.2 * var(--mm));
  line-height: 1.25;
}

.paper-sheet.large .paper-page {
  font-size: calc(4.7 * var(--mm));
}

/* The page fills what A4 and Letter both have room for, and its rows share out what the key leaves. */
.paper-sheet.fills .paper-page {
  --row: 1.3em;
  display: flex;
  flex-direction: column;
  min-height: calc(252 * var(--mm));
}

.paper-sheet.fills .paper-grid {
  flex: 1;
}

.paper-head {
  display: grid;
  grid-template-columns: minmax(0, 1.1fr) minmax(0, 1fr) minmax(0, 1.3fr);
  gap: 1.5em;
  align-items: end;
  margin-bottom: 0.7em;
}

.paper-head h2 {
  font-size: calc(7.5 * var(--mm));
  line-height: 1;
}

.paper-head .dice-row {
  --die: 0.7em;
  vertical-align: baseline;
}

.paper-head :deep(svg) {
  rotate: -8deg;
}

.paper-head :deep(svg + svg) {
  rotate: 10deg;
}

.paper-field {
  display: flex;
  gap: 0.5em;
  align-items: end;
}

.paper-field b {
  flex: 1;
  min-width: 0;
  border-bottom: var(--light);
  border-color: currentColor;
}

.paper-carry-on {
  margin-bottom: 0.6em;
}

.paper-marks {
  margin-top: 0.3em;
  font-size: 0.7em;
  text-align: end;
  break-before: avoid;
}

@media screen {
  .paper-sheet .paper-page,
  .paper-sheet.fills .paper-page {
    min-height: calc(280 * var(--mm));
    margin-bottom: var(--space-3);
    padding: calc(14 * var(--mm)) calc(12 * var(--mm));
    border-radius: 2px;
    background: white;
    box-shadow: var(--shadow);
  }

  /* A border is never thinner than a pixel, which would blot out a die this small. */
  .paper-sheet {
    --die-border: 0;
    --die-shadow: 0 0 0 calc(0.2 * var(--mm)) currentColor;
  }
}

@media print {
  .paper-sheet {
    --mm: 1mm;
    container-type: normal;
    /* Or the page's edge can cut off the grid's outer line. */
    padding-inline: 0.5mm;
  }

  .paper-page + .paper-page {
    break-before: page;
  }
}
</style>
