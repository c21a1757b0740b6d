<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { computed } from 'vue'
import AppDialog from '@/components/base/AppDialog.vue'
import AppIcon from '@/components/base/AppIcon.vue'
import ScoreSheet from '@/components/sheet/ScoreSheet.vue'
import { gamePath } from '@/components/paths'
import type { Log, TurnId } from '@/domain'
import type { Look } from '@/domain/people'
import { SHEET } from '@/text/sheet'
import { useDialog } from '@/composables/dialog'
import AdjustDialog from './AdjustDialog.vue'

const props = defineProps<{ id: string; log: Log; looks: Look[] }>()
defineEmits<{ close: []; edit: [turn: TurnId] }>()

const adjust = useDialog('adjust')
const real = computed(() => props.log.game.dice === 'real')
/** On a phone's side the rounds need the hint's room, so it stands beside the buttons. */
const isLow = useMediaQuery('(height < 26rem)')
</script>

<template>
  <AppDialog :title="SHEET.title" wide flush @close="$emit('close')">
    <p v-if="log.lines.length === 0" class="soft sheet-hint">{{ SHEET.empty }}</p>
    <p v-else-if="real && !isLow" class="soft sheet-hint">{{ SHEET.tapToFix }}</p>
    <ScoreSheet :log :looks :editable="real" @edit="$emit('edit', $event)" />
    <template #actions>
      <p v-if="real && isLow && log.lines.length > 0" class="soft grow">{{ SHEET.tapToFix }}</p>
      <button v-if="real" class="button" @click="adjust.open()">{{ SHEET.adjust }}</button>
      <RouterLink class="button" :to="gamePath(id, 'print')"
        ><AppIcon name="print" /> {{ SHEET.print }}</RouterLink
      >
    </template>
  </AppDialog>
  <AdjustDialog v-if="real && adjust.isOpen" :log @close="adjust.close" />
</template>

<style scoped>
.sheet-hint {
  padding-inline: var(--space-4);
}
</style>
