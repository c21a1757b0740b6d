<script setup lang="ts">
import { computed } from 'vue'
import { legalKeeps, sorted, type Face, type Rules } from '@/domain'
import { points } from '@/text/format'
import { MATCH } from '@/text/match'
import DiceRow from '../dice/DiceRow.vue'

/** A whole keep in one tap: the best one of each size, by points. */
const props = defineProps<{ roll: Face[]; rules: Rules; selected: Face[] }>()
defineEmits<{ select: [dice: Face[]] }>()

const MOST_CHIPS = 3

const keeps = computed(() => {
  const all = legalKeeps(props.roll, props.rules)
  const bySize = all.filter(
    (keep, at) => all.findIndex(({ dice }) => dice.length === keep.dice.length) === at,
  )
  // The smallest keep leaves most dice to roll, so it is always worth a place.
  return bySize.length > MOST_CHIPS ? [...bySize.slice(0, MOST_CHIPS - 1), ...bySize.slice(-1)] : bySize
})
</script>

<template>
  <div class="keep-chips" role="group" :aria-label="MATCH.keeps">
    <button
      v-for="(keep, at) in keeps"
      :key="keep.dice.join()"
      class="chip"
      :aria-label="MATCH.selectKeep(keep)"
      :aria-pressed="keep.dice.join() === sorted(selected).join()"
      :aria-keyshortcuts="at === 0 ? 'A' : undefined"
      @click="$emit('select', keep.dice)"
    >
      <DiceRow :dice="keep.dice" /> {{ points(keep.points) }}
    </button>
  </div>
</template>

<style scoped>
.keep-chips {
  --die: calc(var(--text-m) * 0.95);
  --depth: 1px;
  --dice-gap: 2px;
  display: flex;
  flex: 1;
  gap: 6px;
}

.keep-chips .chip {
  flex: auto;
  flex-direction: column;
  gap: 3px;
  padding: 3px var(--space-1) 0;
  border-radius: var(--radius);
}

/* Alone it has the width to stand its dice beside their points. */
.keep-chips .chip:only-child {
  --die: calc(var(--text-m) * 1.3);
  flex-direction: row;
  gap: var(--space-2);
  padding-top: 0;
}

.keep-chips .chip[aria-pressed='true'] {
  border-color: var(--accent);
  color: var(--fg-accent);
  background: var(--well);
  box-shadow: inset 0 0 0 1px var(--accent);
}
</style>
