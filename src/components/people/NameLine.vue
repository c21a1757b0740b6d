<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { cutToFit } from '@/text/short-names'
import { useTextShare } from '../base/use-text-share'

/** A name on one line. With too little room its letters are set narrower, and then it is cut. */
const props = defineProps<{ name: string; others: string[] }>()

/** How much longer than its line a text may be, and still read well when it is narrowed to fit. */
const MOST_SHARE = 1.15
/** In pixels. A line with room to spare is as long as its name, which must not count as too long by a rounding. */
const ROUNDING = 0.2

const shareOf = useTextShare(useTemplateRef('line'), -ROUNDING)
const fitted = computed(() => {
  if (shareOf(props.name) <= 1) return null
  const text = cutToFit(props, (cut) => shareOf(cut) <= MOST_SHARE)
  return { text, share: Math.max(1, shareOf(text)) }
})
</script>

<template>
  <span ref="line" class="name-line" :class="{ fitted }"
    ><span class="name-whole">{{ name }}</span
    ><span v-if="fitted" aria-hidden="true" :data-text="fitted.text" :style="`--share: ${fitted.share}`"
  /></span>
</template>

<style scoped>
.name-line {
  position: relative;
  min-width: 0;
  overflow-x: clip;
  white-space: nowrap;
}

/* The whole name stays, to give the line its width and to be read aloud. */
@media screen {
  .fitted > .name-whole {
    opacity: 0;
  }

  [data-text]::before {
    content: attr(data-text);
    position: absolute;
    top: 0;
    left: 0;
    width: calc(100% * var(--share));
    scale: calc(1 / var(--share)) 1;
    transform-origin: left;
  }
}

/* A printed page is laid out where no script can measure it. */
@media print {
  .name-line {
    white-space: normal;
    overflow-wrap: anywhere;
  }
}
</style>
