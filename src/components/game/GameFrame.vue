<script setup lang="ts">
import '@/styles/print.css'
import { computed, useTemplateRef } from 'vue'
import { useBox } from '../base/use-box'

/**
 * The table, exactly one screen high: in one column on a phone, and with the sheet where there is room.
 * Spare height goes to the part that `grows`. With too little the stage scrolls, and the controls stay.
 */
defineProps<{ grows: 'scores' | 'stage' | 'picture' | 'result' }>()
defineSlots<Record<'top' | 'stage' | 'controls', () => unknown> & { sheet?: () => unknown }>()

/** In rem: the names and a round. With less, the sheet is left to its button. */
const LOWEST_SHEET = 5.75

const sheet = useBox(useTemplateRef('sheet'))
const isTooLow = computed(() => sheet.value.height < LOWEST_SHEET * sheet.value.rem)
</script>

<template>
  <main class="frame" :class="[`grows-${grows}`, { 'with-sheet': $slots.sheet }]">
    <div class="frame-top"><slot name="top" /></div>
    <div class="frame-stage" :tabindex="grows === 'result' ? 0 : undefined"><slot name="stage" /></div>
    <div class="frame-side">
      <div class="frame-controls" :data-notices="grows === 'result' ? 'above' : undefined">
        <slot name="controls" />
      </div>
      <div v-if="$slots.sheet" ref="sheet" class="frame-sheet paper" :class="{ 'too-low': isTooLow }">
        <slot name="sheet" />
      </div>
    </div>
  </main>
</template>

<style scoped>
.frame {
  --gap: 4px;
  --rows: minmax(min-content, 1fr) minmax(0, auto);
  display: grid;
  grid-template: var(--rows) auto / minmax(0, 1fr);
  grid-template-areas: 'top' 'stage' 'controls';
  gap: var(--gap) var(--space-5);
  max-width: 34rem;
  height: 100dvh;
  min-height: 29rem;
  margin: auto;
  padding: env(safe-area-inset-top) max(var(--space-2), env(safe-area-inset-right))
    max(var(--space-2), env(safe-area-inset-bottom)) max(var(--space-2), env(safe-area-inset-left));
  overflow-x: clip;
}

.frame.grows-stage,
.frame.grows-picture,
.frame.grows-result {
  --rows: auto minmax(0, 1fr);
}

.frame-top,
.frame-stage,
.frame-controls {
  display: flex;
  flex-direction: column;
  min-width: 0;
  contain: layout style;
}

.frame-top {
  grid-area: top;
  gap: var(--space-1);
}

.frame-stage {
  position: relative;
  grid-area: stage;
  overflow: hidden auto;
  outline-offset: -3px;
  scrollbar-width: thin;
}

.grows-stage .frame-stage {
  contain: strict;
}

/* What goes on below fades out, so that a row's end does not pass for the list's. */
@media screen {
  .grows-result .frame-stage {
    mask: linear-gradient(to top, transparent, #000 var(--space-4));
  }
}

.frame-side {
  display: contents;
}

.frame-controls {
  grid-area: controls;
  gap: var(--gap);
  justify-content: end;
}

.frame-sheet {
  display: flex;
  flex-direction: column;
  grid-area: sheet;
  overflow: hidden;
  /* The dice decide how tall the table is, and the sheet scrolls within that. */
  contain: strict;
  border-radius: var(--radius);
  box-shadow: var(--shadow);
}

.frame-sheet.too-low {
  visibility: hidden;
}

/* On a short screen the stage's words follow large text only where that pushes nothing out of sight. */
@media (height >= 39rem) {
  .frame.airy {
    --least-text: 1rem;
  }
}

@media (height >= 46rem) {
  .frame {
    --gap: var(--space-2);
    padding-bottom: max(var(--space-3), env(safe-area-inset-bottom));
  }
}

@media print {
  .frame.grows-result,
  .grows-result .frame-stage {
    display: block;
    height: auto;
    overflow: visible;
  }

  .grows-result :is(.frame-top, .frame-side) {
    display: none;
  }
}
</style>
<style scoped src="./frame-large.css" />
<style scoped src="./frame-sideways.css" />
