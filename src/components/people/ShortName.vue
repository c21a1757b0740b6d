<script setup lang="ts">
import { computed } from 'vue'
import { lettersOf } from '@/text/format'
import { splitsWord, TELLING_LETTERS } from '@/text/short-names'

/**
 * A name from `distinctNames`. With too little room it is cut so that it still differs: "Chris…ina".
 * In a `narrow` column it may take two lines between words, and one letter of a long `end` tells it apart.
 */
const props = defineProps<{ start: string; end: string; narrow?: boolean }>()

const parts = computed(() => {
  const letters = props.end ? lettersOf(props.end) : []
  const telling = props.narrow && splitsWord(props) && letters.length > TELLING_LETTERS ? 1 : TELLING_LETTERS
  return {
    telling: letters.slice(0, telling).join(''),
    rest: letters.slice(telling).join(''),
  }
})
</script>

<template>
  <bdi class="short-name" :class="{ wraps: narrow && start.endsWith(' ') }"
    ><span class="name-start">{{ start }}</span
    ><span v-if="end" class="name-telling">{{ parts.telling }}</span
    ><span v-if="parts.rest" class="name-rest"
      ><span>{{ parts.rest }}</span></span
    ></bdi
  >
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
.name-rest > span {
  overflow: hidden;
  text-overflow: ellipsis;
}

.name-telling {
  flex: none;
}

/* What follows the telling letters is the first to go. */
.name-rest {
  display: flex;
  flex: 1 1 0;
  flex-wrap: wrap;
  max-width: max-content;
  height: 1lh;
  overflow: hidden;
}

/* With no room for a letter and a whole ellipsis, it wraps out of sight behind this. */
.name-rest::before {
  content: '';
  height: 100%;
}

.name-rest > span {
  flex: 1 0 1.8em;
  max-width: max-content;
}
</style>
