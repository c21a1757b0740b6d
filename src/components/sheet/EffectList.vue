<script setup lang="ts">
import type { Effect } from '@/domain'
import { CORRECTION, effectText } from '@/text/sheet'

defineProps<{ effects: Effect[] }>()
</script>

<template>
  <div aria-live="polite">
    <section v-if="effects.length > 0" class="effects" :aria-label="CORRECTION.effect">
      <h3 class="label">{{ CORRECTION.effect }}</h3>
      <ul>
        <li v-for="(effect, at) in effects" :key="at" :class="{ major: effect.kind !== 'total' }">
          {{ effectText(effect) }}
        </li>
      </ul>
    </section>
  </div>
</template>

<style scoped>
.effects {
  padding: var(--space-2) var(--space-3);
  border-inline-start: 4px solid var(--accent);
  border-radius: var(--space-1);
  background: var(--fill);
}

.effects .major {
  font-weight: 700;
}
</style>
