<script setup lang="ts">
import type { Note } from '@/text/rules'

defineProps<{ notes: Note[] }>()
</script>

<template>
  <dl class="note-list stack">
    <div v-for="{ title, text } in notes" :key="title">
      <dt>{{ title }}</dt>
      <dd>{{ text }}</dd>
    </div>
  </dl>
</template>

<style>
.note-list dt {
  font-weight: 700;
}
</style>
