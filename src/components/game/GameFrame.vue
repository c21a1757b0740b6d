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
      <div class="frame-controls"><slot name="controls" /></div>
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

@media (height >= 46rem) {
  .frame {
    --gap: var(--space-2);
    padding-bottom: max(var(--space-3), env(safe-area-inset-bottom));
  }
}

@media (width >= 46rem) and (height > 34rem) {
  .frame.with-sheet {
    grid-template-columns: clamp(22rem, 38vw, 36rem) minmax(0, 1fr);
    grid-template-areas: 'top sheet' 'stage sheet' 'controls sheet';
    max-width: 96rem;
    padding: max(var(--space-2), env(safe-area-inset-top), (100dvh - 62rem) / 2) var(--space-5)
      max(var(--space-4), env(safe-area-inset-bottom), (100dvh - 62rem) / 2);
  }
}

/* On a wide screen the result, or digital dice, take more of the width than the sheet. */
@media (width >= 68rem) and (height > 34rem) and (orientation: landscape) {
  .frame.grows-stage.with-sheet {
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
  }

  .frame.grows-result.with-sheet {
    grid-template-columns: minmax(0, 5fr) minmax(0, 3fr);
  }

  .frame.grows-result.crowded {
    max-width: 84rem;
    padding: max(var(--space-2), (100dvh - 62rem) / 2) var(--space-5)
      max(var(--space-4), env(safe-area-inset-bottom), (100dvh - 62rem) / 2);
  }

  .grows-result.crowded .frame-controls {
    justify-self: center;
    width: min(100%, 48rem);
  }
}

/* A tablet's controls are of its own size. */
@media (width >= 46rem) and (height >= 47rem) {
  .frame-stage,
  .frame-controls {
    --target: 50px;
    --text-xs: 0.875rem;
    --text-s: 1rem;
    --text-m: 1.125rem;
    --text-l: 1.4rem;
    font-size: var(--text-m);
  }
}

/* Upright, it has the scores beside the sheet, and its whole width for the dice. */
@media (width >= 46rem) and (height >= 58rem) and (orientation: portrait) {
  .frame.with-sheet {
    --gap: var(--space-3);
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    grid-template-areas: 'top sheet' 'stage stage' 'controls controls';
    column-gap: var(--space-4);
    padding-block: max(var(--space-4), env(safe-area-inset-top))
      max(var(--space-5), env(safe-area-inset-bottom));
  }

  .frame.grows-stage,
  .frame.grows-picture {
    --rows: minmax(0, 2fr) minmax(0, 3fr);
    --board: 100%;
  }

  .frame.grows-result.with-sheet {
    grid-template-areas: 'top top' 'stage sheet' 'controls controls';
  }

  .frame.grows-result.crowded {
    --gap: var(--space-3);
    max-width: 64rem;
    padding: max(var(--space-4), env(safe-area-inset-top)) var(--space-5)
      max(var(--space-5), env(safe-area-inset-bottom));
  }

  .frame-stage,
  .frame-controls {
    --target: 64px;
    --text-xs: 1.0625rem;
    --text-s: 1.25rem;
    --text-m: 1.5rem;
    --text-l: 1.875rem;
  }
}

/* A result keeps the usual sizes, so that more of it is in sight. */
.grows-result .frame-stage {
  --target: inherit;
  --text-xs: inherit;
  --text-s: inherit;
  --text-m: inherit;
  --text-l: inherit;
}

@media (width >= 35rem) and (height <= 34rem) {
  .frame,
  .frame.with-sheet {
    --gap: var(--space-1);
    grid-template: var(--rows) / minmax(0, 1fr) minmax(0, 1fr);
    grid-template-areas: 'top side' 'stage side';
    column-gap: var(--space-3);
    max-width: 60rem;
    min-height: min(18rem, 320px);
  }

  .frame-side {
    display: grid;
    grid-area: side;
    grid-template: 'sheet' 1fr 'controls' auto / minmax(0, 1fr);
    gap: var(--gap);
    padding-top: var(--space-2);
    /* Or its height would go to the scores' row, and push the tray out of sight. */
    contain: size;
  }

  /* Digital dice have few controls, which leaves their side of the table room for the dice. */
  .frame.grows-stage {
    grid-template:
      'top stage' minmax(0, auto) 'sheet stage' minmax(0, 1fr) 'sheet controls' auto / minmax(0, 1fr)
      minmax(0, 1fr);
    padding-top: max(var(--space-1), env(safe-area-inset-top));
  }

  /* Without the sheet, the scores have the whole column. */
  .frame.grows-stage:not(.with-sheet) {
    grid-template: 'top stage' minmax(0, 1fr) 'top controls' auto / minmax(0, 1fr) minmax(0, 1fr);
  }

  .grows-stage .frame-top {
    min-height: 0;
  }

  .grows-stage .frame-side {
    display: contents;
  }
}

/* A crowd's scores have their column to themselves, where the tray fits above the pad: in smaller type, and with lower parts. */
@media (width >= 35rem) and (22.5rem <= height <= 34rem) {
  .frame.grows-scores.crowded {
    --give-way: max(0px, 25rem - 100dvh);
    --largest-action: min(2.25vw, 4.4dvh);
    --largest-message: min(2vw, 3.6dvh);
    grid-template: 'top stage' minmax(0, 1fr) 'top controls' auto / minmax(0, 1fr) minmax(0, 1fr);
    padding-block: max(var(--space-1), env(safe-area-inset-top))
      max(var(--space-1), env(safe-area-inset-bottom));
  }

  .grows-scores.crowded .frame-side {
    display: contents;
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
