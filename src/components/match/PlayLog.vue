<script setup lang="ts">
import type { TurnLine } from '@/domain'
import { MATCH } from '@/text/match'
import DottedLine from '../base/DottedLine.vue'
import DiceRow from '../dice/DiceRow.vue'

/** Turns roll by roll: each roll, and after the arrow what was kept of it. */
defineProps<{
  turns: TurnLine[]
  /** By turn id, the number of each action that is a roll. */
  numbers: Map<string, number[]> | null
}>()
</script>

<template>
  <ol class="play-log">
    <li v-for="line in turns" :key="line.id">
      <strong><DottedLine :text="MATCH.turnTotal(line)" /></strong>
      <p>
        <template v-for="(action, at) in line.actions" :key="at">
          <template v-if="action.type === 'roll'">
            <br v-if="at > 0" />
            <small v-if="numbers" class="soft roll-number">{{
              MATCH.rollNumber(numbers.get(line.id)?.[at] ?? 0)
            }}</small>
            <DiceRow :dice="action.dice" />
          </template>
          <template v-else-if="action.type === 'keep'">
            <span aria-hidden="true"> → </span
            ><DiceRow :dice="action.dice" :label="MATCH.kept(action.dice)" />
          </template>
          <span v-else-if="action.type === 'take-over'" class="soft">{{ MATCH.piggybacked }}</span>
        </template>
      </p>
    </li>
  </ol>
</template>

<style scoped>
.play-log {
  --die: 1.15rem;
  --depth: 1px;
  line-height: 1.6;
}

.roll-number {
  margin-inline-end: var(--space-1);
  font-size: var(--text-xs);
}

.play-log li + li {
  margin-top: var(--space-2);
  padding-top: var(--space-1);
  border-top: 1px solid var(--line);
}
</style>
