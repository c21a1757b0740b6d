<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import AppIcon from '@/components/base/AppIcon.vue'
import AppPage from '@/components/base/AppPage.vue'
import AppSwitch from '@/components/base/AppSwitch.vue'
import TextField from '@/components/base/TextField.vue'
import { halfFor, LAYOUTS, type Layout, type Seat } from '@/components/print/layout'
import LayoutPicker from '@/components/print/LayoutPicker.vue'
import PaperSheet from '@/components/print/PaperSheet.vue'
import type { Log, Rules } from '@/domain'
import { useHouseRules } from '@/stores/house-rules'
import { PAPER, PRINT } from '@/text/print'

/**
 * The choices, the preview and the Print button. On paper only the sheet is left. The `sheet` slot holds
 * the choices that mean nothing for a rules card.
 */
const { rules, seats, log } = defineProps<{
  title: string
  back?: string
  rules: Rules
  seats: Seat[]
  log?: Log | null
  date?: string
  ladder?: string
}>()

const MAX_TITLE_LENGTH = 50

const houseRules = useHouseRules()
const large = shallowRef(false)
const strategy = shallowRef(false)

const sheetTitle = shallowRef('')
const chosen = shallowRef<Layout>('one')

// Scores need a whole page.
const layouts = computed(() => LAYOUTS.filter((one) => one !== 'two' || !log))
const layout = computed(() => (layouts.value.includes(chosen.value) ? chosen.value : 'one'))
const half = computed(() => halfFor(rules, seats.length))
const isHalved = computed(() => layout.value === 'two' && !!half.value)
const isWhole = computed(() => layout.value !== 'card' && !isHalved.value)

// Safari prints only from inside the tap, so nothing may be awaited first.
const print = (): void => window.print()
</script>

<template>
  <AppPage class="print-page" :title :back wide preview>
    <div class="card paper print-choices">
      <LayoutPicker
        :model-value="layout"
        :options="layouts"
        :tall="half?.name === 'tall'"
        @update:model-value="chosen = $event"
      />
      <p v-if="layout === 'two'" class="soft">{{ isHalved ? PRINT.twoHint : PRINT.tooManyRounds }}</p>
      <TextField
        v-model="sheetTitle"
        :label="PRINT.sheetTitle"
        :placeholder="PAPER.title"
        :maxlength="MAX_TITLE_LENGTH"
      />
      <slot v-if="layout !== 'card'" name="sheet" />
      <slot />
      <AppSwitch
        v-if="isWhole"
        v-model="large"
        :label="PRINT.large"
        :hint="large ? PRINT.largeHint : undefined"
      />
      <AppSwitch
        v-if="!isHalved"
        v-model="strategy"
        :label="PRINT.strategy"
        :hint="strategy ? PRINT.strategyHint : undefined"
      />
    </div>
    <section :aria-label="PRINT.preview">
      <PaperSheet
        :title="sheetTitle.trim() || PAPER.title"
        :rules
        :rules-name="houseRules.nameOf(rules, ladder)"
        :seats
        :layout
        :log
        :date
        :large="large && isWhole"
        :strategy
      />
    </section>
    <template #actions>
      <button class="button primary large grow" @click="print">
        <AppIcon name="print" /> {{ PRINT.print }}
      </button>
    </template>
  </AppPage>
</template>

<style scoped>
.print-choices > :is(fieldset, p, .field),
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
