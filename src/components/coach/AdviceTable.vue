<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import type { Game } from '@/domain'
import type { Advice } from '@/domain/strategy'
import { COACH, optionText, optionWorth } from '@/text/coach'

/** Every move, the best first. The one that was `made` says so, and is brought into sight. */
defineProps<{ advice: Advice; game: Game; made?: { at: number; label: string } }>()

const table = useTemplateRef('table')
// A dialog around it opens after this is mounted.
onMounted(() =>
  requestAnimationFrame(() => table.value?.querySelector('.made')?.scrollIntoView({ block: 'nearest' })),
)
</script>

<template>
  <table ref="table" class="advice" :aria-label="COACH.choices">
    <thead>
      <tr class="label">
        <th scope="col">{{ COACH.move }}</th>
        <th scope="col">{{ COACH.worth[advice.basis] }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(option, at) in advice.options" :key="at" :class="{ made: at === made?.at }">
        <td>
          {{ optionText(option.move, game) }} <small v-if="at === made?.at">{{ made.label }}</small>
        </td>
        <td>{{ optionWorth(option, advice.basis, game, 1) }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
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

.made {
  background: var(--paper-shade);
  box-shadow:
    -8px 0 var(--paper-shade),
    8px 0 var(--paper-shade);
  scroll-margin: var(--space-6);
}

.advice small {
  display: block;
  color: var(--fg-accent);
  font-weight: 700;
}

.advice tbody tr:first-child {
  font-weight: 700;
}
</style>
