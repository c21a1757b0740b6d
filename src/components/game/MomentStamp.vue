<script setup lang="ts">
import type { Look } from '@/domain/people'

/**
 * A word stamped on the table for a moment, under the name and in the colour of whom it is about.
 * It takes no taps, and the screen says the same in plain.
 */
defineProps<{
  cue: string
  text: string
  about: string
  more?: string
  look: Look | undefined
  /** Clear of the dice on the felt. */
  high?: boolean
}>()
</script>

<template>
  <div class="moment-layer">
    <div class="moment" :class="[cue, { high, long: more }]" aria-hidden="true" :data-text="text">
      <span v-if="about" class="moment-about" :data-colour="look?.colour" :data-text="about" />
      <span v-if="more" class="moment-more" :data-text="more" />
    </div>
  </div>
</template>

<style scoped>
/* It lands from beyond the stage's edges, which must not make the stage scroll. */
.moment-layer {
  position: absolute;
  inset: 0;
  z-index: 3;
  pointer-events: none;
  contain: strict;
}

.moment {
  position: absolute;
  /* Clear of the turn's heading on a low stage too. */
  top: max(58%, 50% + 1.1rem);
  left: 50%;
  display: grid;
  width: max-content;
  max-width: 94%;
  border: 2px solid currentColor;
  border-radius: var(--radius);
  opacity: 0;
  color: var(--on-accent);
  background: var(--accent);
  box-shadow: var(--shadow);
  font-weight: 800;
  line-height: 1.15;
  text-align: center;
  pointer-events: none;
  transform: translate(-50%, -50%) rotate(-4deg);
  transform-origin: 0 0;
  animation: stamp 1300ms ease-out;
}

/* A ribbon along the rail, between the turn's heading and the dice. One of several lines grows downwards. */
.moment.high {
  top: clamp(42px, 6.6dvh, 3.7em);
  display: flex;
  flex-wrap: wrap;
  /* All of the rail, or ends of its figures would stick out. */
  width: 97%;
  max-width: none;
  overflow: hidden;
  transform: translateX(-50%);
}

.moment::before,
.moment span::before {
  content: attr(data-text);
}

.moment::before {
  padding: 2px var(--space-4) var(--space-1);
  font-size: min(1.75em, 8vw);
}

.moment-about {
  order: -1;
  padding: 1px var(--space-3);
  border-radius: 10px 10px 0 0;
  color: var(--on-who, var(--ink));
  background: var(--who, var(--paper));
  font-size: min(1em, 4.4vw);
}

.moment.high::before {
  flex: auto;
  padding: 1px var(--space-3) 2px;
  font-size: min(1.6em, 6.2vmin);
}

.high .moment-about {
  flex: auto;
  align-content: center;
  border-radius: 0;
  font-size: min(1.1em, 4.4vmin);
}

.high .moment-more {
  flex: auto;
  align-content: center;
  padding-block: 2px;
}

.moment-more {
  padding: 0 var(--space-3) var(--space-1);
  font-size: var(--text-s);
}

.moment.farkle {
  color: var(--on-farkle);
  background: var(--farkle);
}

.moment.final-turns,
.moment.long {
  animation-duration: 2100ms;
}

@keyframes stamp {
  0% {
    opacity: 0;
    scale: 1.5;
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
