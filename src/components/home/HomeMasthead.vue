<script setup lang="ts">
import type { Face } from '@/domain'
import { APP } from '@/text/app'
import { HOME } from '@/text/home'
import DieFace from '../dice/DieFace.vue'

const THROWN: { face: Face; tilt: number; lift: number }[] = [
  { face: 1, tilt: -14, lift: 8 },
  { face: 5, tilt: 7, lift: -8 },
  { face: 3, tilt: 21, lift: 10 },
]
</script>

<template>
  <header class="masthead">
    <div class="masthead-dice">
      <DieFace
        v-for="{ face, tilt, lift } in THROWN"
        :key="face"
        :face
        :style="{ rotate: `${tilt}deg`, translate: `0 ${lift}px` }"
      />
    </div>
    <h1 tabindex="-1">{{ APP.name }}</h1>
    <p>{{ HOME.tagline }}</p>
  </header>
</template>

<style scoped>
.masthead {
  text-align: center;
}

.masthead-dice {
  --die: clamp(48px, 10dvh, 96px);
  --depth: 4px;
  display: flex;
  gap: calc(var(--die) / 4);
  justify-content: center;
  padding-block: var(--space-4) var(--space-5);
}

.masthead h1 {
  font-size: clamp(2rem, 6.4dvh, 3.25rem);
  letter-spacing: -0.02em;
}

.masthead p {
  color: var(--fg-soft);
}
</style>
