<script setup lang="ts">
import '@/styles/captioned.css'
import { APP } from '@/text/app'
import { BACKUP } from '@/text/backup'
import AppIcon from '../base/AppIcon.vue'
import WorkBar from './WorkBar.vue'

/** The slot takes one more button for the row. */
defineProps<{
  work: { task: keyof typeof BACKUP.tasks; done: number } | null
  report: { ok: boolean; lines: string[] } | null
  /** A backup is ready, and needs a tap to be saved. */
  waiting: boolean
}>()
const emit = defineEmits<{ backUp: []; save: []; restore: [file: File]; dismiss: [] }>()

function choose(event: Event): void {
  const input = event.target as HTMLInputElement
  const [file] = input.files ?? []
  if (file) emit('restore', file)
  // Or choosing the same file again would do nothing.
  input.value = ''
}
</script>

<template>
  <div class="backup stack">
    <div class="row" :class="{ captioned: $slots.default }">
      <button class="button" :aria-disabled="!!work" @click="emit('backUp')">
        <AppIcon name="download" /> {{ BACKUP.backUp }}
      </button>
      <label class="button" :aria-disabled="!!work">
        <AppIcon name="undo" /> {{ BACKUP.restore }}
        <!-- It takes any type of file, since a backup may have been renamed. -->
        <input type="file" :disabled="!!work" @change="choose" />
      </label>
      <slot />
    </div>
    <div v-if="work || report" class="backup-report paper" :class="{ refused: report?.ok === false }">
      <WorkBar v-if="work" class="grow" :label="BACKUP.tasks[work.task]" :done="work.done" />
      <template v-else>
        <div class="grow">
          <p v-for="line in report?.lines" :key="line">{{ line }}</p>
        </div>
        <button v-if="!waiting" class="button quiet icon" :aria-label="APP.dismiss" @click="emit('dismiss')">
          <AppIcon name="close" />
        </button>
      </template>
    </div>
    <button v-if="waiting && !work" class="button primary" @click="emit('save')">
      {{ BACKUP.save }}
    </button>
  </div>
</template>

<style scoped>
.backup .row .button {
  position: relative;
  flex: auto;
}

.backup .row:not(.captioned) .button {
  padding-inline: var(--space-2);
}

.backup input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  opacity: 0;
}

.backup-report {
  display: flex;
  align-items: center;
  padding: var(--space-2) var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  font-size: var(--text-s);
}

.backup-report .button {
  flex: none;
  align-self: start;
  margin: calc(-1 * var(--space-1)) calc(-1 * var(--space-2));
  margin-inline-start: 0;
}

.backup-report.refused {
  --fg-good: var(--fg-danger);
}

.backup-report p:first-child {
  color: var(--fg-good);
  font-weight: 700;
}
</style>
