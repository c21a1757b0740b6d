<script setup lang="ts">
import { useTemplateRef } from 'vue'

/** A main action: what it does, and under that for whom, or why it is held. */
defineProps<{ label: string; detail?: string | null; held?: boolean }>()

const smallPrint = useTemplateRef('smallPrint')
defineExpose({ smallPrint })
</script>

<template>
  <button class="button action" :aria-disabled="held || undefined">
    <span>{{ label }}</span> <small v-if="detail" ref="smallPrint">{{ detail }}</small>
  </button>
</template>

<style scoped>
.button.action {
  flex: var(--share, 1) 1 min(4rem, var(--largest-action, 2rem) * 3.5);
  flex-direction: column;
  gap: 1px;
  min-width: 0;
  min-height: clamp(var(--target) * 1.25, 8dvh, var(--target) * 1.5);
  padding: 2px var(--space-1);
  font-size: min(var(--text-m) * 1.125, max(18px, 5vmin), var(--largest-action, 2rem));
  font-weight: 700;
  line-height: 1.05;
}

.button.action:not(.primary, .danger, :disabled, [aria-disabled='true']) {
  border-color: transparent;
  color: var(--pip);
  background: var(--ivory) linear-gradient(var(--ivory) 40%, var(--ivory-shade));
  box-shadow: 0 3px 0 var(--ivory-edge);
}

.action small {
  display: -webkit-box;
  width: 100%;
  overflow: hidden;
  font-size: min(var(--text-xs), max(12px, 1.9dvh));
  font-weight: 500;
  line-height: 1.15;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

/* On a short phone the buttons give back some of the height that the safe areas take, or the frame asks for. */
@media (height < 42rem) {
  .button.action {
    --insets: calc(env(safe-area-inset-top, 0px) + env(safe-area-inset-bottom, 0px));
    min-height: max(var(--target), var(--target) * 1.25 - var(--insets) - var(--give-way, 0px));
  }
}
</style>
