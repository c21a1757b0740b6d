<script setup lang="ts">
/** A word stamped on the table for a moment. It takes no taps, and the screen says the same in plain. */
defineProps<{
  kind: 'farkle' | 'hot-dice' | 'final-turns'
  text: string
  more?: string
  low?: boolean
  cleared?: boolean
}>()
</script>

<template>
  <div
    class="moment"
    :class="[kind, { low, cleared }]"
    aria-hidden="true"
    :data-text="text"
    :data-more="more"
  />
</template>

<style scoped>
.moment {
  position: absolute;
  top: var(--space-2);
  left: 50%;
  z-index: 3;
  width: max-content;
  max-width: 94%;
  padding: var(--space-1) min(var(--space-4), 5vw);
  border: 3px double currentColor;
  border-radius: var(--radius);
  opacity: 0;
  color: var(--on-accent);
  background: var(--accent);
  box-shadow: var(--shadow);
  font: 800 min(var(--text-xl), 11vw) / 1.15 var(--font-display);
  text-align: center;
  pointer-events: none;
  translate: -50%;
  rotate: -4deg;
  animation: stamp 1100ms ease-out;
}

/* At a real table the next player's name stays in sight, and their first tap clears the stamp. */
.moment.low {
  top: 52%;
  translate: -50% -50%;
}

.moment.cleared {
  visibility: hidden;
}

.moment::before {
  content: attr(data-text);
}

.moment::after {
  content: attr(data-more);
  display: block;
  font: 700 var(--text-m) var(--font);
}

.moment.farkle {
  color: var(--on-farkle);
  background: var(--farkle);
}

.moment.final-turns,
.moment[data-more] {
  animation-duration: 2000ms;
}

@keyframes stamp {
  0% {
    opacity: 0;
    scale: 1.7;
  }

  10%,
  80% {
    opacity: 1;
    scale: 1;
  }

  100% {
    opacity: 0;
  }
}
</style>
