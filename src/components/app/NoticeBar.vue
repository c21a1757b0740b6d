<script setup lang="ts">
import { ref, watch } from 'vue'
import { APP } from '@/text/app'
import AppIcon from '../base/AppIcon.vue'

/** Failed writes, passing messages, and the app's one live region. */
const props = defineProps<{
  failure: { code: keyof typeof APP.failure; retry: () => void } | null
  toast: { text: string; action?: { label: string; run: () => void } } | null
  announcement: { text: string }
}>()
const emit = defineEmits<{ dismissFailure: []; dismissToast: []; reload: [] }>()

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
  <div class="notices stack">
    <div v-if="failure" class="notice failure paper" role="alert">
      <p class="grow">{{ APP.failure[failure.code] }}</p>
      <button v-if="failure.code === 'outdated'" class="button primary" @click="emit('reload')">
        {{ APP.reload }}
      </button>
      <button v-else class="button primary" @click="failure.retry">{{ APP.retry }}</button>
      <button class="button quiet icon" :aria-label="APP.dismiss" @click="emit('dismissFailure')">
        <AppIcon name="close" />
      </button>
    </div>
    <section v-if="toast" class="notice paper" :aria-label="APP.notice">
      <p class="grow">{{ toast.text }}</p>
      <button v-if="toast.action" class="button" @click="act">{{ toast.action.label }}</button>
      <button class="button quiet icon" :aria-label="APP.dismiss" @click="emit('dismissToast')">
        <AppIcon name="close" />
      </button>
    </section>
    <p class="unseen" role="status" aria-live="polite">
      <span :key="announced">{{ announcement.text }}</span>
    </p>
  </div>
</template>

<style>
.notices {
  --gap: var(--space-2);
  position: fixed;
  inset: max(var(--space-2), env(safe-area-inset-top)) var(--space-2) auto;
  z-index: 10;
  max-width: 30rem;
  margin: auto;
}

.notice {
  display: flex;
  gap: var(--space-1);
  align-items: center;
  padding: var(--space-1) var(--space-1) var(--space-1) var(--space-4);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  box-shadow: var(--shadow);
  font-size: var(--text-s);
  font-weight: 600;
}

.notice.failure {
  padding-block: var(--space-3);
  border: 2px solid var(--fg-danger);
}

@media print {
  .notices {
    display: none;
  }
}
</style>
