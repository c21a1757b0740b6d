<script setup lang="ts">
import { computed } from 'vue'
import { lettersOf } from '@/text/format'
import { isSeenWhole, splitsWord, TELLING_LETTERS } from '@/text/short-names'

/**
 * A name in the parts of `short-names.ts`. With too little room it is cut so that it still differs: "Chris…ina".
 * In a `narrow` column it may take two lines between words, and one letter of a long `end` tells it apart.
 */
const props = defineProps<{ start: string; end: string; telling?: number; narrow?: boolean }>()

const wraps = computed(() => props.narrow && props.start.endsWith(' '))
const parts = computed(() => {
  const letters = props.end ? lettersOf(props.end) : []
  const telling = props.telling ?? (props.narrow && splitsWord(props) ? 1 : TELLING_LETTERS)
  const shown = wraps.value || isSeenWhole(letters, props.telling) ? letters.length : telling
  return {
    telling: letters.slice(0, shown).join(''),
    rest: letters.slice(shown).join(''),
  }
})
</script>

<template>
  <bdi class="short-name" :class="{ wraps, narrow }">
    <template v-if="end">
      <span class="name-start" aria-hidden="true" :data-text="start" />
      <span class="name-telling" aria-hidden="true" :data-text="parts.telling" />
      <span v-if="parts.rest" class="name-rest" aria-hidden="true" :data-text="parts.rest" />
      <span class="unseen">{{ start + end }}</span>
    </template>
    <span v-else class="name-start">{{ start }}</span>
  </bdi>
</template>

<style scoped>
.short-name {
  position: relative;
  display: flex;
  min-width: 0;
  overflow-x: clip;
  white-space: pre;
}

.short-name.wraps {
  flex-wrap: wrap;
}

.name-start,
.name-rest,
.wraps .name-telling {
  overflow: hidden;
  text-overflow: ellipsis;
}

/* A name that is like no other, where there is height to spare. */
@media (height > 34rem) {
  .narrow > .name-start:only-child {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    white-space: normal;
    overflow-wrap: normal;
  }
}

/* The parts are only drawn, since a screen reader would say each as a word. It gets the name in one piece. */
.name-start[data-text]::before,
.name-telling::before {
  content: attr(data-text);
}

/* The first letter stays whole, with a dot of the ellipsis at least, or Annabel could be read as "Anabel". */
:not(.wraps) > .name-start[data-text] {
  flex: 1000 0 1.15em;
  max-width: max-content;
}

:not(.wraps) > .name-telling {
  flex: none;
}

/* What follows the telling letters is the first to go, down to an ellipsis. */
.name-rest {
  flex: 1 0 1.05em;
  max-width: max-content;
}

/* The first character never gives way to the ellipsis, so it is one with no width. */
.name-rest::before {
  content: '\200b' attr(data-text);
}
</style>
