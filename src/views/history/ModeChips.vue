<script setup lang="ts">
import ChoiceChips from '@/components/base/ChoiceChips.vue'
import type { Mode } from '@/db/history'
import { MODES } from '@/composables/filter'
import { HISTORY } from '@/text/history'

const mode = defineModel<Mode>({ required: true })
</script>

<template>
  <ChoiceChips v-model="mode" :label="HISTORY.mode" :options="MODES" :text="HISTORY.modeName" hide-label />
</template>
