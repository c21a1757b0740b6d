<script setup lang="ts">
import { useResizeObserver, useScroll } from '@vueuse/core'
import { nextTick, onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue'
import { APP } from '@/text/app'
import AppIcon from './AppIcon.vue'
import { hideDialog, showDialog } from './top-dialog'

/** A modal sheet of paper, open for as long as it is mounted. `flush` content runs to its edges. */
defineProps<{ title: string; wide?: boolean; flush?: boolean }>()
const emit = defineEmits<{ close: [] }>()

const dialog = useTemplateRef('dialog')
const heading = useId()

const body = useTemplateRef('body')
const { arrivedState, measure } = useScroll(body, { observe: true })
useResizeObserver(body, measure)

onMounted(async () => {
  // After a reload, one inside another is mounted first, and would end up underneath.
  if (dialog.value?.parentElement?.closest('dialog:not([open])')) await nextTick()
  if (dialog.value) showDialog(dialog.value)
})
// Closing it, not just removing it, is what hands the focus back to the control that opened it.
onBeforeUnmount(() => dialog.value && hideDialog(dialog.value))

/** A browser may close it without `cancel`. It is shown again until its owner, who is told, removes it. */
function closedByBrowser(): void {
  if (dialog.value) showDialog(dialog.value)
  emit('close')
}

// Selecting text can end in a click on the backdrop, so the press has to begin there too.
let pressedBackdrop = false

function press({ target }: PointerEvent): void {
  pressedBackdrop = target === dialog.value
}

function tapBackdrop(): void {
  if (pressedBackdrop) emit('close')
}
</script>

<template>
  <dialog
    ref="dialog"
    class="dialog paper"
    :class="{ wide }"
    :aria-labelledby="heading"
    @cancel.self.prevent="emit('close')"
    @close.self="closedByBrowser"
    @pointerdown="press"
    @click.self="tapBackdrop"
  >
    <div class="dialog-head">
      <h2 :id="heading" class="grow" tabindex="-1" autofocus>{{ title }}</h2>
      <button class="button quiet icon" :aria-label="APP.close" @click="emit('close')">
        <AppIcon name="close" />
      </button>
    </div>
    <div
      ref="body"
      class="dialog-body stack"
      :class="{ flush, 'goes-on': !arrivedState.bottom }"
      tabindex="0"
    >
      <slot />
    </div>
    <div v-if="$slots.actions" class="dialog-actions row"><slot name="actions" /></div>
  </dialog>
</template>

<style scoped>
.dialog {
  width: min(100%, 30rem);
  max-width: none;
  max-height: calc(100dvh - max(var(--space-4), env(safe-area-inset-top)));
  margin: auto auto 0;
  padding: 0;
  overflow: hidden;
  border: 1px solid transparent;
  border-radius: var(--radius-large) var(--radius-large) 0 0;
  box-shadow: var(--shadow);
  animation: dialog-in var(--quick);
}

.dialog[open] {
  display: flex;
  flex-direction: column;
}

.dialog.wide {
  width: min(100%, 46rem);
}

.dialog::backdrop {
  background: var(--scrim);
}

.dialog-head {
  display: flex;
  align-items: center;
  padding: var(--space-2) var(--space-2) var(--space-1) var(--space-4);
}

.dialog-head h2 {
  padding-block: var(--space-1);
  text-wrap: balance;
}

.dialog-body {
  --gap: var(--dialog-gap, var(--space-3));
  /* Or its unseen labels would lie outside it, and let the whole dialog scroll its title away. */
  position: relative;
  /* Or too much content would squeeze its rows into each other before it scrolled. */
  grid-auto-rows: max-content;
  padding: var(--space-1) var(--space-4) max(var(--space-4), env(safe-area-inset-bottom));
  overflow: auto;
  overscroll-behavior: contain;
  outline-offset: -3px;
}

/* A shade at its foot tells of more below. */
.dialog-body.goes-on {
  box-shadow: inset 0 -14px 10px -10px var(--line);
}

.dialog-body.flush {
  display: flex;
  flex-direction: column;
  padding: 0;
}

.dialog-actions {
  /* A notice then takes room between the content and the actions. */
  order: 1;
  justify-content: end;
  padding: var(--space-3) var(--space-4) max(var(--space-4), env(safe-area-inset-bottom));
  border-top: 1px solid var(--line);
}

/* On a phone they share the row, and each fills its own where they do not fit together. */
@media (width < 30rem) {
  .dialog-actions > :slotted(.button) {
    flex: auto;
    padding-inline: var(--space-2);
  }
}

@media (height < 26rem) {
  /* What it lacks in height it takes in width. */
  .dialog {
    width: min(100% - 2 * max(env(safe-area-inset-left), env(safe-area-inset-right)), 42rem);
    max-height: calc(100dvh - max(var(--space-1), env(safe-area-inset-top)));
  }

  .dialog-head {
    padding-block: 0;
  }

  .dialog-actions {
    padding-block: var(--space-1) max(var(--space-2), env(safe-area-inset-bottom));
  }
}

@media (width >= 40rem) and (height >= 32rem) {
  .dialog {
    max-height: 88dvh;
    margin: auto;
    border-radius: var(--radius-large);
  }
}

@keyframes dialog-in {
  from {
    translate: 0 var(--space-4);
  }
}
</style>
