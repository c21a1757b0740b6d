<script setup lang="ts">
import { computed } from 'vue'
import { useRoute, useRouter, type RouteLocationRaw } from 'vue-router'
import AppPage from '@/components/base/AppPage.vue'
import ChipsOrList from '@/components/base/ChipsOrList.vue'
import WorkBar from '@/components/data/WorkBar.vue'
import PictureCard from '@/components/learn/PictureCard.vue'
import { useFilter } from '@/composables/filter'
import type { PuzzleSource } from '@/composables/training/puzzle'
import { usePuzzles, type MistakePuzzle } from '@/composables/training/puzzles'
import { useHouseRules } from '@/stores/house-rules'
import { shownName, YOU } from '@/text/format'
import { LEARN } from '@/text/learn'
import { REVIEW } from '@/text/review'
import { nameAmong } from '@/text/short-names'
import { PUZZLES } from '@/text/training'
import PuzzleScreen from './PuzzleScreen.vue'

/** One person's puzzles: what is waiting for them, or the puzzle that the address names. */
defineEmits<{ leave: [to: string] }>()

const LETTERS_ON_A_CHIP = 16

const route = useRoute()
const router = useRouter()
const houseRules = useHouseRules()
const player = useFilter('player')
const puzzles = usePuzzles(() => player.value)

const source = computed((): PuzzleSource | null => {
  const [{ game, move, number }, { owner, rules }] = [route.query, puzzles]
  if (game) return { game: String(game), move: String(move) }
  if (!owner || !/^\d{1,9}$/.test(String(number))) return null
  const { name, person } = owner
  const players = [person ? { name, person } : { name: YOU }, { name: LEARN.teacher, cpu: 'master' as const }]
  return { number: Number(number), rules, players, person: owner.id }
})
const chosen = computed({
  get: () => puzzles.owner?.id ?? null,
  set: (id) => (player.value = id ?? ''),
})
const key = computed(() => [route.query.game, route.query.move, route.query.number].join())
const front = computed(() => router.resolve({ query: { player: puzzles.owner?.id } }).fullPath)

/** The address of this mistake or, with none, of the solver's next position. */
function addressOf(mistake?: MistakePuzzle): RouteLocationRaw {
  const which = mistake ? { game: mistake.game, move: mistake.move } : { number: puzzles.found.next }
  return { query: { player: puzzles.owner?.id, ...which } }
}

/** Someone who asked for a new position gets another. Mistakes go on until none is due. */
function next(): void {
  const { due } = puzzles
  const wantsMistakes = !('new' in route.query) && due?.move !== route.query.move
  const { query } = router.resolve(addressOf(wantsMistakes ? due : undefined))
  void router.replace({ query: { ...query, new: route.query.new } })
}

function nameOf(id: string, where: 'chip' | 'list'): string {
  const owner = puzzles.owners.find((one) => one.id === id)
  if (!owner) return ''
  return where === 'chip' ? nameAmong(owner, puzzles.owners, LETTERS_ON_A_CHIP) : shownName(owner)
}
</script>

<template>
  <PuzzleScreen
    v-if="source"
    :key
    :source
    :back="front"
    :onward="PUZZLES.next"
    @back="$emit('leave', front)"
    @next="next"
  />
  <AppPage v-else :title="PUZZLES.title" wide>
    <ChipsOrList
      v-if="puzzles.owner && puzzles.owners.length > 1"
      v-model="chosen"
      :label="PUZZLES.whose"
      :options="puzzles.owners.map(({ id }) => id)"
      :text="nameOf"
      :most-chips="4"
    />
    <div v-if="puzzles.isRead" class="puzzle-cards">
      <PictureCard
        v-if="puzzles.waiting[0]"
        :title="PUZZLES.waiting(puzzles.waiting.length)"
        :text="PUZZLES.waitingWhy"
        :dice="[1, 5, 5]"
      >
        <p v-if="puzzles.putRight > 0" class="soft">{{ PUZZLES.putRight(puzzles.putRight) }}</p>
        <WorkBar v-if="puzzles.progress !== null" :label="PUZZLES.looking" :done="puzzles.progress" />
        <RouterLink class="button primary" :to="addressOf(puzzles.due ?? puzzles.waiting[0])">{{
          REVIEW.retry
        }}</RouterLink>
      </PictureCard>
      <div v-else-if="puzzles.progress !== null" class="card paper">
        <WorkBar :label="PUZZLES.looking" :done="puzzles.progress" />
      </div>
      <PictureCard
        v-else
        :title="PUZZLES.noneWaiting"
        :text="puzzles.failed ? PUZZLES.missing.unsolved : PUZZLES.noneWhy"
        :dice="[1, 1, 1]"
      >
        <p v-if="puzzles.putRight > 0" class="soft">{{ PUZZLES.putRight(puzzles.putRight) }}</p>
      </PictureCard>
      <PictureCard
        :title="PUZZLES.fresh"
        :text="PUZZLES.freshWhy(houseRules.nameOf(puzzles.rules))"
        :dice="[2, 2, 2]"
      >
        <p v-if="puzzles.found.tried > 0" class="soft">{{ PUZZLES.score(puzzles.found) }}</p>
        <RouterLink
          class="button"
          :class="{ primary: puzzles.waiting.length === 0 }"
          :to="{ query: { player: puzzles.owner?.id, number: puzzles.found.next, new: null } }"
          >{{ PUZZLES.start }}</RouterLink
        >
      </PictureCard>
    </div>
  </AppPage>
</template>

<style scoped>
.puzzle-cards {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
  gap: var(--space-3);
}
</style>
