<script setup lang="ts">
import { computed } from 'vue'
import { patternDice, traySize, type Tray, type TrayReading } from '@/domain'
import { KEEPER } from '@/text/keeper'
import AppIcon from '../base/AppIcon.vue'
import DieFace from '../dice/DieFace.vue'

/** The roll as tapped in so far, with a place for each die in hand. */
const props = defineProps<{ tray: Tray; reading: TrayReading; inHand: number }>()
defineEmits<{ toggle: [position: number]; removeLast: [] }>()

const named = computed(() => (props.tray.pattern ? patternDice(props.tray.pattern) : []))
</script>

<template>
  <div class="tray" role="group" :aria-label="KEEPER.tray">
    <span v-for="(face, at) in named" :key="`named${at}`" class="tray-die lit"><DieFace :face /></span>
    <button
      v-for="({ face, leftOut }, at) in tray.dice"
      :key="at"
      class="tray-die"
      :class="{ lit: reading.lit.includes(at), out: leftOut }"
      :aria-label="KEEPER.trayDie(face, reading.lit.includes(at))"
      :aria-pressed="!leftOut"
      @click="$emit('toggle', at)"
    >
      <DieFace :face />
    </button>
    <span v-for="n in Math.max(0, inHand - traySize(tray))" :key="`free${n}`" class="tray-die free" />
    <button
      class="button quiet icon tray-back"
      :aria-label="KEEPER.removeLast"
      :aria-disabled="reading.state === 'empty'"
      aria-keyshortcuts="Backspace"
      data-repeats
      @click="$emit('removeLast')"
    >
      <AppIcon name="backspace" />
    </button>
  </div>
</template>

<style scoped>
.tray {
  --die: 100%;
  --depth: 2px;
  display: grid;
  grid-template-columns: repeat(6, minmax(0, clamp(48px, 7.6dvh, 84px))) minmax(var(--target), 1fr);
  align-items: center;
}

.tray-die {
  position: relative;
  display: block;
  padding: 3px;
  border-radius: 24%;
  aspect-ratio: 1;
  outline-offset: -1px;
}

.tray-die .die {
  opacity: 0.55;
  scale: 0.84;
  animation: tray-drop var(--quick);
}

.tray-die.lit .die {
  outline: 2px solid var(--accent);
  opacity: 1;
  scale: 1;
}

.tray-die.out::after,
.tray-die.free::after {
  content: '';
  position: absolute;
}

.tray-die.out::after {
  inset: 50% 4px auto;
  border-top: 3px solid var(--fg);
  rotate: -45deg;
}

.tray-die.free::after {
  inset: 4px;
  border: 1.5px dashed var(--line);
  border-radius: 22%;
}

.tray-back {
  grid-area: 1 / 7;
  justify-self: end;
  font-size: 18px;
}

@keyframes tray-drop {
  from {
    translate: 0 10px;
    rotate: -12deg;
  }
}
</style>
