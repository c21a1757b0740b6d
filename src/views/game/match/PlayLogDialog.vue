<script setup lang="ts">
import { computed } from 'vue'
import AppDialog from '@/components/base/AppDialog.vue'
import PlayLog from '@/components/match/PlayLog.vue'
import { isTurn, type Log } from '@/domain'
import { APP } from '@/text/app'
import { MATCH } from '@/text/match'

/** The latest turns, newest first; or, as a recap, those from the sheet's line `since` on, in order. */
const props = defineProps<{ log: Log; since: number | null }>()
defineEmits<{ close: [] }>()

const TURNS_SHOWN = 16

const turns = computed(() => {
  const latest = props.log.lines
    .slice(props.since ?? 0)
    .filter(isTurn)
    .slice(-TURNS_SHOWN)
  return props.since === null ? latest.reverse() : latest
})
</script>

<template>
  <AppDialog :title="since === null ? MATCH.log : MATCH.recap" @close="$emit('close')">
    <p v-if="turns.length === 0" class="soft">{{ MATCH.noLog }}</p>
    <PlayLog v-else :turns />
    <template #actions>
      <button class="button primary" data-once @click="$emit('close')">{{ APP.done }}</button>
    </template>
  </AppDialog>
</template>
