<script setup lang="ts">
import { computed } from 'vue'
import { showsSkill, type FarkleCount, type Review } from '@/domain/stats'
import { shownName } from '@/text/format'
import { farkleCells, REVIEW, verdictCells, verdictFigures } from '@/text/review'
import FigureTable from '../base/FigureTable.vue'
import FoldOut from '../base/FoldOut.vue'

/** Luck and skill in words, and folded away in figures. A player or a column that has none is left out, and so is a card of a few choices. */
const { review, farkles } = defineProps<{ review: Review; farkles: FarkleCount[] }>()

const hasLuck = computed(() => review.verdicts.some(({ rolls }) => rolls > 0))

function tableOf(
  headings: string[],
  cellsOf: typeof verdictCells,
): { headings: string[]; rows: { name: string; cells: string[] }[] } {
  const judged = review.verdicts.filter(({ rolls, decisions }) => rolls + decisions > 0)
  const decided = judged.some(({ decisions }) => decisions > 0)
  const filled = (cells: string[]): string[] => cells.filter((_, at) => (at === 0 ? hasLuck.value : decided))
  return {
    headings: [REVIEW.columns.player, ...filled(headings)],
    rows: judged.map((verdict) => ({
      name: shownName(verdict.player),
      cells: filled(cellsOf(verdict, review.forPoints)),
    })),
  }
}

const title = computed(() => (hasLuck.value ? REVIEW.verdicts : REVIEW.skill))
const table = computed(() => tableOf(REVIEW.verdictHeadings, verdictCells))
const figures = computed(() => tableOf(REVIEW.figureHeadings, verdictFigures))
const farkleRows = computed(() =>
  farkles.map((count) => ({ name: shownName(count.player), cells: farkleCells(count) })),
)
</script>

<template>
  <section v-if="hasLuck || showsSkill(review)" class="card paper stack">
    <h2>{{ title }}</h2>
    <FigureTable class="in-words" :label="title" v-bind="table" />
    <FoldOut :title="REVIEW.inFigures">
      <FigureTable :label="REVIEW.inFigures" v-bind="figures" />
      <p class="soft">{{ review.forPoints ? REVIEW.pointsHint : REVIEW.verdictHint }}</p>
    </FoldOut>
    <FoldOut v-if="farkles.length > 0" :title="REVIEW.farkles">
      <FigureTable :label="REVIEW.farkles" :headings="REVIEW.farkleHeadings" :rows="farkleRows" stacked />
      <p class="soft">{{ REVIEW.farkleHint }}</p>
    </FoldOut>
  </section>
</template>

<style scoped>
.in-words {
  --cell-wrap: normal;
}
</style>
