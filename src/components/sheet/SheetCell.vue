<script setup lang="ts">
import { computed } from 'vue'
import { totalAfter, type TurnLine } from '@/domain'
import { points } from '@/text/format'
import { cellRemarks, cellText, replacedTexts, resultText } from '@/text/sheet'

/** One turn, by the player who now has this `name`. The sheet sets its type size and its `--cell-padding` to suit the column. */
const props = defineProps<{ line: TurnLine; name: string; editable: boolean; roomy?: boolean }>()
defineEmits<{ edit: [] }>()

const result = computed(() => resultText(props.line.outcome))
const remarks = computed(() => cellRemarks(props.line))
const total = computed(() => points(totalAfter(props.line)))
</script>

<template>
  <component
    :is="editable ? 'button' : 'div'"
    class="cell"
    :class="[line.outcome.kind, { roomy, void: line.status !== 'counted' }]"
    @click="editable && $emit('edit')"
  >
    <span class="unseen">{{ cellText(line, name) }}</span>
    <span class="cell-marks" aria-hidden="true">
      <s v-for="(old, at) in replacedTexts(line)" :key="at">{{ old }}</s>
      <span class="cell-turn" :style="`--letters: ${result.length}`">{{ result }}</span>
      <span v-if="line.penalty" class="cell-penalty">{{ points(-line.penalty) }}</span>
      <small v-if="line.penalty" class="of-penalty">{{ remarks }}</small>
      <strong v-if="line.status !== 'after-end'">{{ total }}</strong>
      <small v-if="remarks && !line.penalty">{{ remarks }}</small>
    </span>
  </component>
</template>

<style scoped>
.cell {
  contain: layout style;
  display: block;
  width: 100%;
  min-height: var(--target);
  padding: 0;
  outline-offset: -3px;
  line-height: 1.2;
  text-align: end;
}

.cell-marks {
  display: block;
  padding: var(--space-1) var(--cell-padding);
}

.cell-marks > * {
  display: block;
}

.cell-turn,
.cell-penalty {
  color: var(--fg-soft);
  font-size: clamp(0.875em, 0.75rem, 1em);
}

/* A word shrinks, so as not to break in a narrow column. A letter is about 0.62 em wide. */
.cell:is(.farkle, .skip, .win):not(.roomy) .cell-turn {
  font-size: min(0.875em, (var(--column) - 2 * var(--cell-padding) - 1px) / var(--letters) / 0.62);
}

.cell :is(s, small) {
  color: var(--fg-accent);
  font-size: min(max(0.75em, 0.625rem), var(--column) / 5.2);
  hyphens: auto;
  overflow-wrap: anywhere;
}

.cell:is(.farkle, .cost) .cell-turn,
.cell-penalty {
  color: var(--fg-danger);
  font-weight: 600;
}

.cell:is(.farkle, .skip):not(.roomy) .cell-turn:lang(ja) {
  font-size: 0.75em;
  letter-spacing: -0.08em;
  white-space: nowrap;
}

.cell.skip .cell-turn {
  font-style: italic;
}

.cell.void .cell-turn {
  text-decoration: line-through;
}

/* With room, the turn and the running total stand side by side: close, or a turn would pair with the last column's total. */
.roomy .cell-marks {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-2);
  align-items: baseline;
  align-content: center;
  justify-content: end;
  min-height: var(--target);
}

.roomy .cell-marks > * {
  order: 1;
}

.roomy .cell-marks > strong {
  order: 2;
  flex: 1 0 auto;
  min-width: max-content;
  max-width: 4em;
  font-size: 1.125em;
}

.roomy .cell-marks > small {
  order: 3;
  width: 100%;
}

.roomy .cell-marks > .of-penalty {
  padding-inline-end: 4.5rem;
}

.roomy .cell-turn {
  font-size: 1em;
}

@media (hover: hover) {
  button.cell:hover {
    background: var(--fill);
  }
}
</style>
