<script setup lang="ts">
import { ref, watch, watchEffect } from 'vue'
import { APP } from '@/text/app'
import HomeIcon from '../base/HomeIcon.vue'
import FailureNotice, { type ShownFailure } from './FailureNotice.vue'
import { useClearPlace } from './use-clear-place'

/** Failures, passing messages, and the app's one live region. */
const props = defineProps<{
  failure: ShownFailure | null
  toast: { text: string; action?: { label: string; run: () => void } } | null
  announcement: { text: string }
  inDialog: boolean
}>()
const emit = defineEmits<{ dismissFailure: []; dismissToast: []; reload: [] }>()

const shown = (): 'failure' | 'toast' | null => (props.failure ? 'failure' : props.toast && 'toast')
const place = useClearPlace(shown)

// The page makes room by this. A `:has()` on the body would be tried again at every change to the page.
watchEffect(() => (document.body.dataset.notice = shown() && !props.inDialog ? place.value.kind : ''))

// A live region speaks when it changes, so the same words twice need a new node.
const announced = ref(0)
watch(
  () => props.announcement,
  () => announced.value++,
)

function act(): void {
  const action = props.toast?.action
  emit('dismissToast')
  action?.run()
}
</script>

<template>
  <div
    class="notices"
    :class="inDialog ? 'in-dialog' : place.kind"
    :style="{ '--offset': `${place.offset}px` }"
  >
    <FailureNotice
      v-if="failure"
      :key="failure.details"
      :failure
      @dismiss="emit('dismissFailure')"
      @reload="emit('reload')"
    />
    <section v-if="toast" class="notice paper" :aria-label="APP.notice">
      <p class="grow">{{ toast.text }}</p>
      <button v-if="toast.action" class="button" @click="act">{{ toast.action.label }}</button>
      <button class="button quiet icon" :aria-label="APP.dismiss" @click="emit('dismissToast')">
        <HomeIcon name="close" />
      </button>
    </section>
    <p class="unseen" role="status" aria-live="polite">
      <span :key="announced">{{ announcement.text }}</span>
    </p>
  </div>
</template>

<style scoped>
.notices {
  position: relative;
  z-index: 10;
  display: grid;
  width: min(100%, 31rem);
  margin-inline: auto;
  padding-inline: var(--space-2);
  pointer-events: none;
}

.notices.under-header {
  position: fixed;
  inset: max(var(--offset), env(safe-area-inset-top)) 0 auto;
}

.notices.over-actions {
  position: fixed;
  inset: auto 0 max(var(--offset), env(safe-area-inset-bottom));
}

/* The end of a page can be scrolled clear of the notice. */
:global([data-notice='over-actions'] > #app) {
  --page-end: 10rem;
}

/* Home has its actions in the middle, so there a failure takes room of its own, at the top. */
:global([data-notice='in-flow']) {
  display: flex;
  flex-direction: column-reverse;
  justify-content: start;
  padding-top: env(safe-area-inset-top);
}

/* On its side a game has its actions on the right. */
@media (width >= 35rem) and (height <= 34rem) {
  .notices.under-header {
    width: 50%;
    margin-inline-start: 0;
  }
}

.notice {
  display: flex;
  gap: var(--space-1);
  align-items: center;
  min-width: 0;
  margin-block: var(--space-1);
  padding: var(--space-1) var(--space-1) var(--space-1) var(--space-4);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  box-shadow: var(--shadow);
  font-size: var(--text-s);
  font-weight: 600;
  pointer-events: auto;
}

@media print {
  .notices {
    display: none;
  }
}
</style>
