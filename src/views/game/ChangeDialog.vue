<script setup lang="ts">
import { computed, ref, useId } from 'vue'
import AppDialog from '@/components/base/AppDialog.vue'
import EffectList from '@/components/sheet/EffectList.vue'
import { useLooks } from '@/composables/looks'
import { append, effectsOf, entryFor, type Correction, type TableChange, type Log } from '@/domain'
import { useOpenGame } from '@/stores/open-game'
import { APP } from '@/text/app'
import { CORRECTION } from '@/text/sheet'

/** A form for a correction, which shows everything that it would change before it is saved. */
const props = defineProps<{
  title: string
  log: Log
  change: Correction | TableChange | null
  save: string
}>()
const emit = defineEmits<{ close: [] }>()

const openGame = useOpenGame()
const looks = useLooks(() => props.log.game.players)
const form = useId()
const saving = ref(false)

const effects = computed(() => {
  const tried = props.change && append(props.log, entryFor(props.change, openGame.draft, 'preview'))
  return tried?.ok ? effectsOf(props.log, tried.log) : null
})

function submit(): void {
  if (!props.change || !effects.value || saving.value) return
  saving.value = true
  void openGame.change(props.change)
  emit('close')
}
</script>

<template>
  <AppDialog :title @close="$emit('close')">
    <div class="change stack">
      <form :id="form" class="stack" @submit.prevent="submit"><slot /></form>
      <div class="change-effects">
        <EffectList :effects="saving ? [] : (effects ?? [])" :game="log.game" :looks />
        <p v-if="!effects?.length" class="no-effect soft">
          <span class="label">{{ CORRECTION.effect }}</span> {{ CORRECTION.noEffect }}
        </p>
      </div>
    </div>
    <template #actions>
      <button class="button quiet" @click="$emit('close')">{{ APP.cancel }}</button>
      <button class="button primary" :form :aria-disabled="!effects">{{ save }}</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.no-effect {
  display: none;
}

/* On a phone's side, what it would change stands beside the form, and stays in sight as that scrolls. */
@media (width >= 35rem) and (height < 26rem) {
  .change {
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    align-items: start;
  }

  .change-effects {
    position: sticky;
    top: 0;
    font-size: var(--text-s);
  }

  .no-effect {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border-inline-start: 4px solid var(--line);
  }
}
</style>
