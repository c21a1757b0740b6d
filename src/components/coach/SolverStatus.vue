<script setup lang="ts">
import { COACH } from '@/text/coach'

defineProps<{ state: Parameters<typeof COACH.solver>[0]; progress: number; note?: string }>()
defineEmits<{ cancel: []; restart: [] }>()
</script>

<template>
  <div v-if="COACH.solver(state, progress)" class="row">
    <p class="soft grow">{{ COACH.solver(state, progress, note) }}</p>
    <button v-if="state === 'solving'" class="chip" @click="$emit('cancel')">{{ COACH.cancel }}</button>
    <button v-else class="chip" @click="$emit('restart')">{{ COACH.restart }}</button>
  </div>
</template>
