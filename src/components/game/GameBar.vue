<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { APP } from '@/text/app'
import { GAME } from '@/text/game'
import type { UndoLabel } from '@/text/news'
import AppIcon from '../base/AppIcon.vue'
import { useNameRoom } from '../people/use-name-room'

/** `undo` is null where there is no undo at all, and names nothing while there is nothing to undo. */
const props = defineProps<{
  undo: { whatWith: (letters: number) => UndoLabel | null; canRedo: boolean } | null
}>()
defineEmits<{ undo: []; redo: []; open: [panel: 'sheet' | 'rules' | 'menu'] }>()

const PANELS = [
  { panel: 'sheet', icon: 'sheet' },
  { panel: 'rules', icon: 'book' },
  { panel: 'menu', icon: 'more' },
] as const

/** Cut to this, names still differ. Cut by the line's end, they might not. */
const FEWEST_LETTERS = 4

/** On its side, a small phone leaves Undo little more room than the other tools, so a name takes a line of its own. */
const hasTwoLines = useMediaQuery('(35rem <= width < 46rem) and (height <= 34rem)')
const room = useNameRoom(useTemplateRef('detail'))
const label = computed(() => {
  const what = props.undo?.whatWith
  function line(letters: number): string {
    const { start = '', end } = what?.(letters) ?? {}
    return end && !hasTwoLines.value ? `${start} ${end}` : start
  }
  return what?.(room(line, FEWEST_LETTERS))
})
</script>

<template>
  <nav class="bar" data-notices="below">
    <RouterLink class="button quiet bar-tool" to="/"><AppIcon name="home" /> {{ APP.home }}</RouterLink>
    <template v-if="undo">
      <button
        class="button quiet bar-undo"
        :class="{ 'two-lines': hasTwoLines }"
        :aria-disabled="!label"
        aria-keyshortcuts="U"
        data-repeats
        @click="$emit('undo')"
      >
        <span class="grow">
          <span class="bar-undo-word"><AppIcon name="undo" /> {{ GAME.undo }}</span>
          <small v-if="label" ref="detail"
            ><span class="clip" :class="{ whole: !label.end }">{{ label.start }}</span> {{ label.end }}</small
          >
        </span>
      </button>
      <button
        class="button quiet bar-tool"
        :aria-disabled="!undo.canRedo"
        aria-keyshortcuts="Y"
        data-repeats
        @click="$emit('redo')"
      >
        <AppIcon name="redo" /> {{ GAME.redo }}
      </button>
    </template>
    <div v-once class="bar-panels">
      <button
        v-for="{ panel, icon } in PANELS"
        :key="panel"
        class="button quiet bar-tool"
        @click="$emit('open', panel)"
      >
        <AppIcon :name="icon" /> {{ GAME[panel] }}
      </button>
    </div>
  </nav>
</template>

<style scoped>
.bar {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  padding-top: 2px;
  contain: layout style;
}

.bar-panels {
  display: flex;
  margin-inline-start: auto;
}

.button.bar-tool {
  flex-direction: column;
  gap: 0;
  padding: 0 2px;
  font-size: 0.6875rem;
  font-weight: 500;
}

.bar .app-icon {
  font-size: 16px;
}

.button.bar-undo {
  flex: 1 1 3rem;
  max-width: 18rem;
  min-width: 0;
  padding: 0 0 0 var(--space-2);
  font-size: var(--text-s);
  text-align: start;
}

.bar-undo small {
  display: flex;
  gap: 0.3em;
  white-space: nowrap;
  color: var(--fg-soft);
  font-size: min(var(--text-xs), max(12px, 3.3vw));
  font-weight: 400;
}

.bar-undo small:lang(ja) {
  letter-spacing: -0.06em;
}

/* Before the word runs into Redo, its arrow gives way. */
.bar-undo-word .app-icon {
  flex: 0 1 auto;
  min-width: 0;
}

.bar-undo-word {
  display: flex;
  gap: var(--space-1);
  align-items: center;
}

.button.two-lines {
  padding: 0;
  font-size: 0.6875rem;
  line-height: 13px;
}

.two-lines small {
  flex-wrap: wrap;
  row-gap: 0;
  max-height: 26px;
  overflow: hidden;
  font-size: 12px;
}

.two-lines .whole {
  white-space: normal;
}

.bar .two-lines .app-icon {
  font-size: 11px;
}

/* With room to spare, Undo stands by Redo and the other tools. */
@media (width >= 46rem) and (height > 34rem) {
  .button.bar-undo {
    margin-inline-start: auto;
    padding-inline: 0 var(--space-2);
  }

  .bar-undo :is(small, .bar-undo-word) {
    justify-content: end;
  }

  .bar-undo ~ .bar-panels {
    margin-inline-start: 0;
  }
}

/* On a phone's side the bar has half the width, and no height for a second row. */
@media (width >= 35rem) and (height <= 34rem) {
  .button.bar-tool {
    font-size: min(0.6875rem, max(11px, 1.7vw));
  }
}
</style>
