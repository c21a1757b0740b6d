<script setup lang="ts">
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
</script>

<template>
  <AppDialog :title="SHEET.title" wide flush @close="$emit('close')">
    <p v-if="log.lines.length === 0" class="soft sheet-hint">{{ SHEET.empty }}</p>
    <p v-else-if="real" class="soft sheet-hint to-fix">{{ SHEET.tapToFix }}</p>
    <ScoreSheet :log :looks :editable="real" @edit="$emit('edit', $event)" />
    <template #actions>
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

/* On a phone's side the rounds need its room. */
@media (height < 26rem) {
  .sheet-hint.to-fix {
    display: none;
  }
}
</style>
