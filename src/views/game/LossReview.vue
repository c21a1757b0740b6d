<script setup lang="ts">
import { computed } from 'vue'
import LossCard from '@/components/result/LossCard.vue'
import { useReview } from '@/composables/review'
import { useSolution } from '@/composables/solver'
import type { Log } from '@/domain'
import { lessonsOf, luckAgainstCpu } from '@/domain/stats'

/** A word on luck and one lesson, after a loss to a CPU. Where the game cannot be judged, it says nothing. */
const { log } = defineProps<{ log: Log }>()

const solver = useSolution(() => log.game.rules)
const { review } = useReview(
  () => log,
  () => solver.solution.value ?? undefined,
)

const luck = computed(() =>
  solver.state.value === 'failed' ? null : review.value && luckAgainstCpu(review.value, log.game),
)
const lesson = computed(() => (review.value && lessonsOf(review.value)[0]) ?? null)
const chose = computed(
  () => !!review.value?.verdicts.some(({ player, decisions }) => !player.cpu && decisions > 0),
)
</script>

<template>
  <LossCard v-if="luck !== null" :luck :lesson :sound="chose && !lesson" />
</template>
