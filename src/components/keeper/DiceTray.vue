<script setup lang="ts">
import { computed } from 'vue'
import { patternDice, traySize, type Rules, type Tray, type TrayReading } from '@/domain'
import { KEEPER } from '@/text/keeper'
import AppIcon from '../base/AppIcon.vue'
import DieFace from '../dice/DieFace.vue'

/** The roll as tapped in so far, with a place for each die in hand. */
const props = defineProps<{ tray: Tray; reading: TrayReading; inHand: number; rules: Rules }>()
defineEmits<{ toggle: [position: number]; removeLast: [] }>()

const named = computed(() => (props.tray.pattern ? patternDice(props.tray.pattern, props.rules) : []))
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
    <span v-for="n in Math.max(0, inHand - traySize(tray, rules))" :key="`free${n}`" class="tray-free" />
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
  flex: none;
  grid-template-columns: repeat(6, minmax(0, clamp(46px, 6.4dvh, var(--target) * 1.2))) minmax(
      var(--target),
      1fr
    );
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
}

.tray-die.lit .die {
  outline: 2px solid var(--accent);
  opacity: 1;
  scale: 1;
}

.tray-die.out::after {
  content: '';
  position: absolute;
  inset: 50% 4px auto;
  border-top: 3px solid var(--fg);
  rotate: -45deg;
}

.tray-free {
  margin: 4px;
  aspect-ratio: 1;
  border: 1.5px dashed var(--line);
  border-radius: 22%;
}

.tray-back {
  grid-area: 1 / 7;
  justify-self: end;
  font-size: 18px;
}
</style>
