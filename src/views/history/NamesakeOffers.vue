<script setup lang="ts">
import { computed } from 'vue'
import type { Person } from '@/domain/people'
import { usePeople } from '@/composables/history'
import { useNotices } from '@/stores/notices'
import { merge } from '@/composables/people'
import { PLAYERS } from '@/text/history-players'

/** After a restore: each newcomer who has the name of someone here, for as long as they are two people. */
const props = defineProps<{ namesakes: { arrived: Person; here: Person }[] }>()

const notices = useNotices()
const people = usePeople()
const offers = computed(() =>
  props.namesakes.filter((pair) =>
    Object.values(pair).every(({ id }) => people.value?.some((one) => one.id === id)),
  ),
)
</script>

<template>
  <div v-for="{ arrived, here } in offers" :key="arrived.id" class="card paper stack">
    <p>{{ PLAYERS.namesakes(arrived, here) }}</p>
    <button class="button" @click="notices.attempt(() => merge(arrived, here))">
      {{ PLAYERS.mergeNamesakes(arrived, here) }}
    </button>
  </div>
</template>
