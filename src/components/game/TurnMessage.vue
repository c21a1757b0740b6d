<script setup lang="ts">
import type { Message } from '@/text/keeper'
import DottedLine from '../base/DottedLine.vue'

/** The line under the dice: what they score, or what is wrong, with any quick ways out in the slot. */
defineProps<{ text: string; more?: string; tone?: Message['tone'] }>()
</script>

<template>
  <div class="message">
    <p class="grow">
      <strong :class="tone"><DottedLine :text="text" runs-on /></strong> <span v-if="more">{{ more }}</span>
    </p>
    <slot />
  </div>
</template>

<style scoped>
.message {
  /* On a short screen larger small print would push the coach out of sight. */
  --small-print: min(
    var(--text-m) * 0.8125,
    max(0.8125 * var(--least-text, 16px), 1.9dvh),
    var(--largest-message, 2rem) * 0.94
  );
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
  align-items: center;
  flex: none;
  min-height: calc(var(--target) + 1px);
  padding-inline-start: var(--space-1);
  line-height: 1.2;
}

.message p {
  flex-basis: 5.25rem;
}

/* Three lines stay off the tray's edge. A phone on its side has no height for that. */
@media (height > 34rem) {
  .message p {
    padding-bottom: 3px;
  }
}

.message :slotted(.chip) {
  flex: 1 1 0;
  max-width: max-content;
  min-width: min-content;
  padding-inline: 10px;
  border-color: var(--fg-accent);
  border-radius: var(--radius);
  font-size: var(--small-print);
  text-wrap: balance;
}

.message :slotted(.chip:only-of-type) {
  flex-grow: 12;
}

.message p > * {
  display: block;
}

.message strong {
  color: var(--fg-soft);
  font-size: min(0.9375em, max(0.9375 * var(--least-text, 16px), 2.2dvh), var(--largest-message, 2rem));
  font-weight: 400;
}

.message strong:is(.good, .hot, .bad) {
  color: var(--fg);
  font-weight: 700;
}

.message strong.hot {
  color: var(--fg-accent);
}

.message strong.bad {
  color: var(--fg-danger);
  text-wrap: balance;
}

.message p > span {
  color: var(--fg-soft);
  font-size: var(--small-print);
}
</style>
