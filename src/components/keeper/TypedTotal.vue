<script setup lang="ts">
import { computed } from 'vue'
import { points } from '@/text/format'
import { KEEPER } from '@/text/keeper'

const props = defineProps<{ typed: string }>()

const shown = computed(() =>
  props.typed
    .split('+')
    .map((term) => term && points(Number(term)))
    .join(' + '),
)
</script>

<template>
  <output class="typed" :aria-label="KEEPER.typed"
    ><span>{{ shown }}</span></output
  >
</template>

<style>
.typed {
  display: flex;
  align-items: center;
  justify-content: end;
  height: max(46px, 1.5em);
  margin-inline: var(--space-1);
  overflow: hidden;
  border-bottom: 2px solid var(--line);
  font-size: clamp(var(--text-l), 5dvh, var(--text-xxl));
  font-weight: 700;
  white-space: pre;
}

.typed::after {
  content: '';
  flex: none;
  height: 1.1em;
  margin-inline: 3px;
  border-inline-start: 2px solid var(--accent);
}
</style>
