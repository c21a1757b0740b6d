<script setup lang="ts">
import { computed } from 'vue'
import { lettersOf } from '@/text/format'
import { splitsWord, TELLING_LETTERS } from '@/text/short-names'

/**
 * A name in the parts of `short-names.ts`. With too little room it is cut so that it still differs: "Chris…ina".
 * In a `narrow` column it may take two lines between words, and one letter of a long `end` tells it apart.
 */
const props = defineProps<{ start: string; end: string; narrow?: boolean }>()

const parts = computed(() => {
  const letters = props.end ? lettersOf(props.end) : []
  const telling = props.narrow && splitsWord(props) ? 1 : TELLING_LETTERS
  // An ellipsis would take as much room as one more letter.
  const shown = letters.length <= TELLING_LETTERS + 1 ? letters.length : telling
  return {
    telling: letters.slice(0, shown).join(''),
    rest: letters.slice(shown).join(''),
  }
})
</script>

<template>
  <bdi class="short-name" :class="{ wraps: narrow && start.endsWith(' ') }"
    ><span class="name-start" :aria-hidden="!!end || undefined">{{ start }}</span
    ><template v-if="end"
      ><span class="name-telling" aria-hidden="true">{{ parts.telling }}</span
      ><span v-if="parts.rest" class="name-rest" aria-hidden="true">{{ parts.rest }}</span
      ><span class="name-whole" :data-text="start + end" /></template
  ></bdi>
</template>

<style scoped>
.short-name {
  display: flex;
  min-width: 0;
  white-space: pre;
}

.short-name.wraps {
  flex-wrap: wrap;
  justify-content: end;
}

.name-start,
.name-rest {
  overflow: hidden;
  text-overflow: ellipsis;
}

.name-telling {
  flex: none;
}

/* What follows the telling letters is the first to go, down to an ellipsis. */
.name-rest {
  flex: 1 0 1.05em;
  max-width: max-content;
}

/* The first character never gives way to the ellipsis, so it is one with no width. */
.name-rest::before {
  content: '\200b' / '';
}

/* A screen reader would say each part as a word, so it gets the name in one piece. */
.name-whole {
  width: 0;
  overflow: hidden;
}

.name-whole::before {
  content: attr(data-text);
}
</style>
