<script setup lang="ts">
import { APP } from '@/text/app'
import { GAME } from '@/text/game'
import AppIcon from '../base/AppIcon.vue'

/** `undo` is null where there is no undo at all, and names nothing while there is nothing to undo. */
defineProps<{ undo: { what: string | null; canRedo: boolean } | null }>()
defineEmits<{ undo: []; redo: []; open: [panel: 'sheet' | 'rules' | 'menu'] }>()

const PANELS = [
  { panel: 'sheet', icon: 'sheet' },
  { panel: 'rules', icon: 'book' },
  { panel: 'menu', icon: 'more' },
] as const
</script>

<template>
  <nav class="bar">
    <RouterLink class="button quiet bar-tool" to="/"><AppIcon name="home" /> {{ APP.home }}</RouterLink>
    <template v-if="undo">
      <button
        class="button quiet bar-undo"
        :aria-disabled="!undo.what"
        aria-keyshortcuts="U"
        @click="$emit('undo')"
      >
        <AppIcon name="undo" />
        <span class="grow">
          {{ GAME.undo }} <small v-if="undo.what" class="clip">{{ undo.what }}</small>
        </span>
      </button>
      <button
        class="button quiet bar-tool"
        :aria-disabled="!undo.canRedo"
        aria-keyshortcuts="Y"
        @click="$emit('redo')"
      >
        <AppIcon name="redo" /> {{ GAME.redo }}
      </button>
    </template>
    <span v-else class="grow" />
    <button
      v-for="{ panel, icon } in PANELS"
      :key="panel"
      class="button quiet bar-tool"
      @click="$emit('open', panel)"
    >
      <AppIcon :name="icon" /> {{ GAME[panel] }}
    </button>
  </nav>
</template>

<style>
.bar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  padding-top: 2px;
}

.button.bar-tool {
  flex-direction: column;
  gap: 0;
  padding: 0;
  font-size: min(0.6875rem, 16px);
  font-weight: 500;
}

.bar .app-icon {
  font-size: 16px;
}

.button.bar-undo {
  flex: 1 1 4rem;
  gap: var(--space-1);
  padding: 0 var(--space-1);
  font-size: var(--text-s);
  text-align: start;
}

.bar-undo small {
  color: var(--fg-soft);
  font-size: var(--text-xs);
  font-weight: 400;
}
</style>
