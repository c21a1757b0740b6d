<script setup lang="ts">
import { shallowRef } from 'vue'
import AppIcon from '@/components/base/AppIcon.vue'
import AppPage from '@/components/base/AppPage.vue'
import AppSwitch from '@/components/base/AppSwitch.vue'
import PaperSheet from '@/components/print/PaperSheet.vue'
import type { Log, Rules } from '@/domain'
import { useHouseRules } from '@/stores/house-rules'
import { PRINT } from '@/text/print'

/** The choices, the preview and the Print button. On paper only the sheet is left. */
defineProps<{
  title: string
  back?: string
  rules: Rules
  names: string[]
  log?: Log | null
  date?: string
}>()

const houseRules = useHouseRules()
const large = shallowRef(false)
const strategy = shallowRef(false)

// Safari prints only from inside the tap, so nothing may be awaited first.
const print = (): void => window.print()
</script>

<template>
  <AppPage class="print-page" :title :back wide preview>
    <div class="card paper print-choices">
      <slot />
      <AppSwitch v-model="large" :label="PRINT.large" :hint="large ? PRINT.largeHint : undefined" />
      <AppSwitch
        v-model="strategy"
        :label="PRINT.strategy"
        :hint="strategy ? PRINT.strategyHint : undefined"
      />
    </div>
    <section :aria-label="PRINT.preview">
      <PaperSheet :rules :rules-name="houseRules.nameOf(rules)" :names :log :date :large :strategy />
    </section>
    <template #actions>
      <button class="button primary large grow" @click="print">
        <AppIcon name="print" /> {{ PRINT.print }}
      </button>
    </template>
  </AppPage>
</template>

<style scoped>
.print-choices > :slotted(fieldset) {
  margin-bottom: var(--space-3);
}

.print-choices > .switch {
  padding-block: var(--space-1);
  border-top: 1px solid var(--line);
}

@media print {
  :global(body:has(.print-page)) {
    min-height: 0;
  }

  .print-choices {
    display: none;
  }
}
</style>
