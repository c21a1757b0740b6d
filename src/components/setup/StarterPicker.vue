<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import type { Entrant, StartRoll } from '@/domain'
import { shownName } from '@/text/format'
import { SETUP } from '@/text/setup'
import AppIcon from '../base/AppIcon.vue'
import ChoiceChips from '../base/ChoiceChips.vue'
import DiceRow from '../dice/DiceRow.vue'

/** Tap who won the real roll, or have the app roll. `rolls` is that roll, and any rolled again after a tie. */
const props = defineProps<{ entrants: Entrant[]; rolls: StartRoll[] }>()
defineEmits<{ roll: [] }>()
const starter = defineModel<number>({ required: true })

const names = computed(() => props.entrants.map(shownName))
const thrown = computed(() =>
  props.entrants.map((entrant, seat) => ({ entrant, dice: props.rolls.flatMap((roll) => roll[seat] ?? []) })),
)

const results = useTemplateRef('results')
watch(
  () => props.rolls,
  () => results.value?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <div class="row">
    <h2 class="grow">{{ SETUP.whoStarts }}</h2>
    <button class="button" @click="$emit('roll')"><AppIcon name="die" /> {{ SETUP.rollForIt }}</button>
  </div>
  <ChoiceChips
    v-model="starter"
    :label="SETUP.whoStarts"
    :options="[...names.keys()]"
    :text="(seat) => names[seat] ?? ''"
    hide-label
  />
  <ul v-if="rolls.length > 0" ref="results" class="stack start-rolls">
    <li v-for="({ entrant, dice }, seat) in thrown" :key="seat" class="row">
      <bdi class="clip">{{ shownName(entrant) }}</bdi>
      <DiceRow :dice :label="SETUP.rolled(entrant, dice)" />
      <strong v-if="seat === starter">{{ SETUP.starts(entrant) }}</strong>
    </li>
  </ul>
</template>

<style scoped>
.start-rolls {
  --gap: var(--space-2);
  --die: 1.75rem;
}

.start-rolls .clip {
  width: 5.5rem;
}
</style>
