<script setup lang="ts">
import { useIntersectionObserver } from '@vueuse/core'
import { computed, onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import type { Turn } from '@/domain'
import { points } from '@/text/format'
import { GAME } from '@/text/game'
import { readingName } from '@/text/scoring'
import DiceRow from '../dice/DiceRow.vue'

/** The latest keeps of a turn, `--die` high, after the sum of the rest. The last is marked while its dice are still `arriving`. */
const { turn } = defineProps<{ turn: Turn; arriving?: boolean }>()

const KEEPS_SHOWN = 4

const firstKeep = computed(() => Math.max(0, turn.keeps.length - KEEPS_SHOWN))
const row = useTemplateRef('row')
const parts = shallowRef<HTMLElement[]>([])
/** The points of the parts that have wrapped out of sight. */
const wrapped = shallowRef(0)
const earlier = computed(() =>
  turn.keeps.slice(0, firstKeep.value).reduce((sum, keep) => sum + keep.points, wrapped.value),
)

function findParts(): void {
  parts.value = [...(row.value?.querySelectorAll<HTMLElement>('[data-points]') ?? [])]
}
onMounted(findParts)
watch([() => turn.keeps, () => turn.takenOver], findParts, { flush: 'post' })

// It is told after the paint, so a tap never waits for a layout.
useIntersectionObserver(
  parts,
  () => {
    const top = Math.min(...parts.value.map((part) => part.offsetTop))
    const below = parts.value.filter((part) => part.offsetTop > top)
    wrapped.value = below.reduce((sum, part) => sum + Number(part.dataset.points), 0)
  },
  { root: row, threshold: 0.5 },
)
</script>

<template>
  <div class="turn-trail">
    <span v-if="earlier > 0 && parts.length > 1" class="turn-earlier" aria-hidden="true"
      >{{ points(earlier) }} +</span
    >
    <p ref="row" class="turn-kept">
      <span
        v-for="(keep, at) in turn.keeps.slice(firstKeep)"
        :key="at"
        :style="`order: ${-at}`"
        :data-points="keep.points"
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
      <span v-if="turn.takenOver !== null" class="turn-taken" :data-points="turn.takenOver">{{
        GAME.takenOver(turn.takenOver)
      }}</span>
    </p>
  </div>
</template>

<style scoped>
.turn-trail {
  display: flex;
  gap: 0.3em;
  align-items: center;
  font-size: var(--text-xs);
  font-weight: 600;
  line-height: 1;
  white-space: nowrap;
}

/* One line, whatever is kept. It fills from the latest keep, so the earliest wrap out of sight, each one whole. */
.turn-kept {
  --depth: 1px;
  --dice-gap: 2px;
  display: flex;
  flex-flow: row-reverse wrap;
  gap: 0 0.6em;
  justify-content: start;
  min-width: 0;
  height: calc(var(--die) + 4px);
  padding-inline: 1px;
  overflow: hidden;
}

.turn-kept > span {
  display: flex;
  gap: 0.3em;
  align-items: center;
  max-width: 100%;
  height: 100%;
}

/* The latest keep always shows, so its dice shrink before its points are cut. */
.turn-kept .dice-row,
.turn-kept :deep(svg) {
  flex: 0 1 auto;
  align-items: center;
  min-width: 0;
}

.turn-kept bdi {
  flex-shrink: 100;
}

.turn-taken {
  order: 1;
}

[data-arriving] .dice-row {
  opacity: 0;
}
</style>
