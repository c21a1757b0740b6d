<script setup lang="ts">
import AppPage from '@/components/base/AppPage.vue'
import WorkBar from '@/components/data/WorkBar.vue'
import { usePuzzle, type PuzzleSource } from '@/composables/training/puzzle'
import { PUZZLES } from '@/text/training'
import PuzzleTable from './PuzzleTable.vue'

/** One puzzle, from the wait for it to its verdict. Another puzzle takes another screen. */
const props = defineProps<{ source: PuzzleSource; back: string; onward: string }>()
defineEmits<{ back: []; next: [] }>()

const { opened, progress } = usePuzzle(props.source)
</script>

<template>
  <PuzzleTable
    v-if="typeof opened === 'object'"
    :opened
    :back
    :onward
    @back="$emit('back')"
    @next="$emit('next')"
  />
  <AppPage v-else :title="PUZZLES.title" :back>
    <div class="card paper stack">
      <p v-if="opened">{{ PUZZLES.missing[opened] }}</p>
      <WorkBar v-else :label="PUZZLES.preparing" :done="progress" />
      <button v-if="opened === 'gone'" class="button primary" @click="$emit('next')">{{ onward }}</button>
    </div>
  </AppPage>
</template>
