<script setup lang="ts">
import { computed } from 'vue'
import { FACES, repeat, scoringPatterns, type Face, type Pattern, type Rules } from '@/domain'
import { KEEPER } from '@/text/keeper'
import PadDie from './PadDie.vue'
import PadRow from './PadRow.vue'

const props = defineProps<{ rules: Rules }>()
defineEmits<{ dice: [faces: Face[]]; pattern: [pattern: Pattern]; more: []; calls: []; keypad: [] }>()

/** The commonest patterns that score under these rules, as many as there is room for. The rest are under More. */
const quick = computed(() => {
  const scoring = scoringPatterns(props.rules)
  return [...new Set<Pattern>(['straight', 'threePairs', ...scoring])]
    .filter((name) => scoring.includes(name))
    .slice(0, props.rules.calls ? 1 : 2)
})
</script>

<template>
  <div class="pad" data-focus="pad" tabindex="-1" data-repeats role="group" :aria-label="KEEPER.pad">
    <PadRow>
      <PadDie
        v-for="face in FACES"
        :key="face"
        :face
        :aria-label="KEEPER.add(face)"
        :aria-keyshortcuts="String(face)"
        @click="$emit('dice', [face])"
      />
    </PadRow>
    <PadRow>
      <button
        v-for="face in FACES"
        :key="face"
        class="button pad-triple"
        :aria-label="`${KEEPER.add(face, 3)}: ${KEEPER.triple(face)}`"
        @click="$emit('dice', repeat(face, 3))"
      >
        {{ KEEPER.triple(face) }}
      </button>
    </PadRow>
    <div class="pad-words">
      <button v-for="pattern in quick" :key="pattern" class="button" @click="$emit('pattern', pattern)">
        {{ KEEPER.patterns[pattern] }}
      </button>
      <button class="button" @click="$emit('more')">{{ KEEPER.more }}</button>
      <button v-if="rules.calls" class="button" @click="$emit('calls')">{{ KEEPER.calls }}</button>
      <button class="button" aria-keyshortcuts="T" @click="$emit('keypad')">{{ KEEPER.typeTotal }}</button>
    </div>
  </div>
</template>

<style scoped>
.pad {
  outline: none;
  contain: layout style;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--gap);
}

.button.pad-triple {
  min-width: 0;
  padding: 0;
  font-size: min(var(--text-m), 6vw);
  letter-spacing: 0.04em;
}

.pad-words {
  display: flex;
  flex-wrap: wrap;
  gap: var(--gap);
}

.pad-words .button {
  flex: auto;
  padding-inline: 2px;
  font-size: min(var(--text-s), max(14px, 4.2vmin));
}

/* Its words are the longest, and a second row would come out of the scores. */
.pad-words .button:lang(cs) {
  letter-spacing: -0.04em;
}

/* On a phone's side the pad has half the width. */
@media (width >= 35rem) and (height <= 34rem) {
  .button.pad-triple {
    font-size: min(var(--text-m), 2.8vw);
  }

  /* There is no height for another row, so a button's words take two lines. */
  .pad-words {
    flex-wrap: nowrap;
  }

  .pad-words .button {
    padding-block: 0;
    font-size: min(var(--text-s), 2vw);
  }
}
</style>
