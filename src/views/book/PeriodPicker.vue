<script setup lang="ts">
import '@/styles/fields.css'
import { computed } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import ChoiceChips from '@/components/base/ChoiceChips.vue'
import TextField from '@/components/base/TextField.vue'
import { useFilter } from '@/composables/filter'
import type { SeasonRow } from '@/db/book/rows'
import { isBackwards, LAST_DAY } from '@/domain/book'
import { STANDINGS } from '@/text/book'
import type { ChosenPeriod } from './use-period'

/** Of the seasons it offers the chosen one, or else the latest. The others are on their own page. */
const props = defineProps<{ period: ChosenPeriod; latest: SeasonRow | undefined }>()

type Kind = ChosenPeriod['kind']

const route = useRoute()
const router = useRouter()
const from = useFilter('from')
const to = useFilter('to')
const season = computed(() => props.period.season ?? props.latest)
const kinds = computed((): Kind[] => ['all', 'year', 'dates', ...(season.value ? ['season' as const] : [])])

function choose(kind: Kind | null): void {
  const period = kind === 'year' || kind === 'dates' ? kind : undefined
  void router.replace({
    query: { ...route.query, period, season: kind === 'season' ? season.value?.id : undefined },
  })
}
</script>

<template>
  <div class="stack">
    <ChoiceChips
      :model-value="period.kind"
      :label="STANDINGS.period"
      :options="kinds"
      :text="(kind) => STANDINGS.periods[kind]"
      layout="snug"
      hide-label
      @update:model-value="choose"
    />
    <div v-if="period.kind === 'dates'" class="card paper field-grid dates">
      <TextField v-model="from" type="date" :max="LAST_DAY" :label="STANDINGS.from" />
      <TextField
        v-model="to"
        type="date"
        :max="LAST_DAY"
        :label="STANDINGS.to"
        :error="isBackwards(period) ? STANDINGS.backwards : null"
      />
    </div>
  </div>
</template>
