<script setup lang="ts">
import type { Turn } from '@/domain'
import { points } from '@/text/format'
import { GAME } from '@/text/game'
import { readingName } from '@/text/scoring'
import DiceRow from '../dice/DiceRow.vue'

/** The latest keeps of a turn, `--die` high. The last is marked while its dice are still `arriving`. */
defineProps<{ turn: Turn; arriving?: boolean }>()

const KEEPS_SHOWN = 4
</script>

<template>
  <p class="turn-kept">
    <span
      v-for="(keep, at) in turn.keeps.slice(-KEEPS_SHOWN)"
      :key="at"
      :style="`order: ${-at}`"
      :data-arriving="(arriving && keep === turn.keeps.at(-1)) || undefined"
    >
      <bdi v-if="keep.call" class="clip">{{ keep.call.name }}</bdi>
      <DiceRow
        v-if="keep.dice.length > 0"
        :dice="keep.dice"
        :label="GAME.kept({ dice: readingName(keep) })"
      />
      {{ points(keep.points) }}
    </span>
    <span v-if="turn.takenOver !== null" class="turn-taken">{{ GAME.takenOver(turn.takenOver) }}</span>
  </p>
</template>

<style scoped>
/* One line, whatever is kept. It fills from the latest keep, so the earliest wrap out of sight, each one whole. */
.turn-kept {
  --depth: 1px;
  --dice-gap: 2px;
  display: flex;
  flex-flow: row-reverse wrap;
  gap: 0 0.6em;
  justify-content: start;
  width: fit-content;
  max-width: 100%;
  height: calc(var(--die) + 4px);
  padding-inline: 1px;
  overflow: hidden;
  font-size: var(--text-xs);
  font-weight: 600;
  white-space: nowrap;
}

.turn-kept > span {
  display: flex;
  gap: 0.3em;
  align-items: center;
  max-width: 100%;
  height: 100%;
}

.turn-taken {
  order: 1;
}

[data-arriving] .dice-row {
  opacity: 0;
}
</style>
