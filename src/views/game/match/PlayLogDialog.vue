<script setup lang="ts">
import { computed } from 'vue'
import AppDialog from '@/components/base/AppDialog.vue'
import PlayLog from '@/components/match/PlayLog.vue'
import { isTurn, playerOf, type Log } from '@/domain'
import { APP } from '@/text/app'
import { MATCH } from '@/text/match'

/** The latest turns, newest first; or, as a recap, the CPUs' turns since a person last played. */
const props = defineProps<{ log: Log; recap: boolean }>()
defineEmits<{ close: [] }>()

const TURNS_SHOWN = 16

const turns = computed(() => {
  const latest = props.log.lines.filter(isTurn).slice(-TURNS_SHOWN)
  if (!props.recap) return latest.reverse()
  return latest.slice(latest.findLastIndex(({ player }) => !playerOf(props.log.game, player).cpu) + 1)
})
</script>

<template>
  <AppDialog :title="recap ? MATCH.recap : MATCH.log" @close="$emit('close')">
    <p v-if="turns.length === 0" class="soft">{{ MATCH.noLog }}</p>
    <PlayLog v-else :turns />
    <template #actions>
      <button class="button primary" data-once @click="$emit('close')">{{ APP.done }}</button>
    </template>
  </AppDialog>
</template>
