<script setup lang="ts">
import type { Face } from '@/domain'
import DieFace from '../dice/DieFace.vue'

/** Something to do, under a picture of dice on felt. The slot holds its buttons. */
defineProps<{ title: string; text: string; dice: Face[] }>()
</script>

<template>
  <section class="card paper picture-card">
    <div class="picture-card-dice">
      <DieFace v-for="(face, at) in dice" :key="at" :face />
    </div>
    <h2>{{ title }}</h2>
    <p>{{ text }}</p>
    <div class="stack"><slot /></div>
  </section>
</template>

<style scoped>
.picture-card {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
}

.picture-card > p {
  flex: 1;
}

.picture-card-dice {
  --die: clamp(32px, 5dvh, 48px);
  --depth: 2px;
  display: flex;
  gap: calc(var(--die) / 4);
  justify-content: center;
  margin: calc(-1 * var(--space-2)) calc(-1 * var(--space-2)) var(--space-1);
  padding: clamp(var(--space-3), 3vw, var(--space-6)) var(--space-3);
  border-radius: var(--radius);
  background: radial-gradient(var(--felt-glow), var(--felt));
  box-shadow: inset 0 2px 8px rgb(0 0 0 / 0.4);
}

.picture-card-dice .die {
  flex: 0 1 auto;
  min-width: 0;
  align-self: center;
  rotate: -9deg;
}

.picture-card-dice .die:nth-child(2n) {
  rotate: 12deg;
}

.picture-card-dice .die:nth-child(3n) {
  rotate: 3deg;
}

@media (width >= 44rem) and (height >= 40rem) {
  .picture-card {
    gap: var(--space-3);
    font-size: 1.125rem;
  }

  .picture-card h2 {
    font-size: var(--text-xl);
  }

  .picture-card-dice {
    --die: 4.5rem;
    --depth: 4px;
    flex-wrap: wrap;
    align-content: center;
    height: max(14rem, 24dvh);
    /* Three dice to a row. */
    padding: 0 calc(50% - 1.9 * var(--die));
  }
}

/* On a wide screen two rows of cards have to share the height. */
@media (width >= 44rem) and (40rem <= height < 64rem) {
  .picture-card {
    gap: var(--space-2);
  }

  .picture-card-dice {
    --die: 3.25rem;
    flex-wrap: nowrap;
    height: max(6rem, 50dvh - 18rem);
    padding: 0;
  }
}
</style>
