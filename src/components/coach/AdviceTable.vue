<script setup lang="ts">
import type { Rules } from '@/domain'
import type { Advice } from '@/domain/strategy'
import { COACH, moveText, worthText } from '@/text/coach'
import { capitalised } from '@/text/format'

defineProps<{ advice: Advice; rules: Rules }>()
</script>

<template>
  <table class="advice" :aria-label="COACH.choices">
    <thead>
      <tr class="label">
        <th scope="col">{{ COACH.move }}</th>
        <th scope="col">{{ COACH.worth[advice.basis] }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ move, worth }, at) in advice.options" :key="at">
        <td>{{ capitalised(moveText(move, rules)) }}</td>
        <td>{{ worthText(worth, advice.basis, 1) }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style>
.advice {
  border-collapse: collapse;
}

.advice :is(th, td) {
  padding: 6px 0;
  border-bottom: 1px solid var(--line);
  text-align: start;
}

.advice :is(th, td):last-child {
  text-align: end;
}

.advice tbody tr:first-child {
  font-weight: 700;
}
</style>
