<script setup lang="ts">
import { computed } from 'vue'
import type { Face } from '@/domain'
import { MATCH } from '@/text/match'
import DieFace from '../dice/DieFace.vue'
import DiceSpread from './DiceSpread.vue'

/** The roll on the table. `throwNumber` changes with each roll, so that the dice lie differently. */
const props = defineProps<{
  dice: Face[]
  selected: number[]
  dead: number[]
  disabled: boolean
  tumbling: boolean
  throwNumber: number
}>()
defineEmits<{ toggle: [position: number] }>()

const tilt = (at: number): string => `${((props.throwNumber * 7 + at * 11) % 13) - 6}deg`

/** A face's key selects the next die that shows it, or else lets the last one go. */
const keyed = computed(() =>
  props.dice.map((face) => {
    const free = props.dice.findIndex((other, at) => other === face && !props.selected.includes(at))
    return free < 0 ? props.dice.lastIndexOf(face) : free
  }),
)
</script>

<template>
  <DiceSpread :class="{ tumbling }" role="group" :aria-label="MATCH.dice">
    <button
      v-for="(face, at) in dice"
      :key="`${throwNumber}.${at}`"
      class="rolled-die"
      data-focus="die"
      :class="{ dead: dead.includes(at) }"
      :style="{ '--tilt': tilt(at), '--n': at }"
      :aria-label="MATCH.die(face)"
      :aria-pressed="selected.includes(at)"
      :aria-keyshortcuts="keyed[at] === at ? String(face) : undefined"
      :disabled
      @click="$emit('toggle', at)"
    >
      <DieFace :face />
    </button>
  </DiceSpread>
</template>

<style scoped>
.rolled-die {
  position: relative;
  border-radius: 21%;
  outline-offset: 6px;
  rotate: var(--tilt);
  transition:
    translate var(--quick),
    rotate var(--quick);
}

.rolled-die:disabled {
  cursor: default;
}

.rolled-die[aria-pressed='true'] {
  rotate: 0deg;
  translate: 0 -4px;
}

.rolled-die[aria-pressed='true'] .die {
  outline: 4px solid var(--accent);
}

/* A tick or a cross, so that a selected die differs in more than colour. */
.rolled-die[aria-pressed='true']::after {
  content: '✓' / '';
  position: absolute;
  top: -9px;
  right: -9px;
  width: 22px;
  border-radius: 50%;
  color: var(--on-accent);
  background: var(--accent);
  font: 800 14px / 22px var(--font);
}

.rolled-die.dead .die {
  opacity: 0.6;
  outline-color: var(--fg-danger);
}

.rolled-die.dead[aria-pressed='true']::after {
  content: '✕' / '';
  color: var(--on-farkle);
  background: var(--farkle);
}

.tumbling .rolled-die {
  animation: tumble calc(320ms + var(--n) * 18ms) cubic-bezier(0.2, 0.7, 0.3, 1);
}

.tumbling :deep(circle) {
  animation: pips 240ms steps(3);
}

@keyframes tumble {
  from {
    opacity: 0;
    rotate: calc(200deg + var(--n) * 50deg);
    scale: 1.25;
    translate: calc((2.5 - var(--n)) * 14px) 70px;
  }

  30% {
    opacity: 1;
  }

  70% {
    scale: 0.95;
    translate: 0 -6px;
  }
}

@keyframes pips {
  from {
    opacity: 0.1;
  }
}
</style>
