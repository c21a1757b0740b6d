<script setup lang="ts">
import type { Look } from '@/domain/people'

/** It falls once, in gold and in the players' colours. */
defineProps<{ looks: Look[] }>()

const PIECES = 24
</script>

<template>
  <div class="confetti" aria-hidden="true">
    <i v-for="n in PIECES" :key="n" :data-colour="looks[n % looks.length]?.colour" :style="{ '--n': n }" />
  </div>
</template>

<style scoped>
.confetti {
  position: absolute;
  z-index: 1;
  inset: 0;
  overflow: hidden;
  pointer-events: none;
}

.confetti i {
  position: absolute;
  top: -16px;
  left: calc(var(--n) * 4%);
  width: 8px;
  height: 12px;
  border-radius: 2px;
  background: var(--who);
  animation: confetti calc(1.6s + cos(var(--n) * 7) * 300ms) calc(sin(var(--n) * 5) * 250ms + 250ms) ease-in;
}

.confetti i:nth-child(3n) {
  background: var(--accent);
}

@keyframes confetti {
  to {
    opacity: 0;
    translate: calc(sin(var(--n) * 9) * 40px) 55dvh;
    rotate: calc(var(--n) * 70deg);
  }
}

@media print {
  .confetti {
    display: none;
  }
}
</style>
