<script setup lang="ts">
import { widthOf } from '@/text/width'
import DottedLine from '../base/DottedLine.vue'
import DiceRow from '../dice/DiceRow.vue'

/** The title of a page, a line about its rules, and lines to fill in. `narrow` puts those under the title. */
defineProps<{
  title: string
  about: string
  fields?: { label: string; value?: string }[]
  narrow?: boolean
}>()
</script>

<template>
  <div class="paper-head" :class="{ narrow }">
    <h2 :style="{ '--letters': widthOf(title) }">
      <bdi>{{ title }}</bdi> <DiceRow :dice="[1, 5]" aria-hidden="true" />
    </h2>
    <p class="paper-about"><DottedLine :text="about" runs-on /></p>
    <p v-for="{ label, value } in fields" :key="label" class="paper-field">
      {{ label }} <b>{{ value }}</b>
    </p>
  </div>
</template>

<style scoped>
.paper-head {
  --title-room: 240;
  display: flex;
  flex-wrap: wrap;
  gap: 0.1em 1.5em;
  align-items: end;
  margin-bottom: 0.7em;
  font-size: min(1em, 3.6 * var(--mm));
  overflow-wrap: anywhere;
}

.paper-about {
  flex: 1;
}

.paper-head h2 {
  width: 100%;
  font-size: calc(clamp(3.2, var(--title-room) / var(--letters), 7.5) * var(--mm));
  line-height: 1.1;
}

.paper-head .dice-row {
  --die: 0.7em;
  vertical-align: baseline;
}

.paper-head :deep(svg) {
  rotate: -8deg;
}

.paper-head :deep(svg + svg) {
  rotate: 10deg;
}

.paper-field {
  display: flex;
  flex: 0 0 23%;
  gap: 0.5em;
  align-items: end;
  overflow-wrap: normal;
}

.paper-field + .paper-field {
  flex-basis: 28%;
}

.paper-field b {
  flex: 1;
  min-width: 0;
  border-bottom: var(--light);
  border-color: currentColor;
  overflow-wrap: anywhere;
}

.narrow {
  --title-room: 112;
  column-gap: 1em;
}

.narrow .paper-about {
  flex-basis: 100%;
  margin-bottom: 0.7em;
}

.narrow .paper-field {
  flex-grow: 1;
}
</style>
